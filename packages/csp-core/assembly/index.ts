// AC-3 for a network of tables. `PlainKernel` is the same algorithm in TypeScript, and up to 32 values the two
// must visit the same nodes.
//
// Invariant: a table that is not queued has exactly the rows that fit its masks, and its masks are the OR of those rows.

import { allocate, closeLevel, level, openLevel, remember } from "./arena";
import { Column, columnAt, LIST_PADDING, masksOf, revisedOf, Table, VECTOR } from "./layout";
import { abandon, isEmpty, markRevised, narrow, pop, setQueue } from "./queue";
import { filter, One, pad, Two, unite } from "./rows";

export { allocate, openLevel as save, reserve, setTop, top } from "./arena";
export { addColumn, addRelation, addTable, encodeRelation } from "./load";
export { setFrequencies } from "./queue";

/** Scratch for the OR of a list's rows: room for 128 lanes. */
const UNION = memory.data(32 * 16, 16);

/** Forward checking: a column tells the others of its variable only when it has one value left. */
let forward = false;
/** A count, then the indices of the tables that have come down to one row. The caller resets the count. */
let settled: usize = 0;

/** Ends the loading. Returns the address of the settled list. */
export function start(tables: u32, forwardChecking: bool): usize {
  forward = forwardChecking;
  setQueue(allocate((tables + 1) * 4));
  settled = allocate((tables + 2) * 4);
  store<u32>(settled, 0);
  openLevel();
  return settled;
}

/** Narrows all the columns of one variable to the values that they and `mask` have in common. */
export function restrict(first: Column, mask: u32): void {
  let column = first;
  do {
    mask &= load<u32>(column.mask);
    column = column.next;
  } while (column !== first);
  do {
    narrow(column, mask);
    column = column.next;
  } while (column !== first);
}

/** Revises to a fixpoint. Returns the index of a table that has no row left, or -1. */
export function propagate(): i32 {
  while (!isEmpty()) {
    const table = pop();
    if (!revise(table)) return table.index;
  }
  return -1;
}

export function restore(): void {
  abandon();
  closeLevel();
  store<u32>(settled, 0);
}

/** Where a table's next list goes: over its list if this level made that, or else into new memory. */
export function writableList(table: Table): usize {
  if (table.list > level) return table.list;
  remember(table);
  return allocate(table.count * 4 + LIST_PADDING);
}

function revise(table: Table): bool {
  const masks = masksOf(table);
  let dirty = table.dirty;
  let count = table.count;
  let from = table.list;
  const list = writableList(table);
  markRevised(table);
  do {
    const vector = ctz(dirty);
    if (dirty & (2 << vector)) count = filter<Two>(from, count, list, masks, vector * VECTOR);
    else count = filter<One>(from, count, list, masks, vector * VECTOR);
    if (count === 0) return false;
    from = list;
    dirty &= ~(3 << vector);
  } while (dirty !== 0);
  publish(table, list, count);
  return true;
}

/** Gives a table the `count` rows, at least one, that the caller has written to its `writableList`. */
export function replaceList(table: Table, list: usize, count: u32): void {
  pad(list, count);
  publish(table, list, count);
}

/** Narrows a table's masks to what its new list supports, and tells the other tables of each variable that lost a value. */
function publish(table: Table, list: usize, count: u32): void {
  const settledCount = load<u32>(settled);
  store<i32>(settled + settledCount * 4, table.index, 4);
  store<u32>(settled, settledCount + <u32>(count === 1 && table.count > 1));
  table.list = list;
  table.count = count;

  const width = table.width;
  let offset: usize = 0;
  for (; offset + VECTOR < width; offset += 2 * VECTOR) unite<Two>(list, count, UNION, offset);
  if (offset < width) unite<One>(list, count, UNION, offset);

  const masks = masksOf(table);
  for (offset = 0; offset < width; offset += VECTOR) {
    const before = v128.load(masks + offset);
    const after = v128.and(before, v128.load(offset, UNION));
    v128.store(masks + offset, after);
    v128.store(revisedOf(table) + offset, after);
    for (let changed = i32x4.bitmask(i32x4.ne(before, after)); changed !== 0; changed &= changed - 1) {
      tellOthers(columnAt(table, offset + ctz(changed) * 4));
    }
  }
}

function tellOthers(column: Column): void {
  const mask = load<u32>(column.mask);
  if (forward && popcnt(mask) > 1) return;
  for (let other = column.next; other !== column; other = other.next) narrow(other, mask);
}
