// Lays a problem out in memory.

import { allocate, copyVectors, reserve, setTop, top } from "./arena";
import { Column, columnAt, LIST_PADDING, masksOf, revisedOf, Table, tableSize, VECTOR } from "./layout";
import { markRevised } from "./queue";
import { One, pad, unite } from "./rows";

/** A relation, which any number of tables share. The OR of its rows follows the record. */
@unmanaged
class Relation {
  rows: usize;
  list: usize;
  count: u32;
  width: usize;
}

const CACHE_LINE: usize = 64;

/** Makes room for a relation. The caller puts its values, a byte each, at the top and then calls `encodeRelation`. */
export function addRelation(arity: u32, count: u32, planes: u32): Relation {
  const width = ((arity + 3) >> 2) * VECTOR * planes;
  const relation = changetype<Relation>(allocate(VECTOR + width));
  setTop((top + CACHE_LINE - 1) & ~(CACHE_LINE - 1));
  relation.width = width;
  relation.count = count;
  relation.rows = allocate(count * width);
  relation.list = allocate(count * 4 + LIST_PADDING);
  reserve(count * arity);
  return relation;
}

export function encodeRelation(relation: Relation, arity: u32): void {
  const width = relation.width;
  const plane = ((arity + 3) >> 2) * VECTOR;
  const union = changetype<usize>(relation) + VECTOR;
  let next = top;
  for (let index: u32 = 0; index < relation.count; index++) {
    const row = relation.rows + index * width;
    store<usize>(relation.list + index * 4, row);
    for (let at = row; at < row + width; at += VECTOR) v128.store(at, i32x4.splat(0));
    for (let lane = row; lane < row + arity * 4; lane += 4) {
      const value = <u32>load<u8>(next++);
      store<u32>(lane + (value >> 5) * plane, 1 << value);
    }
  }
  pad(relation.list, relation.count);
  for (let offset: usize = 0; offset < width; offset += VECTOR) {
    if (relation.count > 0) unite<One>(relation.list, relation.count, union, offset);
    else v128.store(union + offset, i32x4.splat(0));
  }
}

export function addTable(relation: Relation, index: i32): Table {
  const table = changetype<Table>(allocate(tableSize(relation.width)));
  table.list = relation.list;
  table.count = relation.count;
  table.width = relation.width;
  table.rows = relation.rows;
  table.index = index;
  markRevised(table);
  copyVectors(masksOf(table), changetype<usize>(relation) + VECTOR, table.width);
  copyVectors(revisedOf(table), masksOf(table), table.width);
  return table;
}

/** Gives a table's lane to a variable. `ring` is a column that the variable has already, or 0. */
export function addColumn(table: Table, lane: u32, ring: usize): Column {
  const column = columnAt(table, lane * 4);
  column.mask = masksOf(table) + lane * 4;
  column.table = table;
  column.vectorBit = 1 << (lane >> 2);
  column.next = column;
  if (ring !== 0) {
    column.next = changetype<Column>(ring).next;
    changetype<Column>(ring).next = column;
  }
  return column;
}
