// A set of digits is a 9-bit mask, in which digit d is bit d - 1.
import { bitCount } from "@gridwright/csp-core";

export const ALL_DIGITS = 0x1ff;
export const LONGEST_RUN = 9;
export const LARGEST_SUM = 45;
/** The sum of a run that has no clue. */
export const NO_SUM = 0;

export function bitOf(digit: number): number {
  return 1 << (digit - 1);
}

export function maskOf(digits: Iterable<number>): number {
  let mask = 0;
  for (const digit of digits) mask |= bitOf(digit);
  return mask;
}

export function lowestDigit(mask: number): number {
  return 32 - Math.clz32(mask & -mask);
}

export function highestDigit(mask: number): number {
  return 32 - Math.clz32(mask);
}

/** The digits in ascending order. */
export function digitsIn(mask: number): number[] {
  const digits: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) digits.push(lowestDigit(rest));
  return digits;
}

/** Whether a mask holds at most one digit. */
export function isSingle(mask: number): boolean {
  return (mask & (mask - 1)) === 0;
}

export function isDigit(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 1 && (value as number) <= 9;
}

/** The digits from `low` to `high`. Either may lie outside 1-9. */
export function digitRange(low: number, high: number): number {
  if (low > high || low > 9 || high < 1) return 0;
  return (ALL_DIGITS >> (9 - Math.min(high, 9))) & (ALL_DIGITS << (Math.max(low, 1) - 1));
}

export function smallestSum(length: number): number {
  return (length * (length + 1)) / 2;
}

export function largestSum(length: number): number {
  return (length * (19 - length)) / 2;
}

/** The sum of each mask's digits. */
export const SUM_OF = new Uint8Array(ALL_DIGITS + 1);
/** Each mask with every digit d replaced by 10 - d. */
const MIRRORED = new Uint16Array(ALL_DIGITS + 1);
const SETS: number[][] = Array.from({ length: (LARGEST_SUM + 1) * (LONGEST_RUN + 1) }, () => []);

for (let mask = 1; mask <= ALL_DIGITS; mask++) {
  SUM_OF[mask] = SUM_OF[mask & (mask - 1)] + lowestDigit(mask);
  MIRRORED[mask] = MIRRORED[mask & (mask - 1)] | bitOf(10 - lowestDigit(mask));
}

/** Lists the sets that extend `set` with digits from `first` up, so that each list is in dictionary order. */
function listSets(set: number, first: number): void {
  for (let digit = first; digit <= 9; digit++) {
    const longer = set | bitOf(digit);
    SETS[SUM_OF[longer] * (LONGEST_RUN + 1) + bitCount(longer)].push(longer);
    SETS[NO_SUM + bitCount(longer)].push(longer);
    listSets(longer, digit + 1);
  }
}
listSets(0, 1);

/** The sets of `length` (1-9) different digits that add up to `sum` (1-45), or to anything for NO_SUM. */
export function setsOf(sum: number, length: number): readonly number[] {
  return SETS[sum * (LONGEST_RUN + 1) + length];
}

/** The digits of those sets that hold none of the digits in `used`. */
export function usableDigits(sum: number, length: number, used: number): number {
  const sets = setsOf(sum, length);
  let union = 0;
  for (let i = 0; i < sets.length; i++) if ((sets[i] & used) === 0) union |= sets[i];
  return union;
}

/** The digits that make `sum` with a different digit out of `mask`. */
export function partnersOf(mask: number, sum: number): number {
  if (sum > 17) return 0;
  const partners = sum >= 10 ? MIRRORED[mask] << (sum - 10) : MIRRORED[mask] >> (10 - sum);
  return partners & ALL_DIGITS & (sum % 2 === 0 ? ~bitOf(sum / 2) : ALL_DIGITS);
}
