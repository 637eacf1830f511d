import { bitCount } from "@gridwright/csp-core";
import { counted } from "@gridwright/lexicon";
import { boardOf } from "./board.js";
import {
  ALL_DIGITS,
  bitOf,
  digitsIn,
  isDigit,
  LARGEST_SUM,
  LONGEST_RUN,
  largestSum,
  maskOf,
  NO_SUM,
  SUM_OF,
  setsOf,
  smallestSum,
  usableDigits,
} from "./digits.js";
import type { Kakuro } from "./puzzle.js";
import { filterExactly } from "./solve/exact-filter.js";
import { addition, listOf, sumRange } from "./words.js";

/** What is known of one run. Every part is optional. */
export interface CombinationQuery {
  readonly sum?: number | undefined;
  readonly length?: number | undefined;
  /** Digits that must appear. */
  readonly with?: readonly number[] | undefined;
  /** Digits that must not appear. */
  readonly without?: readonly number[] | undefined;
  /** The digits allowed in each position. A position that is missing or empty is free. */
  readonly cells?: readonly (readonly number[])[] | undefined;
}

export interface Combinations {
  /** The sets of different digits that fit, each ascending: shorter ones first, then in dictionary order. */
  readonly sets: number[][];
  /** The digits that are in some set. */
  readonly digits: number[];
  /** The digits that are in every set. */
  readonly required: number[];
  /** The digits left for each position. */
  readonly cells: number[][];
  /** When nothing fits, why not. */
  readonly reason?: string;
}

/** A checked query, in masks. */
interface Limits {
  readonly sum: number | undefined;
  readonly length: number | undefined;
  readonly needed: number;
  readonly banned: number;
  readonly cells: readonly number[];
}

/** The sets of different digits 1-9 that fit a query. */
export function combinations(query: CombinationQuery = {}): Combinations {
  const limits = limitsOf(query);
  const cells: number[] = [];
  const sets = unplacedSets(limits).filter((set) => {
    const masks = masksFor(set, limits);
    filterExactly(masks, masks.length, SUM_OF[set], ALL_DIGITS & ~set);
    if (masks[0] === 0) return false;
    masks.forEach((mask, place) => {
      cells[place] |= mask;
    });
    return true;
  });
  if (sets.length === 0) return { sets: [], digits: [], required: [], cells: [], reason: whyNone(limits) };
  return {
    sets: sets.map(digitsIn),
    digits: digitsIn(sets.reduce((union, set) => union | set)),
    required: digitsIn(sets.reduce((common, set) => common & set)),
    cells: cells.map(digitsIn),
  };
}

/** The ordered sequences that fit a query: shorter ones first, then in dictionary order. There can be 986,409. */
export function sequences(query: CombinationQuery = {}): IterableIterator<number[]> {
  const limits = limitsOf(query);
  const sets = unplacedSets(limits);
  return (function* (): Generator<number[]> {
    for (let length = 1; length <= LONGEST_RUN; length++) {
      const sized = sets.filter((set) => bitCount(set) === length);
      yield* arrangements(
        sized,
        Array.from({ length }, (_, place) => limits.cells[place] ?? ALL_DIGITS),
      );
    }
  })();
}

/** Whether `digits`, in this order, are all different and fit the query. */
export function fitsQuery(digits: readonly number[], query: CombinationQuery = {}): boolean {
  const limits = limitsOf(query);
  if (!digits.every(isDigit) || bitCount(maskOf(digits)) !== digits.length) return false;
  return (
    unplacedSets(limits).includes(maskOf(digits)) &&
    limits.cells.every((mask, place) => (mask & bitOf(digits[place])) !== 0)
  );
}

/**
 * Each cell's digits after one pass: the union of each run's sets, intersected across and down. Only sets that hold a
 * run's written digits count. A black cell has no digits.
 */
export function candidates(puzzle: Kakuro): number[][] {
  const { runs, allowed, digits } = boardOf(puzzle);
  const masks = [...allowed];
  for (const { sum, cells } of runs) {
    const open = cells.filter((cell) => digits[cell] === 0);
    const used = maskOf(cells.map((cell) => digits[cell]).filter(isDigit));
    const rest = sum === NO_SUM ? NO_SUM : sum - SUM_OF[used];
    const barred = used | (ALL_DIGITS & ~open.reduce((union, cell) => union | allowed[cell], 0));
    for (const cell of open) masks[cell] &= sum !== NO_SUM && rest <= 0 ? 0 : usableDigits(rest, open.length, barred);
  }
  return masks.map((mask, cell) => (digits[cell] > 0 ? [digits[cell]] : digitsIn(mask)));
}

/** The orders of `sets` that put one of `masks[i]` in each position i, in dictionary order. */
export function* arrangements(
  sets: readonly number[],
  masks: readonly number[],
  start: number[] = [],
): Generator<number[]> {
  const union = sets.reduce((all, set) => all | set, 0);
  for (const digit of digitsIn(masks[start.length] & union & ~maskOf(start))) {
    const longer = [...start, digit];
    if (longer.length === masks.length) yield longer;
    else
      yield* arrangements(
        sets.filter((set) => (set & bitOf(digit)) !== 0),
        masks,
        longer,
      );
  }
}

function limitsOf(query: CombinationQuery): Limits {
  const { sum, length } = query;
  for (const [name, value] of Object.entries({ sum, length })) {
    if (value !== undefined && !(Number.isInteger(value) && value >= 0)) {
      throw new RangeError(`${name} must be a whole number, not ${value}`);
    }
  }
  const checked = (name: string, digits: readonly number[] = []): number => {
    for (const digit of digits) {
      if (!isDigit(digit as unknown)) throw new RangeError(`${name} must hold digits from 1 to 9, not ${digit}`);
    }
    return maskOf(digits);
  };
  const cells = Array.from(query.cells ?? [], (digits) => checked("cells", digits) || ALL_DIGITS);
  return { sum, length, needed: checked("with", query.with), banned: checked("without", query.without), cells };
}

/** The sets that fit everything but the limits on single positions. */
function unplacedSets({ sum, length, needed, banned, cells }: Limits): number[] {
  const sets: number[] = [];
  if (sum === 0 || (sum ?? 0) > LARGEST_SUM) return sets;
  for (let size = Math.max(cells.length, 1); size <= LONGEST_RUN; size++) {
    if (size !== (length ?? size)) continue;
    sets.push(...setsOf(sum ?? NO_SUM, size).filter((set) => (set & needed) === needed && (set & banned) === 0));
  }
  return sets;
}

function masksFor(set: number, { cells }: Limits): Int32Array {
  return Int32Array.from({ length: bitCount(set) }, (_, place) => set & (cells[place] ?? ALL_DIGITS));
}

function whyNone(limits: Limits): string {
  const { sum, length, needed, banned, cells } = limits;
  if (length !== undefined && (length < 1 || length > LONGEST_RUN)) return "a run holds 1-9 different digits";
  if (cells.length > (length ?? LONGEST_RUN)) {
    return `${cells.length} positions are limited, but the run has ${length === undefined ? "at most 9" : `only ${length}`}`;
  }
  if (sum !== undefined) {
    if (length !== undefined && (sum < smallestSum(length) || sum > largestSum(length))) return sumRange(length);
    if (sum < 1 || sum > LARGEST_SUM) return "different digits add up to 1-45";
    if (sum < smallestSum(cells.length)) return sumRange(cells.length);
  }
  if ((needed & banned) !== 0) return `${listOf(digitsIn(needed & banned))} cannot be both required and banned`;
  if (bitCount(needed) > (length ?? LONGEST_RUN)) {
    return `${bitCount(needed)} digits are required, but the run has only ${length}`;
  }
  if (SUM_OF[needed] > (sum ?? LARGEST_SUM)) return `the required digits already add up to ${SUM_OF[needed]}`;

  const unplaced = unplacedSets(limits);
  if (unplaced.length > 0) return `the digits allowed in each position fit ${noneOf(unplaced)}`;
  const wishes = [
    ...(needed === 0 ? [] : [`with ${listOf(digitsIn(needed))}`]),
    ...(banned === 0 ? [] : [`without ${listOf(digitsIn(banned), "or")}`]),
  ];
  const all = unplacedSets({ ...limits, needed: 0, banned: 0 });
  const choice = all.length > 8 ? `${all.length} sets` : listOf(all.map(addition));
  return `there is no set ${wishes.join(" and ")}: the sum and length allow only ${choice}`;
}

function noneOf(sets: readonly number[]): string {
  if (sets.length === 1) return `no order of ${addition(sets[0])}`;
  return `none of ${sets.length <= 8 ? listOf(sets.map(addition)) : `the ${counted(sets.length, "set")}`}`;
}
