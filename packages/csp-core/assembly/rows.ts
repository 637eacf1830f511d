// The loops over rows, where nearly all the time goes. None has a branch in its body.
//
// `Span` is how many adjacent vectors of each row a loop reads. It is a type, because only generics make the
// compiler write a separate loop for each.

import { VECTOR } from "./layout";

export type One = u8;
export type Two = u16;

/** For each set of survivors among four rows, the swizzle that moves their addresses to the front. */
const COMPACT = memory.data(16 * 16, 16);
for (let survivors = 0; survivors < 16; survivors++) {
  let place = COMPACT + survivors * VECTOR;
  for (let row = 0; row < 4; row++) {
    if (survivors & (1 << row)) {
      store<u32>(place, 0x03020100 + row * 0x04040404);
      place += 4;
    }
  }
}

/** The bits of a row that the masks forbid. */
function clashes<Span>(row: usize, forbidden: v128, forbiddenNext: v128): v128 {
  const first = v128.and(v128.load(row), forbidden);
  return sizeof<Span>() === 1 ? first : v128.or(first, v128.and(v128.load(row, 16), forbiddenNext));
}

/**
 * Copies to `to` the rows of a list that fit `masks` in the vectors from `offset`, and returns how many. `to` may be
 * the list itself. The list must not be empty.
 */
export function filter<Span>(from: usize, count: u32, to: usize, masks: usize, offset: usize): u32 {
  const forbidden = v128.not(v128.load(masks + offset));
  const forbiddenNext = v128.not(v128.load(masks + offset, 16));
  const end = from + count * 4;
  let out = to;
  let survivors: u32;
  do {
    const a = clashes<Span>(load<usize>(from, 0) + offset, forbidden, forbiddenNext);
    const b = clashes<Span>(load<usize>(from, 4) + offset, forbidden, forbiddenNext);
    const c = clashes<Span>(load<usize>(from, 8) + offset, forbidden, forbiddenNext);
    const d = clashes<Span>(load<usize>(from, 12) + offset, forbidden, forbiddenNext);
    // Saturating narrows keep a lane that is not 0 from becoming 0, and leave 32 bits for each row.
    const folded = i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d));
    survivors = i32x4.bitmask(i32x4.eq(folded, i32x4.splat(0)));
    v128.store(out, i8x16.swizzle(v128.load(from), v128.load(survivors * VECTOR, COMPACT)));
    out += popcnt(survivors) * 4;
    from += 16;
  } while (from < end);
  // The last step may have taken in some padding. Any of that which survived stands last.
  const kept = (<u32>(out - to) >> 2) - popcnt(survivors >> (((count - 1) & 3) + 1));
  pad(to, kept);
  return kept;
}

/** Repeats a list's first row after its end. */
export function pad(list: usize, count: u32): void {
  v128.store(list + count * 4, v128.load32_splat(list));
}

/** Stores at `to` the OR of a list's rows, in the vectors from `offset`. The list must not be empty. */
export function unite<Span>(from: usize, count: u32, to: usize, offset: usize): void {
  const end = from + count * 4;
  let union = i32x4.splat(0);
  let unionNext = i32x4.splat(0);
  do {
    const a = load<usize>(from, 0) + offset;
    const b = load<usize>(from, 4) + offset;
    const c = load<usize>(from, 8) + offset;
    const d = load<usize>(from, 12) + offset;
    union = v128.or(union, orOfFour(a, b, c, d));
    if (sizeof<Span>() === 2) unionNext = v128.or(unionNext, orOfFourNext(a, b, c, d));
    from += 16;
  } while (from < end);
  v128.store(to + offset, union);
  if (sizeof<Span>() === 2) v128.store(to + offset, unionNext, 16);
}

function orOfFour(a: usize, b: usize, c: usize, d: usize): v128 {
  return v128.or(v128.or(v128.load(a), v128.load(b)), v128.or(v128.load(c), v128.load(d)));
}

function orOfFourNext(a: usize, b: usize, c: usize, d: usize): v128 {
  return v128.or(v128.or(v128.load(a, 16), v128.load(b, 16)), v128.or(v128.load(c, 16), v128.load(d, 16)));
}
