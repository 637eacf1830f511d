// Exact filtering of one run. For each set of digits that makes the sum, Régin's matching argument (1994) finds the
// digits that each cell holds in some arrangement of the set. Nothing here allocates.
import { digitRange, lowestDigit, NO_SUM, partnersOf, setsOf } from "../digits.js";

/** Each cell's candidates within the set under test. */
const options = new Int32Array(9);
/** The digits that each cell has held in some arrangement so far. */
const supported = new Int32Array(9);
/** The matching: each cell's digit as a mask, and each digit's cell. */
const held = new Int32Array(9);
const holder = new Int32Array(10);
/** For each cell, the digits that a chain of exchanges starting from it can reach. */
const reach = new Int32Array(9);
let taken = 0;
let visited = 0;

/**
 * Keeps in each of the first `count` masks only the digits that it has in some sequence of different digits that adds
 * up to `sum` and avoids `used`. A run with no such sequence is left with empty masks.
 */
export function filterExactly(masks: Int32Array, count: number, sum: number, used: number): void {
  if (count === 1 && sum !== NO_SUM) {
    masks[0] &= digitRange(sum, sum) & ~used;
    return;
  }
  if (count === 2 && sum !== NO_SUM) {
    masks[0] &= partnersOf(masks[1] & ~used, sum) & ~used;
    masks[1] &= partnersOf(masks[0], sum);
    return;
  }
  let available = 0;
  for (let cell = 0; cell < count; cell++) {
    available |= masks[cell];
    supported[cell] = 0;
  }
  available &= ~used;
  const sets = setsOf(sum, count);
  for (let i = 0; i < sets.length; i++) if ((sets[i] & ~available) === 0) support(masks, count, sets[i]);
  for (let cell = 0; cell < count; cell++) masks[cell] = supported[cell];
}

function support(masks: Int32Array, count: number, set: number): void {
  let news = 0;
  let common = set;
  for (let cell = 0; cell < count; cell++) {
    const own = masks[cell] & set;
    if (own === 0) return;
    options[cell] = own;
    news |= own & ~supported[cell];
    common &= own;
  }
  if (news === 0) return;
  if (common === set) {
    for (let cell = 0; cell < count; cell++) supported[cell] |= set;
  } else if (count === 3) supportTriple(set);
  else if (match(count)) supportExchanges(count);
}

/** With three cells it is quicker to ask of each digit whether the other two cells can share out the rest. */
function supportTriple(set: number): void {
  const a = options[0];
  const b = options[1];
  const c = options[2];
  for (let digits = set; digits !== 0; digits &= digits - 1) {
    const bit = digits & -digits;
    const rest = set ^ bit;
    if ((b & rest) !== 0 && (c & rest) !== 0 && ((b | c) & rest) === rest) supported[0] |= a & bit;
    if ((a & rest) !== 0 && (c & rest) !== 0 && ((a | c) & rest) === rest) supported[1] |= b & bit;
    if ((a & rest) !== 0 && (b & rest) !== 0 && ((a | b) & rest) === rest) supported[2] |= c & bit;
  }
}

function match(count: number): boolean {
  taken = 0;
  for (let cell = 0; cell < count; cell++) {
    visited = 0;
    if (!augment(cell)) return false;
  }
  return true;
}

function augment(cell: number): boolean {
  const free = options[cell] & ~taken;
  let bit = free & -free;
  while (bit === 0) {
    const untried = options[cell] & ~visited;
    if (untried === 0) return false;
    visited |= untried & -untried;
    if (augment(holder[lowestDigit(untried)])) bit = untried & -untried;
  }
  taken |= bit;
  held[cell] = bit;
  holder[lowestDigit(bit)] = cell;
  return true;
}

/** A cell can take another's digit exactly when the two lie on a cycle of exchanges. */
function supportExchanges(count: number): void {
  for (let cell = 0; cell < count; cell++) reach[cell] = options[cell];
  for (let via = 0; via < count; via++) {
    for (let cell = 0; cell < count; cell++) if ((reach[cell] & held[via]) !== 0) reach[cell] |= reach[via];
  }
  for (let cell = 0; cell < count; cell++) {
    let cycle = 0;
    for (let other = 0; other < count; other++) if ((reach[other] & held[cell]) !== 0) cycle |= held[other];
    supported[cell] |= options[cell] & cycle;
  }
}
