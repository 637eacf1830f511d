import { digitsIn, isSingle, lowestDigit } from "../digits.js";
import { anyOf, capitalised, cellName, listOf } from "../words.js";
import type { Step, Technique } from "./step.js";
import type { Worksheet } from "./worksheet.js";

/** A cell's candidates, before and after. */
export interface Change {
  readonly cell: number;
  readonly from: number;
  readonly to: number;
}

/** What a technique found. Most are never shown, so their words are made only on demand. */
export interface Deduction {
  readonly technique: Technique;
  /** The cells whose candidates it rests on. */
  readonly reads: readonly number[];
  /** Never empty. A change to one candidate or none stands alone. */
  readonly changes: readonly Change[];
  /** The reason, as a clause that ", so ..." can follow. */
  because(): string;
  /** The cells to show, where they are not `reads`. */
  readonly shows?: readonly number[];
  readonly consequences?: readonly Deduction[];
  /** Looks in the same place with the same technique, on a sheet that may know less. */
  again(sheet: Worksheet): Deduction | undefined;
}

/** The changes that matter: a contradiction if there is one, or else a digit to write, or else all. */
export function changesOf(cells: readonly number[], from: readonly number[], to: ArrayLike<number>): Change[] {
  const changes = cells
    .map((cell, at) => ({ cell, from: from[at], to: from[at] & to[at] }))
    .filter((change) => change.to !== change.from);
  const decisive = changes.find(({ to }) => to === 0) ?? changes.find(({ to }) => isSingle(to));
  return decisive === undefined ? changes : [decisive];
}

export function contradicts({ changes }: Deduction): boolean {
  return changes[0].to === 0;
}

export function places({ changes: [{ to }] }: Deduction): boolean {
  return to !== 0 && isSingle(to);
}

export function apply(deduction: Deduction, sheet: Worksheet): void {
  const { changes } = deduction;
  if (places(deduction)) sheet.write(changes[0].cell, lowestDigit(changes[0].to));
  else for (const { cell, to } of changes) sheet.keep(cell, to);
}

export function toStep(deduction: Deduction, sheet: Worksheet): Step {
  const { technique, reads, shows = reads, changes, consequences } = deduction;
  const placing = places(deduction);
  return {
    technique,
    sentence: `${opening(deduction.because())}, so ${conclusion(changes, sheet)}.`,
    cells: shows,
    placements: placing ? changes.map(({ cell, to }) => ({ cell, digit: lowestDigit(to) })) : [],
    eliminations: placing ? [] : changes.map(({ cell, from, to }) => ({ cell, digits: digitsIn(from & ~to) })),
    ...(consequences && { consequences: consequences.map((each) => toStep(each, sheet)) }),
  };
}

/** A cell's name keeps its small letter. */
function opening(clause: string): string {
  return /^r\d/.test(clause) ? clause : capitalised(clause);
}

function conclusion(changes: readonly Change[], { board }: Worksheet): string {
  const names = changes.map(({ cell }) => cellName(board.puzzle, cell));
  const [first] = changes;
  if (first.to === 0) return `no digit is left for ${names[0]}`;
  if (isSingle(first.to)) return `${names[0]} is ${lowestDigit(first.to)}`;
  const lost = changes.reduce((union, { from, to }) => union | (from & ~to), 0);
  if (changes.length > 1 && changes.every(({ to }) => (to & lost) === 0)) {
    return `${listOf(names)} cannot be ${anyOf(lost)}`;
  }
  return changes.map(({ to }, at) => `${names[at]} must be ${anyOf(to)}`).join(", and ");
}
