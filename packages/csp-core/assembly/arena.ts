// One stack holds the relations, the tables, and then the lists and undo records of each level of the search.

import { masksOf, revisedOf, Table, VECTOR } from "./layout";

/** A table as it was when the level began. Its masks follow the record. */
@unmanaged
class Undo {
  previous: usize;
  table: Table;
  list: usize;
  count: u32;
}

/** The start of a level. */
@unmanaged
class Level {
  previous: usize;
  lastUndo: usize;
}

const PAGE_BITS: usize = 16;

/** The first free byte. Always a multiple of the vector size. */
export let top: usize = (__heap_base + 63) & ~63;
let end: usize = 0;
/** Lists above this address were made in the current level, and may be changed in place. */
export let level: usize = 0;
let lastUndo: usize = 0;

/** Makes sure of `bytes` of memory above the top, and returns the top. */
export function reserve(bytes: usize): usize {
  if (top + bytes > end || top + bytes < top) grow(bytes);
  return top;
}

function grow(bytes: usize): void {
  const pages = <i32>((<u64>top + <u64>bytes + <u64>(top >> 2)) >> PAGE_BITS) + 16;
  if (pages > memory.size() && memory.grow(pages - memory.size()) < 0) unreachable();
  end = (<usize>memory.size()) << PAGE_BITS;
}

/** Takes `bytes` of memory, aligned to a vector. */
export function allocate(bytes: usize): usize {
  const address = reserve(bytes + VECTOR);
  top = (address + bytes + VECTOR - 1) & ~(VECTOR - 1);
  return address;
}

/** Frees everything from `address` up. */
export function setTop(address: usize): void {
  top = address;
}

export function openLevel(): void {
  const record = changetype<Level>(allocate(VECTOR));
  record.previous = level;
  record.lastUndo = lastUndo;
  level = changetype<usize>(record);
  lastUndo = 0;
}

/** Notes a table's state, before its first revision in this level. */
export function remember(table: Table): void {
  const address = allocate(VECTOR + table.width);
  const undo = changetype<Undo>(address);
  undo.previous = lastUndo;
  undo.table = table;
  undo.list = table.list;
  undo.count = table.count;
  copyVectors(address + VECTOR, revisedOf(table), table.width);
  lastUndo = address;
}

/** Puts back every table that this level revised, and frees the level. */
export function closeLevel(): void {
  for (let address = lastUndo; address !== 0; address = changetype<Undo>(address).previous) {
    const undo = changetype<Undo>(address);
    const table = undo.table;
    table.list = undo.list;
    table.count = undo.count;
    copyVectors(masksOf(table), address + VECTOR, table.width);
    copyVectors(revisedOf(table), address + VECTOR, table.width);
  }
  const record = changetype<Level>(level);
  top = level;
  level = record.previous;
  lastUndo = record.lastUndo;
}

export function copyVectors(to: usize, from: usize, bytes: usize): void {
  let offset: usize = 0;
  do {
    v128.store(to + offset, v128.load(from + offset));
    offset += VECTOR;
  } while (offset < bytes);
}
