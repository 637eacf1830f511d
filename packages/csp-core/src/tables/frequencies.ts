import type { Relation } from "../relation.js";
import type { TableProblem } from "./kernel.js";

/** The frequencies sum to about this, which 32-bit floats hold exactly. */
const SCALE = 1 << 16;

const counted = new WeakMap<Relation, Int32Array>();

/** How often each value occurs in a relation. */
function countValues(relation: Relation, valueCount: number): Int32Array {
  let counts = counted.get(relation);
  if (counts?.length === valueCount) return counts;
  counts = new Int32Array(valueCount);
  const values = relation.values;
  for (let at = 0; at < values.length; at++) counts[values[at]]++;
  if (counts.reduce((sum, count) => sum + count, 0) < values.length) {
    throw new RangeError(
      `a relation holds the value ${values.find((value) => value >= valueCount)}, but valueCount is ${valueCount}`,
    );
  }
  counted.set(relation, counts);
  return counts;
}

/** How common each value is in a problem's relations, as positive whole numbers. Refuses a value out of range. */
export function valueFrequencies({ tables, valueCount }: TableProblem): Int32Array {
  const totals = new Float64Array(valueCount);
  let total = 0;
  for (const relation of new Set(tables.map((table) => table.relation))) {
    const counts = countValues(relation, valueCount);
    for (let value = 0; value < valueCount; value++) totals[value] += counts[value];
    total += relation.values.length;
  }
  return Int32Array.from(totals, (count) => 1 + (count * SCALE) / Math.max(total, 1));
}
