// Anneals a filling's digits, a small patch at a time: first until the level's techniques solve the puzzle, and then,
// keeping it so, until those of the level below get stuck with much of it unsolved.
import { anneal, type Budget, type Random } from "@gridwright/csp-core";
import { setsOf } from "../digits.js";
import { District } from "./district.js";
import type { Filling } from "./filling.js";
import { DOUBT_PER_BIT, type Judge } from "./judge.js";

/** As much of a judge as it takes to tell whether a puzzle is solved. */
export type Solver = Pick<Judge, "enter" | "focus" | "judge" | "unsolved">;

/** A few cells close together, and the runs through them. */
interface Patch {
  readonly cells: readonly number[];
  readonly free: ReadonlySet<number>;
  readonly runs: readonly number[];
}

/** What to anneal a patch towards. */
interface Aim {
  /** The cost of the sums as they stand. It may be any number above `limit` once it is known to be above it. */
  cost(limit: number): number;
  /** Whether the sums just costed are good enough to stop at. */
  met(): boolean;
}

const PATCH_CELLS = 10;
const PATCH_MOVES = 20;
const TEMPERATURE = 0.6;
/** After this many patches without progress, they may be twice the size, and four times as long and as hot. */
const PATCHES_TO_FULL_HEAT = 12;
const TRIES_PER_MOVE = 20;

export class DigitSearch {
  /** @param variety the cost of each sum that has only one combination, which may be negative */
  constructor(
    private readonly filling: Filling,
    private readonly variety: number,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {}

  /** Whether the judge's techniques came to solve the whole puzzle. */
  settle(judge: Judge): boolean {
    const { filling, random, budget } = this;
    const patience = Math.min(3 * filling.whites.length, 600);
    const unsolved = (cell: number): boolean => !judge.solves(cell);
    const district = new District(filling, [judge], random);
    judge.focus([]);
    for (let idle = 0, least = Infinity; judge.unsolved > 0; idle++) {
      if (judge.doubt < least) [least, idle] = [judge.doubt, 0];
      if (idle > patience || budget.exhausted) return false;
      budget.report(1 - judge.unsolved / filling.whites.length, "choosing sums");
      const heat = Math.min(idle / PATCHES_TO_FULL_HEAT, 1) * random.float();
      const size = Math.floor(PATCH_CELLS * (1 + heat));
      const centre = district.pick(unsolved);
      const wanted = (cell: number): boolean => unsolved(cell) || random.chance(0.3 + 0.7 * heat);
      const patch = this.patchAround(centre, size, (cell) => district.has(cell) && wanted(cell));
      judge.focus(patch.runs);
      const cost = (): number => {
        judge.judge();
        return judge.doubt / DOUBT_PER_BIT;
      };
      this.improve(patch, { cost, met: () => !patch.cells.some(unsolved) }, 1 + 3 * heat);
      judge.judge();
    }
    return true;
  }

  /** Whether `weak` came to leave `wanted` cells unsolved. `strong` must solve the puzzle, and still does afterwards. */
  harden(strong: Solver, weak: Judge, wanted: number): boolean {
    const { filling, random, budget } = this;
    const patience = Math.min(2 * filling.whites.length, 100);
    const cost = (limit: number): number => {
      weak.judge();
      const own = -Math.min(weak.unsolved, wanted);
      if (own > limit || weak.unsolved === 0) return own;
      strong.judge();
      return strong.unsolved === 0 ? own : Infinity;
    };
    const district = new District(filling, [strong, weak], random);
    weak.focus([]);
    for (let idle = 0, most = -1; weak.unsolved < wanted; idle++) {
      if (weak.unsolved > most) [most, idle] = [weak.unsolved, 0];
      if (idle > patience || budget.exhausted) return false;
      budget.report(weak.unsolved / wanted, "making it harder");
      const centre = district.pick((cell) => weak.solves(cell));
      const patch = this.patchAround(centre, PATCH_CELLS, (cell) => district.has(cell));
      strong.focus(patch.runs);
      weak.focus(patch.runs);
      this.improve(patch, { cost, met: () => weak.unsolved >= wanted }, 1);
      weak.judge();
    }
    return true;
  }

  private improve(patch: Patch, aim: Aim, effort: number): void {
    const { filling, random, budget } = this;
    let cost = aim.cost(Infinity) + this.monotony(patch);
    // Trials are cut short, so a judge that solved the puzzle from one start may fail to from another.
    if (cost === Infinity) return;
    let before = cost;
    const move = (_: Random, limit: number): boolean => {
      before = cost;
      for (let tries = 1; !filling.change(random.pick(patch.cells), 1 + random.int(9), patch.free); tries++) {
        if (tries === TRIES_PER_MOVE) return false;
      }
      const monotony = this.monotony(patch);
      cost = aim.cost(limit - monotony) + monotony;
      if (cost < Infinity && cost <= limit && aim.met()) cost = -Infinity;
      return true;
    };
    const undo = (): void => {
      filling.undo();
      cost = before;
    };
    const steps = Math.floor(PATCH_MOVES * effort);
    anneal(
      { cost: () => cost, move, undo },
      { steps, temperature: [TEMPERATURE * effort, TEMPERATURE], random, budget },
    );
  }

  private monotony({ runs }: Patch): number {
    const { filling } = this;
    let count = 0;
    for (const run of runs) if (setsOf(filling.sums[run], filling.runs[run].cells.length).length === 1) count++;
    return this.variety * count;
  }

  /** Grows a patch along runs, from the cells that pass `wanted`. */
  private patchAround(centre: number, size: number, wanted: (cell: number) => boolean): Patch {
    const { filling, random } = this;
    const cells = [centre];
    for (let tries = 0; cells.length < size && tries < 6 * size; tries++) {
      const run = filling.runs[random.pick(filling.runsAt[random.pick(cells)])];
      const cell = random.pick(run.cells);
      if (!cells.includes(cell) && wanted(cell)) cells.push(cell);
    }
    return { cells, free: new Set(cells), runs: [...new Set(cells.flatMap((cell) => filling.runsAt[cell]))] };
  }
}
