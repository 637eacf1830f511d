import type { TableNetwork, TableRule } from "./table-network.js";

/**
 * All-different over tables: no two may end on rows with the same key. `keyOf` gives a number below `keyCount`, or -1
 * for a row that clashes with nothing. The rule serves one network at a time.
 */
export function distinctRows(keyCount: number, keyOf: (table: number, row: number) => number): TableRule {
  // One more than the table that last took each key. A claim counts only while that table still holds the key, so
  // nothing needs undoing.
  const claims = new Int32Array(keyCount);
  return {
    settled(network: TableNetwork, table: number, row: number): boolean {
      const key = keyOf(table, row);
      if (key < 0) return true;
      const other = claims[key] - 1;
      const isRival = other >= 0 && other !== table && other < network.problem.tables.length;
      if (isRival && network.rowCount(other) === 1 && keyOf(other, network.row(other)) === key) return false;
      claims[key] = table + 1;
      return true;
    },
  };
}
