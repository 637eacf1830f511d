import { Column, Table } from "./layout";

/** Where `weigh` leaves an f32 for each of the 32 values. */
export const WEIGHTS = memory.data(32 * 4, 16);
const COUNTS = memory.data(32 * 4, 16);
/** Roots are cut to this many parts of 1, so that their sum does not depend on its order. */
const ROOT_UNITS: f32 = 16;

/**
 * For each value of a variable, multiplies together the number of rows that have it in each of the variable's tables.
 * Only the first `sample` rows of each list are counted. Returns the sum of the products' square roots, scaled up to
 * whole lists.
 */
export function weigh(first: Column, sample: u32): f64 {
  let scale: f64 = 1;
  let column = first;
  do {
    const table = column.table;
    const counted = min(table.count, sample);
    scale *= <f64>table.count / <f64>counted;

    const lane = column.mask - changetype<usize>(table) - offsetof<Table>();
    const end = table.list + counted * 4;
    for (let at = table.list; at < end; at += 4) {
      const slot = ctz(load<u32>(load<usize>(at) + lane)) * 4;
      store<u32>(slot, load<u32>(slot, COUNTS) + 1, COUNTS);
    }

    for (let offset: usize = 0; offset < 32 * 4; offset += 16) {
      let product = f32x4.convert_i32x4_s(v128.load(offset, COUNTS));
      if (column !== first) product = f32x4.mul(product, v128.load(offset, WEIGHTS));
      v128.store(offset, product, WEIGHTS);
      v128.store(offset, i32x4.splat(0), COUNTS);
    }
    column = column.next;
  } while (column !== first);
  return sumOfRoots() * sqrt(scale);
}

function sumOfRoots(): f64 {
  let sum = i32x4.splat(0);
  for (let offset: usize = 0; offset < 32 * 4; offset += 16) {
    const roots = f32x4.mul(f32x4.sqrt(v128.load(offset, WEIGHTS)), f32x4.splat(ROOT_UNITS));
    sum = i32x4.add(sum, i32x4.trunc_sat_f32x4_s(roots));
  }
  sum = i32x4.add(sum, i32x4.shuffle(sum, sum, 2, 3, 0, 1));
  return <f64>(<u32>(i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1))) / ROOT_UNITS;
}
