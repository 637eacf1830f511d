// The tables that wait for revision. The next is the one that expects to keep the fewest rows and to lose the largest
// share: most nodes end in a contradiction, and that is the cheapest way to it.

import { copyVectors } from "./arena";
import { Column, masksOf, revisedOf, Table } from "./layout";

const MOST_PLANES = 8;
const PLANE_SUMS: usize = 4 * 256 * 4;
/** For each plane, and each byte of a mask, the summed frequency of the values in it. */
const FREQUENCY = memory.data(MOST_PLANES * 4 * 256 * 4, 16);
/** Keeps a priority finite when next to nothing is expected to go. */
const ALL: f32 = 1.1;

let planes: usize = 1;
let queue: usize = 0;
let queueEnd: usize = 0;

export function setQueue(address: usize): void {
  queue = queueEnd = address;
}

/** Takes the frequency of each value, 32 to a plane, from an array at `frequencies`. */
export function setFrequencies(frequencies: usize, planeCount: usize): void {
  planes = planeCount;
  for (let entry: usize = 0; entry < planes * 4 * 256; entry++) {
    const byte = entry & 255;
    const lowest = load<u32>(frequencies + ((entry >> 8) * 8 + ctz(byte | 128)) * 4);
    store<u32>(
      entry * 4,
      byte === 0 ? 0 : lowest + load<u32>((entry - byte + (byte & (byte - 1))) * 4, FREQUENCY),
      FREQUENCY,
    );
  }
}

function frequency(mask: u32, sums: usize): i32 {
  return (
    load<i32>(sums + (mask & 255) * 4, FREQUENCY) +
    load<i32>(sums + ((mask >> 8) & 255) * 4, FREQUENCY + 1024) +
    load<i32>(sums + ((mask >> 16) & 255) * 4, FREQUENCY + 2048) +
    load<i32>(sums + (mask >> 24) * 4, FREQUENCY + 3072)
  );
}

/** By frequency, the share of its variable's values that a column kept when it lost `lost` and was left with `left`. */
function shareKept(column: Column, left: u32, lost: u32): f32 {
  if (planes > 1) return shareKeptOverPlanes(column, lost);
  const kept = frequency(left, 0);
  return <f32>kept / <f32>(kept + frequency(lost, 0));
}

function shareKeptOverPlanes(column: Column, lost: u32): f32 {
  const planeWidth = column.table.width / planes;
  const offset = column.mask - masksOf(column.table);
  const first = masksOf(column.table) + (offset % planeWidth);
  let kept = 0;
  for (let plane: usize = 0; plane < planes; plane++)
    kept += frequency(load<u32>(first + plane * planeWidth), plane * PLANE_SUMS);
  return <f32>kept / <f32>(kept + frequency(lost, (offset / planeWidth) * PLANE_SUMS));
}

/** Narrows a column to `mask`, and queues its table if that removes anything. */
export function narrow(column: Column, mask: u32): void {
  const before = load<u32>(column.mask);
  const after = before & mask;
  if (after === before) return;
  store<u32>(column.mask, after);
  const table = column.table;
  const idle = table.dirty === 0;
  const kept = table.kept * shareKept(column, after, before ^ after);
  table.kept = kept;
  table.priority = (<f32>(<i32>table.count) * kept) / (ALL - kept);
  table.dirty |= column.vectorBit;
  store<Table>(queueEnd, table);
  queueEnd += <usize>idle * 4;
}

export function isEmpty(): bool {
  return queueEnd === queue;
}

export function pop(): Table {
  let best = queue;
  // Positive floats order as their bits do, and integers can be selected without a branch.
  let lowest = u32.MAX_VALUE;
  for (let at = queue; at < queueEnd; at += 4) {
    const priority = reinterpret<u32>(load<Table>(at).priority);
    best = select(at, best, priority < lowest);
    lowest = min(priority, lowest);
  }
  const table = load<Table>(best);
  queueEnd -= 4;
  store<Table>(best, load<Table>(queueEnd));
  return table;
}

/** Marks a table as up to date with its masks. */
export function markRevised(table: Table): void {
  table.dirty = 0;
  table.kept = 1;
}

/** Empties the queue, and takes back the narrowing that put each table in it. */
export function abandon(): void {
  for (let at = queue; at < queueEnd; at += 4) {
    const table = load<Table>(at);
    markRevised(table);
    copyVectors(masksOf(table), revisedOf(table), table.width);
  }
  queueEnd = queue;
}
