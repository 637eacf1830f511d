import type { TableNetwork, TableRule } from "@gridwright/csp-core";

type Codes = ArrayLike<number>;

/** Every run of `length` letters in a word. */
function runsOf(codes: Codes | undefined, length: number): string[] {
  if (codes === undefined || codes.length < length) return [];
  const text = String.fromCharCode.apply(null, codes as number[]);
  const runs: string[] = [];
  for (let start = 0; start + length <= text.length; start++) runs.push(text.slice(start, start + length));
  return runs;
}

/**
 * No answer may share more than `most` letters in a row with another, or with one of the `fixed` answers.
 * `codesOf` spells a table's row, or gives undefined for a table that is not an answer.
 */
export function sharedSubstringRule(
  most: number,
  fixed: readonly Codes[],
  codesOf: (table: number, row: number) => Codes | undefined,
): TableRule {
  const banned = new Set(fixed.flatMap((codes) => runsOf(codes, most + 1)));
  // The table and row that last took each run. A claim counts only while the table still holds that row, so nothing
  // needs undoing.
  const claims = new Map<string, readonly [table: number, row: number]>();
  return {
    settled(network: TableNetwork, table: number, row: number): boolean {
      const runs = runsOf(codesOf(table, row), most + 1);
      for (const run of runs) {
        if (banned.has(run)) return false;
        const claim = claims.get(run);
        if (claim === undefined || claim[0] === table) continue;
        if (network.rowCount(claim[0]) === 1 && network.row(claim[0]) === claim[1]) return false;
      }
      const claim = [table, row] as const;
      for (const run of runs) claims.set(run, claim);
      return true;
    },
  };
}
