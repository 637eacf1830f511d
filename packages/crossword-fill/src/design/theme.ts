import { type Crossword, createCrossword, mirrorCells, type Symmetry, withLetters } from "@gridwright/crossword";
import type { Random } from "@gridwright/csp-core";
import { answerCells, InputError } from "@gridwright/lexicon";
import { Board, type Run, SHORTEST_ENTRY } from "./board.js";

/** An answer's letters. */
type Answer = readonly string[];

export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly symmetry: Symmetry;
}

/** A board with the theme written in and blocked off. */
export interface Layout {
  readonly board: Board;
  readonly theme: readonly Run[];
  /** How much the theme answers crowd each other. */
  readonly crowding: number;
}

/** In a smaller grid, theme answers may lie anywhere. */
const ROOMY_SIDE = 11;
/** Theme answers keep this many rows from the edge. */
const MARGIN = 2;
const TRIES_PER_ANSWER = 60;

const cellsOf = ({ start, step, length }: Run): number[] => Array.from({ length }, (_, at) => start + at * step);

function imageOf(frame: Frame, run: Run): Run {
  const [first, last] = [run.start, run.start + (run.length - 1) * run.step]
    .map((cell) => mirrorCells(frame, cell, frame.symmetry).at(-1) as number)
    .sort((a, b) => a - b);
  return { start: first, step: (last - first) / (run.length - 1), length: run.length };
}

/** Every place for an answer that is its own mirror image, or else every place that is clear of its mirror image. */
function placesFor(frame: Frame, length: number, alone: boolean): Run[] {
  const { width, height } = frame;
  const places: Run[] = [];
  for (let start = 0; start < width * height; start++) {
    if ((start % width) + length <= width) places.push({ start, step: 1, length });
    if (Math.floor(start / width) + length <= height) places.push({ start, step: width, length });
  }
  return places.filter((run) => {
    const image = imageOf(frame, run);
    const isOwnImage = image.start === run.start && image.step === run.step;
    return alone ? isOwnImage : image.step !== run.step || !cellsOf(run).some((cell) => cellsOf(image).includes(cell));
  });
}

const named = (answer: Answer): string => `${answer.join("")} (${answer.length})`;

function readAnswers(texts: readonly string[], { width, height }: Frame, lang: string | undefined): Answer[] {
  const seen = new Set<string>();
  return texts.flatMap((text) => {
    const answer = answerCells(text, { lang });
    if (answer.length < SHORTEST_ENTRY) {
      throw new InputError(`the theme answer "${text}" is too short: an entry has at least ${SHORTEST_ENTRY} letters`);
    }
    if (answer.length > Math.max(width, height)) {
      throw new InputError(`the theme answer ${named(answer)} is too long for a ${width}x${height} grid`);
    }
    return seen.size < seen.add(answer.join("")).size ? [answer] : [];
  });
}

/** Refuses answers that have no partner of their length, unless each can be its own mirror image. */
function checkSingles(singles: readonly Answer[], frame: Frame): void {
  const { symmetry, width } = frame;
  const homeless = singles.filter((answer) => placesFor(frame, answer.length, true).length === 0);
  const tooMany = symmetry === "rotational" && singles.length > 1;
  if (homeless.length === 0 && !tooMany) return;
  const names = (tooMany ? singles : homeless).map(named);
  const fault =
    names.length > 1
      ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)} have no partners of the same length`
      : `${names[0]} has no partner of the same length`;
  const limit = tooMany
    ? "only one answer can take the centre"
    : `cannot be centred in a ${width}x${frame.height} grid`;
  const mirrored =
    symmetry === "rotational" && singles.every(({ length }) => length <= width && (width - length) % 2 === 0);
  throw new InputError(
    `the theme lengths cannot be paired for ${symmetry} symmetry: ${fault}, and ${limit}. ` +
      `Change or add an answer, or use symmetry ${mirrored ? "left-right" : "none"}`,
  );
}

/** Theme answers, paired by length, and the ways to lay them out in a symmetric grid. */
export class Theme {
  readonly answers: readonly Answer[];
  private readonly groups: { readonly answers: readonly Answer[]; readonly places: readonly Run[] }[] = [];

  /** @throws InputError if the answers cannot be placed symmetrically. */
  constructor(
    texts: readonly string[],
    private readonly frame: Frame,
    lang?: string,
  ) {
    this.answers = readAnswers(texts, frame, lang);
    const left = [...this.answers];
    const singles: Answer[] = [];
    while (left.length > 0) {
      const answer = left.shift() as Answer;
      const partner = left.findIndex(({ length }) => length === answer.length);
      const places = partner < 0 || frame.symmetry === "none" ? [] : placesFor(frame, answer.length, false);
      // With a mirror, answers read across if they can: one over another, each centred.
      const canCentre =
        frame.symmetry === "left-right" && placesFor(frame, answer.length, true).some(({ step }) => step === 1);
      if (places.length === 0 || (canCentre && !places.some(({ step }) => step === 1))) singles.push(answer);
      else this.groups.push({ answers: [answer, ...left.splice(partner, 1)], places });
    }
    checkSingles(singles, frame);
    this.groups.unshift(
      ...singles.map((answer) => ({ answers: [answer], places: placesFor(frame, answer.length, true) })),
    );
  }

  /**
   * A random layout round the `lattice` blocks, if one is found. With `boldness` 0 answers read across and touch an
   * edge where they can; towards 1, any place will do.
   */
  layOut(lattice: readonly number[], boldness: number, random: Random): Layout | undefined {
    const letters = new Map<number, string>();
    const blocks = new Set(lattice);
    const theme: Run[] = [];
    for (const { answers, places } of this.groups) {
      const runs = this.pickRuns(answers, places, boldness, random, (run, answer, others) =>
        this.fits(run, answer, [...theme, ...others], letters, blocks),
      );
      if (runs === undefined) return undefined;
      for (const [index, run] of runs.entries()) {
        for (const [at, cell] of cellsOf(run).entries()) {
          if ((letters.get(cell) ?? answers[index][at]) !== answers[index][at]) return undefined;
          letters.set(cell, answers[index][at]);
        }
        for (const end of this.endsOf(run)) blocks.add(end);
        theme.push(run);
      }
    }
    const { width, height, symmetry } = this.frame;
    const base: Crossword = withLetters(createCrossword(width, height), letters);
    const board = new Board(base, symmetry);
    for (const cell of blocks) {
      if (!board.set(cell, true)) return undefined;
      board.pinned[cell] = 1;
    }
    board.commit();
    const crowding =
      theme.reduce((sum, run) => sum + theme.filter((other) => this.gap(run, other) === 2).length, 0) / 2;
    return { board, theme, crowding };
  }

  private pickRuns(
    answers: readonly Answer[],
    places: readonly Run[],
    boldness: number,
    random: Random,
    fits: (run: Run, answer: Answer, others: readonly Run[]) => boolean,
  ): Run[] | undefined {
    const usual = places.filter((run) => this.isUsual(run));
    const across = places.filter(({ step }) => step === 1);
    const pools = [usual, across, places].filter((pool) => pool.length > 0);
    for (let tries = 0; tries < TRIES_PER_ANSWER; tries++) {
      const isBold = tries >= TRIES_PER_ANSWER / 2 || random.chance(boldness);
      const run = random.pick(isBold ? random.pick(pools) : pools[0]);
      const runs = answers.length === 1 ? [run] : [run, imageOf(this.frame, run)];
      // Answers keep the order in which they were given, if the fill allows.
      if (!isBold) runs.sort((a, b) => a.start - b.start);
      if (runs.every((each, index) => fits(each, answers[index], runs.slice(0, index)))) return runs;
    }
    return undefined;
  }

  private isUsual({ start, step, length }: Run): boolean {
    const { width } = this.frame;
    const col = start % width;
    return step === 1 && (col === 0 || col + length === width || 2 * col + length === width);
  }

  /** The run's row and first column, or for a down run its column and first row, and how many of each the grid has. */
  private coordinates({ start, step }: Run): { line: number; from: number; lines: number; span: number } {
    const { width, height } = this.frame;
    const [row, col] = [Math.floor(start / width), start % width];
    return step === 1
      ? { line: row, from: col, lines: height, span: width }
      : { line: col, from: row, lines: width, span: height };
  }

  /** The cells just before and after a run. */
  private endsOf(run: Run): number[] {
    const { from, span } = this.coordinates(run);
    const { start, step, length } = run;
    return [...(from > 0 ? [start - step] : []), ...(from + length < span ? [start + length * step] : [])];
  }

  /** How many rows apart two runs lie side by side. Infinity if they do not. */
  private gap(one: Run, other: Run): number {
    const [a, b] = [this.coordinates(one), this.coordinates(other)];
    const overlap = one.step === other.step && a.from < b.from + other.length && b.from < a.from + one.length;
    return overlap ? Math.abs(a.line - b.line) : Infinity;
  }

  private fits(
    run: Run,
    answer: Answer,
    others: readonly Run[],
    letters: ReadonlyMap<number, string>,
    blocks: ReadonlySet<number>,
  ): boolean {
    const { line, lines } = this.coordinates(run);
    const isRoomy = lines >= ROOMY_SIDE;
    if (isRoomy && (line < MARGIN || line >= lines - MARGIN)) return false;
    if (others.some((other) => this.gap(run, other) < (isRoomy ? 2 : 1))) return false;
    if (this.endsOf(run).some((cell) => letters.has(cell))) return false;
    return cellsOf(run).every((cell, at) => !blocks.has(cell) && (letters.get(cell) ?? answer[at]) === answer[at]);
  }
}
