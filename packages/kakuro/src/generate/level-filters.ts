// What the techniques of each level do to a run, without the words and without allocating. Repeated until nothing
// changes, a filter leaves just what its techniques leave.
import { bitCount } from "@gridwright/csp-core";
import { ALL_DIGITS, digitRange, highestDigit, lowestDigit, NO_SUM, setsOf } from "../digits.js";
import { SHORT_RUN } from "../explain/run-techniques.js";
import { filterExactly } from "../solve/exact-filter.js";

/** Keeps the digits of the combinations that are left. */
export function filterEasily(masks: Int32Array, count: number, sum: number, used: number): void {
  const sets = setsOf(sum, count);
  let usable = 0;
  for (let i = 0; i < sets.length; i++) if ((sets[i] & used) === 0) usable |= sets[i];
  for (let cell = 0; cell < count; cell++) masks[cell] &= usable;
}

/** Adds hidden singles, sum limits, naked pairs, combination filtering, required digits and the arrangements of short runs. */
export function filterModerately(masks: Int32Array, count: number, sum: number, used: number): void {
  if (count <= SHORT_RUN) {
    filterExactly(masks, count, sum, used);
    return;
  }
  let available = 0;
  for (let cell = 0; cell < count; cell++) available |= masks[cell] & ~used;
  const sets = setsOf(sum, count);
  let usable = 0;
  let required = ALL_DIGITS;
  for (let i = 0; i < sets.length; i++) {
    let fits = (sets[i] & ~available) === 0;
    for (let cell = 0; fits && cell < count; cell++) fits = (masks[cell] & sets[i]) !== 0;
    if (!fits) continue;
    usable |= sets[i];
    required &= sets[i];
  }
  keepDigits(masks, count, usable, required);
  if (sum !== NO_SUM) keepWithinLimits(masks, count, sum);
  removeNakedPairs(masks, count);
}

/** Keeps the usable digits, and places each required one that has only one cell to go in. */
function keepDigits(masks: Int32Array, count: number, usable: number, required: number): void {
  let once = 0;
  let twice = 0;
  for (let cell = 0; cell < count; cell++) {
    twice |= once & masks[cell];
    once |= masks[cell];
  }
  const hidden = required & ~twice;
  for (let cell = 0; cell < count; cell++) masks[cell] = usable & (masks[cell] & hidden || masks[cell]);
}

function keepWithinLimits(masks: Int32Array, count: number, sum: number): void {
  let spare = sum;
  let excess = -sum;
  for (let cell = 0; cell < count; cell++) {
    spare -= lowestDigit(masks[cell]);
    excess += highestDigit(masks[cell]);
  }
  for (let cell = 0; cell < count; cell++) {
    masks[cell] &= digitRange(highestDigit(masks[cell]) - excess, lowestDigit(masks[cell]) + spare);
  }
}

function removeNakedPairs(masks: Int32Array, count: number): void {
  for (let first = 0; first < count - 1; first++) {
    const pair = masks[first];
    if (bitCount(pair) !== 2) continue;
    for (let second = first + 1; second < count; second++) {
      if (masks[second] !== pair) continue;
      for (let cell = 0; cell < count; cell++) if (cell !== first && cell !== second) masks[cell] &= ~pair;
    }
  }
}
