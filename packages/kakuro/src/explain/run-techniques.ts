// The techniques that look at one run. Together they remove exactly what exact filtering does.
import { bitCount } from "@gridwright/csp-core";
import { ALL_DIGITS, digitRange, digitsIn, highestDigit, lowestDigit, NO_SUM, partnersOf } from "../digits.js";
import { addition, anyOf, cellName, listOf } from "../words.js";
import { arrangement } from "./arrangement.js";
import { mostNarrowed, type Narrowing } from "./narrowing.js";
import type { OpenRun } from "./open-run.js";
import { anySet, cellWithCandidates, MOST_LISTED, nameOf, otherCells, remainderOf } from "./phrases.js";
import type { Technique } from "./step.js";

/** The most empty cells whose arrangements count as a medium technique. */
export const SHORT_RUN = 4;

type RunTechnique = (open: OpenRun) => Narrowing | undefined;

/** Easiest first. */
export const RUN_TECHNIQUES: readonly (readonly [Technique, RunTechnique])[] = [
  ["hidden-single", hiddenSingle],
  ["pair-sum", pairSum],
  ["sum-limits", sumLimits],
  ["naked-pair", (open) => nakedSubset(open, 2)],
  ["combination-filtering", combinationFiltering],
  ["required-digit", (open) => hiddenSubset(open, 1)],
  ["short-arrangement", (open) => (open.cells.length <= SHORT_RUN ? arrangement(open) : undefined)],
  ["naked-subset", (open) => nakedSubset(open, 3) ?? nakedSubset(open, 4)],
  ["hidden-subset", (open) => hiddenSubset(open, 2) ?? hiddenSubset(open, 3)],
  ["long-arrangement", (open) => (open.cells.length > SHORT_RUN ? arrangement(open) : undefined)],
];

function hiddenSingle(open: OpenRun): Narrowing | undefined {
  const { sets } = open;
  return confine(open, commonTo(sets), 1, (digit) => {
    if (sets.length === 1) return `${remainderOf(open)} can only be ${addition(sets[0])}`;
    if (sets.length <= 3) return `${remainderOf(open)} is ${anySet(sets)}, always with ${digit}`;
    return `every way to make ${remainderOf(open)} uses ${digit}`;
  });
}

function hiddenSubset(open: OpenRun, size: number): Narrowing | undefined {
  const fitting = open.sets.filter((set) => fits(open, set));
  if (fitting.length === 0) return undefined;
  return confine(open, commonTo(fitting), size, (digits) =>
    fitting.length === 1 ? survivors(open, fitting) : `${survivors(open, fitting)}, always with ${digits}`,
  );
}

/** When `size` of the `required` digits have only `size` cells to go in, those cells hold nothing else. */
function confine(
  open: OpenRun,
  required: number,
  size: number,
  why: (digits: string) => string,
): Narrowing | undefined {
  const { puzzle, cells, masks } = open;
  for (let digits = required; digits !== 0; digits = (digits - 1) & required) {
    if (bitCount(digits) !== size) continue;
    const homes = [...masks.keys()].filter((at) => (masks[at] & digits) !== 0);
    if (homes.length !== size || homes.every((at) => (masks[at] & ~digits) === 0)) continue;
    const names = (): string => listOf(homes.map((at) => cellName(puzzle, cells[at])));
    return {
      masks: masks.map((mask) => mask & digits || mask),
      because: () => `${why(listOf(digitsIn(digits)))}, and only ${names()} can take ${anyOf(digits)}`,
    };
  }
  return undefined;
}

function pairSum(open: OpenRun): Narrowing | undefined {
  const { puzzle, cells, masks, sum } = open;
  if (cells.length !== 2 || sum === NO_SUM) return undefined;
  return mostNarrowed(
    open,
    (at) => partnersOf(masks[1 - at], sum),
    (at) => {
      const names = cells.map((cell) => cellName(puzzle, cell));
      const partners = anyOf(partnersOf(masks[1 - at], sum));
      const spare = (partnersOf(masks[1 - at], sum) & ~masks[at]) !== 0;
      const fact = `in ${nameOf(open)}, ${names.join(" + ")} = ${sum}, and ${names[1 - at]} is ${anyOf(masks[1 - at])}`;
      return spare ? `${fact}; that calls for ${partners} in ${cellWithCandidates(open, at)}` : fact;
    },
  );
}

function sumLimits(open: OpenRun): Narrowing | undefined {
  const { masks, sum, used } = open;
  if (sum === NO_SUM) return undefined;
  const least = masks.reduce((total, mask) => total + lowestDigit(mask), 0);
  const most = masks.reduce((total, mask) => total + highestDigit(mask), 0);
  const lowOthers = (at: number): number => least - lowestDigit(masks[at]);
  const highOthers = (at: number): number => most - highestDigit(masks[at]);
  return mostNarrowed(
    open,
    (at) => digitRange(sum - highOthers(at), sum - lowOthers(at)),
    (at) => {
      const limits: string[][] = [];
      if (sum - lowOthers(at) < highestDigit(masks[at])) {
        limits.push([`at least ${lowOthers(at)}`, sum > lowOthers(at) ? `at most ${sum - lowOthers(at)}` : "nothing"]);
      }
      if (sum - highOthers(at) > lowestDigit(masks[at])) {
        limits.push([`at most ${highOthers(at)}`, `at least ${sum - highOthers(at)}`]);
      }
      const [others, own] = [0, 1].map((side) => listOf(limits.map((limit) => limit[side])));
      const run = used === 0 ? `in ${nameOf(open)},` : `${nameOf(open)} needs ${sum} more, and`;
      return `${run} ${otherCells(open, at)} add up to ${others}, which leaves ${own} for ${cellWithCandidates(open, at)}`;
    },
  );
}

function nakedSubset(open: OpenRun, size: number): Narrowing | undefined {
  const { puzzle, cells, masks } = open;
  if (cells.length <= size) return undefined;
  const small = masks.reduce((chosen, mask, at) => (bitCount(mask) <= size ? chosen | (1 << at) : chosen), 0);
  for (let chosen = small; chosen !== 0; chosen = (chosen - 1) & small) {
    if (bitCount(chosen) !== size) continue;
    const inside = (_: number, at: number): boolean => ((chosen >> at) & 1) === 1;
    const digits = unionOf(masks.filter(inside));
    if (bitCount(digits) !== size || masks.every((mask, at) => inside(mask, at) || (mask & digits) === 0)) continue;
    const names = (): string => listOf(cells.filter(inside).map((cell) => cellName(puzzle, cell)));
    return {
      masks: masks.map((mask, at) => (inside(mask, at) ? mask : mask & ~digits)),
      because: () => `in ${nameOf(open)}, ${names()} can only be ${anyOf(digits)}, and use them up between them`,
    };
  }
  return undefined;
}

function combinationFiltering(open: OpenRun): Narrowing | undefined {
  const fitting = open.sets.filter((set) => fits(open, set));
  const usable = unionOf(fitting);
  if ((unionOf(open.masks) & ~usable) === 0) return undefined;
  return { masks: open.masks.map((mask) => mask & usable), because: () => survivors(open, fitting) };
}

/** Whether each digit of a set has a cell that can take it, and each cell a digit of the set. */
function fits({ masks }: OpenRun, set: number): boolean {
  return (set & ~unionOf(masks)) === 0 && masks.every((mask) => (mask & set) !== 0);
}

/** Which of the run's sets fit its cells, and what stops the others. */
function survivors(open: OpenRun, fitting: readonly number[]): string {
  const { masks, sets } = open;
  const left = fitting.length <= MOST_LISTED ? anySet(fitting) : `sets made of ${anyOf(unionOf(fitting))}`;
  let failed = sets.filter((set) => !fitting.includes(set));
  if (failed.length === 0) return `${remainderOf(open)} can only be ${left}`;

  const homeless = unionOf(failed) & ~unionOf(masks);
  failed = failed.filter((set) => (set & homeless) === 0);
  const picky: number[] = [];
  while (failed.length > 0) {
    const misses = masks.map((mask) => failed.filter((set) => (set & mask) === 0).length);
    const at = misses.indexOf(Math.max(...misses));
    picky.push(at);
    failed = failed.filter((set) => (set & masks[at]) !== 0);
  }
  const needs = picky.map((at) => `${anyOf(masks[at])} for ${cellName(open.puzzle, open.cells[at])}`);
  const facts = [
    ...(homeless === 0 ? [] : [`has no cell that can take ${anyOf(homeless)}`]),
    ...(needs.length === 0 ? [] : [`must include ${needs.join(", and ")}`]),
  ];
  return `${remainderOf(open)} ${facts.join(" and ")}, which leaves ${fitting.length === 0 ? "no set" : `only ${left}`}`;
}

function unionOf(masks: readonly number[]): number {
  return masks.reduce((union, mask) => union | mask, 0);
}

function commonTo(sets: readonly number[]): number {
  return sets.reduce((common, set) => common & set, ALL_DIGITS);
}
