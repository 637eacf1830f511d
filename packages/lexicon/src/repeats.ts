import { dropRows, type WordGroup } from "./word-group.js";

/** Rows in one call, so that the engine swaps in optimised code early. */
const BATCH = 256;

/**
 * Keeps each word once, in its first place and with its last score. It writes to the groups' scores, and reads up to
 * three bytes past their letters, which must be there in the underlying buffer.
 */
export function withoutRepeats(groups: readonly WordGroup[]): WordGroup[] {
  const tableSize = (count: number): number => 2 ** (32 - Math.clz32(count * 2));
  const most = Math.max(0, ...groups.map((group) => group.count));
  const [space, hashes] = [new Int32Array(tableSize(most)), new Int32Array(most + 1)];
  return groups.map((group) => {
    const { letters, length, count, scores } = group;
    const view = new DataView(letters.buffer, letters.byteOffset);
    const table = space.subarray(0, tableSize(count)).fill(0);
    const repeats: number[] = [];
    for (let row = 0; row < count; ) {
      const end = Math.min(row + BATCH, count);
      row = addRows(view, length * letters.BYTES_PER_ELEMENT, table, hashes, row, end);
      if (row === end) continue;
      const place = placeOf(group, table, hashes[row + 1], row);
      if (table[place] === 0) table[place] = row + 1;
      else {
        scores[table[place] - 1] = scores[row];
        repeats.push(row);
      }
      row++;
    }
    return dropRows(group, repeats);
  });
}

/**
 * Adds rows to an open-addressing table of row numbers plus one, by which `hashes` is indexed too. Returns where it
 * stopped: at `end`, or at a row with the hash of an earlier one. Comparing those is rare, and is left to the caller
 * so that this loop is compiled once.
 */
function addRows(
  view: DataView,
  width: number,
  table: Int32Array,
  hashes: Int32Array,
  from: number,
  end: number,
): number {
  const last = table.length - 1;
  const shift = Math.clz32(last);
  const tailShift = -width * 8;
  let row = from;
  for (; row < end; row++) {
    let hash = 0;
    for (let at = row * width, left = width; left > 0; at += 4, left -= 4) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ (view.getInt32(at, true) << (left > 4 ? 0 : tailShift)), 0x2c1b3c6d);
    }
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
    hashes[row + 1] = hash;
    let place = hash >>> shift;
    while (table[place] !== 0 && hashes[table[place]] !== hash) place = (place + 1) & last;
    if (table[place] !== 0) break;
    table[place] = row + 1;
  }
  return row;
}

/** The place in the table of the row with this one's letters, or else the free place for it. */
function placeOf({ letters, length }: WordGroup, table: Int32Array, hash: number, row: number): number {
  const last = table.length - 1;
  for (let place = hash >>> Math.clz32(last); ; place = (place + 1) & last) {
    if (table[place] === 0) return place;
    const other = (table[place] - 1) * length;
    let same = 0;
    while (same < length && letters[other + same] === letters[row * length + same]) same++;
    if (same === length) return place;
  }
}
