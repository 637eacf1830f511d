import { dropRows, type WordGroup } from "./word-group.js";

/** Rows in one call, so that the engine swaps in optimised code early. */
const BATCH = 512;

/** A table entry holds a row number plus one in these bits, and some of the row's hash in the others. */
const ROW_MASK = 2 ** 23 - 1;

/**
 * Keeps each word once, in its first place and with its last score. It writes to the groups' scores, and reads up to
 * three bytes past their letters, which must be there in the underlying buffer.
 */
export function withoutRepeats(groups: readonly WordGroup[]): WordGroup[] {
  const tableSize = (count: number): number => 2 ** (32 - Math.clz32(count * 2));
  const space = new Int32Array(tableSize(Math.max(0, ...groups.map((group) => group.count))));
  return groups.map((group) => {
    const { letters, count, scores } = group;
    const view = new DataView(letters.buffer, letters.byteOffset);
    const width = group.length * letters.BYTES_PER_ELEMENT;
    const table = space.subarray(0, tableSize(count)).fill(0);
    const repeats: number[] = [];
    for (let row = 0; row < count; ) {
      const end = Math.min(row + BATCH, count);
      const { stop, earlier } = addRows(view, width, table, row, end);
      row = stop + (stop < end ? 1 : 0);
      if (stop === end) continue;
      scores[earlier] = scores[stop];
      repeats.push(stop);
    }
    return dropRows(group, repeats);
  });
}

/** Adds rows to an open-addressing table, stopping at `end` or at a row that repeats an earlier one. */
function addRows(
  view: DataView,
  width: number,
  table: Int32Array,
  from: number,
  end: number,
): { stop: number; earlier: number } {
  const last = table.length - 1;
  const shift = Math.clz32(last);
  const tailMask = width % 4 === 0 ? -1 : (1 << ((width % 4) * 8)) - 1;
  let earlier = -1;
  let row = from;
  for (; row < end; row++) {
    let at = row * width;
    let hash = 0;
    for (const tail = at + width - 4; at < tail; at += 4) hash = mix(hash, view.getInt32(at, true));
    hash = mix(mix(hash, view.getInt32(at, true) & tailMask), 0);
    const tag = hash << 23;
    let place = hash >>> shift;
    for (; table[place] !== 0; place = (place + 1) & last) {
      const other = (table[place] & ROW_MASK) - 1;
      const isRepeat = (table[place] & ~ROW_MASK) === tag && isSame(view, other * width, row * width, width);
      earlier = isRepeat ? other : -1;
      if (isRepeat) break;
    }
    if (earlier >= 0) break;
    table[place] = tag | (row + 1);
  }
  return { stop: row, earlier };
}

function mix(hash: number, value: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ value, 0x2c1b3c6d);
}

function isSame(view: DataView, first: number, second: number, width: number): boolean {
  let same = 0;
  while (same < width && view.getUint8(first + same) === view.getUint8(second + same)) same++;
  return same === width;
}
