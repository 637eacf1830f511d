// Applies the techniques short of trial, easiest first, and cuts a line of reasoning down to what its end needs.
import { apply, changesOf, contradicts, type Deduction, places } from "./deduction.js";
import { RUN_TECHNIQUES } from "./run-techniques.js";
import { nextSingle } from "./singles.js";
import { sumDifference } from "./sum-difference.js";
import type { Worksheet } from "./worksheet.js";

/** Lines longer than this are not searched for steps that can be spared, which takes quadratic time. */
const LONGEST_PRUNED = 60;

/** The easiest deduction there is, looking first near the cell `near`. */
function nextDeduction(sheet: Worksheet, near: number): Deduction | undefined {
  return nextSingle(sheet) ?? nextInRun(sheet, sheet.runsAt[near][0] ?? 0) ?? sumDifference(sheet);
}

function nextInRun(sheet: Worksheet, start: number): Deduction | undefined {
  const { tried } = sheet;
  const { length } = tried;
  // On a large grid the search is most of the work, so one pass also finds the next technique that is worth a pass.
  for (let technique = 0; technique < RUN_TECHNIQUES.length; ) {
    let triedByAll = -1;
    for (let step = 0; step < length; step++) {
      // Outwards from the start, to either side in turn.
      let run = start + ((step >> 1) ^ -(step & 1));
      if (run < 0) run += length;
      else if (run >= length) run -= length;
      if (((tried[run] >> technique) & 1) === 0) {
        const deduction = inRun(sheet, technique, run);
        if (deduction !== undefined) return deduction;
        tried[run] |= sheet.emptyCount(run) === 0 ? -1 : 1 << technique;
      }
      triedByAll &= tried[run];
    }
    while (technique < RUN_TECHNIQUES.length && (triedByAll >> technique) & 1) technique++;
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
export function reason(sheet: Worksheet, near: number, goal: Goal): Deduction[] {
  const line: Deduction[] = [];
  for (let next = nextDeduction(sheet, near); next !== undefined; next = nextDeduction(sheet, next.changes[0].cell)) {
    line.push(next);
    apply(next, sheet);
    if (goal(next)) break;
  }
  return line;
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
