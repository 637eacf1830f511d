import fc from "fast-check";

/** Small random problems of table constraints, with a brute-force solver that shares nothing with the core. */
export interface Problem {
  sizes: number[];
  tables: { scope: number[]; rows: number[][] }[];
}

export function assignments(sizes: number[]): number[][] {
  return sizes.reduce<number[][]>(
    (partial, size) => partial.flatMap((start) => Array.from({ length: size }, (_, value) => [...start, value])),
    [[]],
  );
}

export function bruteForce({ sizes, tables }: Problem): number[][] {
  const allowed = tables.map(({ rows }) => new Set(rows.map(String)));
  return assignments(sizes).filter((values) =>
    tables.every(({ scope }, i) => allowed[i].has(String(scope.map((variable) => values[variable])))),
  );
}

export const sorted = (solutions: number[][]) => solutions.map(String).sort();

/** The first variable has up to `largest` values; the others are small. */
export function problems(largest: number): fc.Arbitrary<Problem> {
  const small = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 5 });
  return fc.tuple(fc.integer({ min: 1, max: largest }), small).chain(([first, rest]) => {
    const sizes = [first, ...rest];
    const table = fc
      .shuffledSubarray([...sizes.keys()], { minLength: 1, maxLength: Math.min(3, sizes.length) })
      .chain((scope) => {
        const all = assignments(scope.map((variable) => sizes[variable]));
        const rows = fc.shuffledSubarray(all, { minLength: Math.floor(all.length * 0.4) });
        return fc.record({ scope: fc.constant(scope), rows });
      });
    return fc.record({ sizes: fc.constant(sizes), tables: fc.array(table, { maxLength: 6 }) });
  });
}
