// The kernel's memory. Everything is addressed by byte, and a record is an unmanaged class laid over it.
//
// A row is one-hot: a 32-bit lane for each column, with the bit of its value set, padded with empty lanes to whole
// 128-bit vectors. With more than 32 values, a row is several such planes, each for the next 32, and the kernel takes
// a column's lanes for separate columns. A list is an array of row addresses, followed by four more valid addresses so
// that loops can take four rows a step.

export const VECTOR: usize = 16;
export const LIST_PADDING: usize = 16;

/** A table. Two arrays of `width` bytes follow the record, then one `Column` for each lane. */
@unmanaged
export class Table {
  /** The rows that fit the masks, as of the last revision. */
  list: usize;
  count: u32;
  /** The size of a row in bytes. */
  width: usize;
  /** A bit for each vector of masks that has narrowed since the last revision. Not 0 exactly when queued. */
  dirty: u32;
  /** The share of the rows that the next revision is expected to keep. */
  kept: f32;
  /** The lowest is revised first. */
  priority: f32;
  index: i32;
  /** The address of the relation's first row. */
  rows: usize;
}

const HEADER: usize = 32;

/** One column of a table. The columns that share a variable form a ring. */
@unmanaged
export class Column {
  /** The address of this column's mask. */
  mask: usize;
  table: Table;
  /** This column's bit in `Table.dirty`. */
  vectorBit: u32;
  next: Column;
}

/** The values that each column may take, a lane for each. */
export function masksOf(table: Table): usize {
  return changetype<usize>(table) + HEADER;
}

/** The masks as the last revision left them. */
export function revisedOf(table: Table): usize {
  return masksOf(table) + table.width;
}

/** The column whose lane lies `offset` bytes into a row. */
export function columnAt(table: Table, offset: usize): Column {
  return changetype<Column>(masksOf(table) + 2 * table.width + 4 * offset);
}

export function tableSize(width: usize): usize {
  return HEADER + 6 * width;
}
