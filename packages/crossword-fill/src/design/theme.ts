// Lays out the answers that the constructor asked for.

import { type Cell, type Crossword, createCrossword, letterOf, withCells } from "@gridwright/crossword";
import type { Random } from "@gridwright/csp-core";
import type { Answer } from "./answers.js";
import { Board, cellsOf, type Run } from "./board.js";
import { coordinatesOf, endsOf, type Frame, gapBetween, imageOf, isAcross, placesFor } from "./frame.js";
import { type Group, pairTheme } from "./pairs.js";

export interface Placed extends Run {
  readonly answer: Answer;
}

/** A board with the answers written in and blocked off. */
export interface Layout {
  readonly board: Board;
  readonly placed: readonly Placed[];
  /** How much the answers crowd each other. */
  readonly crowding: number;
}

/** In a smaller grid, theme answers may lie anywhere. */
const ROOMY_SIDE = 11;
/** Theme answers keep this many rows from the edge. */
const MARGIN = 2;
/** They usually lie within this many rows of an even spacing. */
const LEEWAY = 2;
/** Only past this boldness may they read down, and so out of their order, where they could read across. */
const DOWN_BOLDNESS = 0.25;
const TRIES_PER_ANSWER = 60;

interface Choice {
  readonly group: Group;
  /** Sets of places for the group's first answer, each holding the more usual ones before it. */
  readonly pools: readonly (readonly Run[])[];
}

export class Theme {
  private readonly order: readonly Answer[];
  private readonly choices: readonly Choice[];

  /** @throws InputError if the theme answers cannot be placed symmetrically. */
  constructor(
    readonly answers: readonly Answer[],
    private readonly frame: Frame,
  ) {
    const included = answers.filter(({ role }) => role === "include");
    const { groups, order } = pairTheme(
      answers.filter(({ role }) => role !== "include"),
      frame,
    );
    this.order = order;
    // Those with the fewest places go first.
    groups.sort((a, b) => a.length - b.length);
    included.sort((a, b) => b.cells.length - a.cells.length);
    this.choices = [...groups, ...included.map((answer) => [answer])].map((group) => ({
      group,
      pools: this.poolsFor(group).filter((pool) => pool.length > 0),
    }));
  }

  /**
   * A random layout round the `lattice` blocks, if one is found. With `boldness` 0 answers touch an edge where they
   * can, and the theme's are evenly spaced; towards 1, any place will do.
   */
  layOut(lattice: readonly number[], boldness: number, random: Random): Layout | undefined {
    const { frame } = this;
    const cells = new Map<number, Cell>();
    const blocks = new Set(lattice);
    const placed: Placed[] = [];
    for (const choice of this.choices) {
      const runs = this.pickRuns(choice, boldness, random, (run, others) =>
        this.fits(run, [...placed, ...others], cells, blocks),
      );
      if (runs === undefined) return undefined;
      for (const run of runs) {
        if (!agrees(run, cells)) return undefined;
        for (const [at, cell] of cellsOf(run).entries())
          cells.set(cell, { ...cells.get(cell), ...run.answer.cells[at] });
        for (const end of [run, imageOf(frame, run)].flatMap((each) => endsOf(frame, each))) blocks.add(end);
        placed.push(run);
      }
    }
    const base: Crossword = withCells(createCrossword(frame.width, frame.height), cells);
    const board = new Board(base, frame.symmetry);
    for (const cell of blocks) {
      if (!board.set(cell, true)) return undefined;
      board.pinned[cell] = 1;
    }
    if (frame.style === "american" && !board.closeShortRuns()) return undefined;
    board.commit();
    const crowding = placed.flatMap((run) => placed.filter((other) => gapBetween(frame, run, other) === 2)).length / 2;
    return { board, placed, crowding };
  }

  private poolsFor(group: Group): Run[][] {
    const { frame, order } = this;
    const [first] = group;
    const { length } = first.cells;
    const isFlush = (run: Run): boolean => {
      const { from, span } = coordinatesOf(frame, run);
      return from === 0 || from + length === span || (2 * from + length === span && (group.length === 1 || from === 1));
    };
    if (first.role === "include") {
      const places = [true, false].flatMap((alone) => placesFor(frame, length, alone));
      return [places.filter(isFlush), places, places];
    }
    const places = placesFor(frame, length, group.length === 1);
    const across = places.filter(isAcross);
    const even = ((order.indexOf(first) + 0.5) * frame.height) / order.length - 0.5;
    const usual = across.filter((run) => isFlush(run) && Math.abs(coordinatesOf(frame, run).line - even) <= LEEWAY);
    const staysAcross = across.length > 0 && group.some(({ role }) => role === "revealer");
    return [usual, across, staysAcross ? across : places];
  }

  private pickRuns(
    { group, pools }: Choice,
    boldness: number,
    random: Random,
    fits: (run: Placed, others: readonly Placed[]) => boolean,
  ): Placed[] | undefined {
    const allowed = boldness < DOWN_BOLDNESS && pools.length > 1 ? pools.slice(0, -1) : pools;
    for (let tries = 0; tries < TRIES_PER_ANSWER; tries++) {
      const isBold = tries >= TRIES_PER_ANSWER / 2 || random.chance(boldness);
      const run = random.pick(isBold ? random.pick(allowed) : pools[0]);
      const runs = (group.length === 1 ? [run] : [run, imageOf(this.frame, run)])
        .sort((a, b) => a.step - b.step || a.start - b.start)
        .map((each, index) => ({ ...each, answer: group[index] }));
      if (runs.every((each, index) => fits(each, runs.slice(0, index)))) return runs;
    }
    return undefined;
  }

  private isOutOfOrder(one: Placed, other: Placed): boolean {
    const [a, b] = [one, other].map((run) => (isAcross(run) ? this.order.indexOf(run.answer) : -1));
    return a >= 0 && b >= 0 && a < b !== one.start < other.start;
  }

  private fits(
    run: Placed,
    others: readonly Placed[],
    cells: ReadonlyMap<number, Cell>,
    blocks: ReadonlySet<number>,
  ): boolean {
    const { frame } = this;
    const { line, lines } = coordinatesOf(frame, run);
    const isRoomy = lines >= ROOMY_SIDE;
    if (isRoomy && run.answer.role !== "include" && (line < MARGIN || line >= lines - MARGIN)) return false;
    if (others.some((other) => gapBetween(frame, run, other) < (isRoomy ? 2 : 1) || this.isOutOfOrder(run, other)))
      return false;
    const ends = [run, imageOf(frame, run)].flatMap((each) => endsOf(frame, each));
    return (
      !ends.some((cell) => cells.has(cell)) && !cellsOf(run).some((cell) => blocks.has(cell)) && agrees(run, cells)
    );
  }
}

/** Whether an answer has the same letters as those that it crosses. */
function agrees(run: Placed, cells: ReadonlyMap<number, Cell>): boolean {
  return cellsOf(run).every((index, at) => {
    const cell = cells.get(index);
    return cell === undefined || letterOf(cell) === run.answer.cells[at].value;
  });
}
