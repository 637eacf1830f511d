// Applies the techniques short of trial, easiest first, and cuts a line of reasoning down to what its end needs.
import { apply, changesOf, contradicts, type Deduction, places } from "./deduction.js";
import { RUN_TECHNIQUES } from "./run-techniques.js";
import { nextSingle } from "./singles.js";
import { sumDifference } from "./sum-difference.js";
import type { Worksheet } from "./worksheet.js";

/** Lines longer than this are not searched for steps that can be spared, which takes quadratic time. */
const LONGEST_PRUNED = 60;

const NEARBY_RUNS = 80;

/** The easiest deduction there is, looking first near the cell `near`. */
export function nextDeduction(sheet: Worksheet, near: number): Deduction | undefined {
  return nextSingle(sheet) ?? nextInRun(sheet, sheet.runsAt[near][0] ?? 0) ?? sumDifference(sheet);
}

function nextInRun(sheet: Worksheet, start: number, techniques = RUN_TECHNIQUES.length): Deduction | undefined {
  const { agenda } = sheet;
  for (let technique = 0; technique < techniques; technique++) {
    for (let run = agenda.nearest(technique, start); run >= 0; run = agenda.nearest(technique, start)) {
      const deduction = inRun(sheet, technique, run);
      if (deduction !== undefined) return deduction;
      agenda.remove(technique, run);
    }
  }
  return undefined;
}

function inRun(sheet: Worksheet, index: number, run: number): Deduction | undefined {
  if (sheet.emptyCount(run) < 2) return undefined;
  const [technique, narrow] = RUN_TECHNIQUES[index];
  const open = sheet.open(run);
  const narrowing = open.masks.includes(0) ? undefined : narrow(open);
  if (narrowing === undefined) return undefined;
  return {
    technique,
    reads: open.cells,
    shows: open.run.cells,
    changes: changesOf(open.cells, open.masks, narrowing.masks),
    because: narrowing.because,
    again: (other) => inRun(other, index, run),
  };
}

/** Whether a line of reasoning ends with this deduction. */
type Goal = (deduction: Deduction) => boolean;

/** Reasons on, changing the sheet, until the goal is met or nothing more is found. */
export function reason(sheet: Worksheet, near: number, goal: Goal, find = nextDeduction): Deduction[] {
  const line: Deduction[] = [];
  for (let next = find(sheet, near); next !== undefined; next = find(sheet, next.changes[0].cell)) {
    line.push(next);
    apply(next, sheet);
    if (goal(next)) break;
  }
  return line;
}

/** A line that places a digit, from the runs around the cell `near` and the first few run techniques, if there is one. */
export function lineNearby(sheet: Worksheet, near: number, techniques: number): Deduction[] | undefined {
  const { board, runsAt } = sheet;
  const runs = new Set(runsAt[near]);
  for (const run of runs) {
    if (runs.size >= NEARBY_RUNS) break;
    for (const cell of board.runs[run].cells) for (const crossing of runsAt[cell]) runs.add(crossing);
  }
  const ahead = sheet.copy();
  ahead.agenda.keepOnly(runs);
  const line = reason(ahead, near, places, (_, at) => nextSingle(ahead) ?? nextInRun(ahead, runsAt[at][0], techniques));
  return line.some(places) ? essentials(line, sheet, places) : undefined;
}

/** The part of a line that its last deduction rests on, worked again from `start`. */
export function essentials(line: readonly Deduction[], start: Worksheet, goal: Goal): Deduction[] {
  let best = replay(dependencies(line, start), start, goal);
  if (best === undefined) return [...line];
  if (best.length > LONGEST_PRUNED) return best;
  for (let at = best.length - 2; at >= 0; at = Math.min(at - 1, best.length - 2)) {
    best = replay(best.toSpliced(at, 1), start, goal) ?? best;
  }
  return best;
}

function dependencies(line: readonly Deduction[], { board, runsAt }: Worksheet): Deduction[] {
  const needed = new Set<number>();
  const kept: Deduction[] = [];
  for (const deduction of line.toReversed()) {
    const changed = deduction.changes.map(({ cell }) => cell);
    const affected = places(deduction) ? runsAt[changed[0]].flatMap((run) => board.runs[run].cells) : changed;
    if (kept.length > 0 && !affected.some((cell) => needed.has(cell))) continue;
    kept.push(deduction);
    for (const cell of deduction.reads) needed.add(cell);
  }
  return kept.reverse();
}

/** What the same techniques find in the same places, if that still meets the goal. */
export function replay(line: readonly Deduction[], start: Worksheet, goal: Goal): Deduction[] | undefined {
  const sheet = start.copy();
  const found: Deduction[] = [];
  for (const earlier of line) {
    const deduction = earlier.again(sheet);
    if (deduction === undefined) continue;
    found.push(deduction);
    if (goal(deduction)) return found;
    if (contradicts(deduction)) return undefined;
    apply(deduction, sheet);
  }
  return undefined;
}
