import fc from "fast-check";
import { expect, test } from "vitest";
import {
  Budget,
  distinctRows,
  enumerate,
  firstSolution,
  GuidedSearch,
  type Part,
  Random,
  relation,
  smallestSubtree,
  solve,
  TableNetwork,
  type TableNetworkOptions,
  TableWorkspace,
  tableOrders,
  WHOLE,
} from "../src/index.js";
import { bruteForce, type Problem, problems, sorted } from "./problems.js";

const run = { seed: 1, numRuns: 150 };
const strategies = fc.record({
  branching: fc.constantFrom(
    () => smallestSubtree(),
    ...Object.values(tableOrders).map((order) => () => firstSolution({ order, random: new Random(1) })),
  ),
  propagation: fc.constantFrom("arc" as const, "forward" as const),
});

function build({ sizes, tables }: Problem, options: TableNetworkOptions = {}) {
  const covered = new Set(tables.flatMap(({ scope }) => scope));
  const unary = sizes.flatMap((size, variable) =>
    covered.has(variable) ? [] : [{ scope: [variable], rows: Array.from({ length: size }, (_, value) => [value]) }],
  );
  const all = [...tables, ...unary].map(({ scope, rows }) => ({ scope, relation: relation(scope.length, rows) }));
  return new TableNetwork({ variableCount: sizes.length, valueCount: Math.max(...sizes), tables: all }, options);
}

function search(network: TableNetwork, steps?: number) {
  const found: number[][] = [];
  const { nodes, failures } = enumerate(network, () => found.push(network.solution()), {
    budget: new Budget({ steps }),
  });
  return { found, nodes, failures };
}

test("both kernels find the brute-force solutions, by the same search", () => {
  fc.assert(
    fc.property(problems(32), strategies, (problem, { branching, propagation }) => {
      const simd = build(problem, { branching: branching(), propagation });
      const plain = build(problem, { branching: branching(), propagation, kernel: "plain" });
      expect([simd.kernelName, plain.kernelName]).toEqual(["simd", "plain"]);
      const result = search(simd);
      expect(sorted(result.found)).toEqual(sorted(bruteForce(problem)));
      if (problem.tables.length <= 4) expect(search(plain)).toEqual(result);
      else expect(sorted(search(plain).found)).toEqual(sorted(result.found));
    }),
    run,
  );
});

test.each([100, 300])("up to %i values", (most) => {
  fc.assert(
    fc.property(problems(most), strategies, (problem, { branching, propagation }) => {
      expect(sorted(search(build(problem, { branching: branching(), propagation })).found)).toEqual(
        sorted(bruteForce(problem)),
      );
    }),
    { ...run, numRuns: 60 },
  );
});

/** A rectangle whose rows and columns come from random relations, with one solution planted. */
function rectangle(seed: number, width: number, height: number, rows: number, valueCount: number): Problem {
  const random = new Random(seed);
  const range = (n: number) => [...Array(n).keys()];
  const planted = range(width * height).map(() => random.int(valueCount));
  const scopes = [
    ...range(height).map((y) => range(width).map((x) => y * width + x)),
    ...range(width).map((x) => range(height).map((y) => y * width + x)),
  ];
  const tables = scopes.map((scope) => {
    const all = [scope.map((v) => planted[v]), ...range(rows).map(() => scope.map(() => random.int(valueCount)))];
    return { scope, rows: random.shuffle([...new Map(all.map((row) => [String(row), row])).values()]) };
  });
  return { sizes: planted.map(() => valueCount), tables };
}

test("the kernels agree on wide tables and long searches", () => {
  const shapes = [
    [3, 3, 60, 8],
    [5, 5, 150, 5],
    [9, 4, 100, 4],
    [13, 3, 40, 4],
    [21, 2, 30, 6],
    [2, 40, 25, 7],
    [3, 3, 900, 32],
  ];
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(...shapes),
      strategies,
      (seed, [w, h, rows, values], { branching, propagation }) => {
        const problem = rectangle(seed, w, h, rows, values);
        const result = search(build(problem, { branching: branching(), propagation }), 1000);
        expect(search(build(problem, { branching: branching(), propagation, kernel: "plain" }), 1000)).toEqual(result);
        if (result.nodes < 1000) expect(result.found.length).toBeGreaterThan(0);
        for (const values of result.found.slice(0, 1)) {
          for (const { scope, rows } of problem.tables)
            expect(rows.map(String)).toContain(String(scope.map((v) => values[v])));
        }
      },
    ),
    { ...run, numRuns: 40 },
  );
});

test("a guided search sees every solution before it says that there are no more, however it is paused", () => {
  let longest = 0;
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 60, max: 105 }),
      fc.constantFrom("arc" as const, "forward" as const),
      fc.constantFrom(7, 1e9),
      (seed, rows, propagation, steps) => {
        const problem = rectangle(seed, 5, 5, rows, 6);
        const network = build(problem, { propagation });
        const expected = new Set(search(network).found.map(String));
        const guided = new GuidedSearch(network, { random: new Random(seed), preference: () => undefined });
        const seen = new Set<string>();
        for (let status = ""; status !== "impossible"; ) {
          status = guided.next(new Budget({ steps }));
          if (status === "solved") seen.add(String(network.solution()));
        }
        guided.close();
        longest = Math.max(longest, guided.failures);
        expect(seen).toEqual(expected);
        expect(new Set(search(network).found.map(String))).toEqual(expected);
      },
    ),
    { ...run, numRuns: 12 },
  );
  expect(longest).toBeGreaterThan(2000);
});

test.each(["fastest", "plain"] as const)("distinct rows and dropped rows, in parts, on the %s kernel", (kernel) => {
  fc.assert(
    fc.property(problems(6), fc.integer({ min: 1, max: 9 }), (problem, steps) => {
      const { tables } = problem;
      const rowOf = (values: number[], t: number) =>
        tables[t].rows.findIndex((row) => row.every((x, i) => x === values[tables[t].scope[i]]));
      const expected = bruteForce(problem).filter((values) => {
        const rows = tables.map((_, t) => rowOf(values, t));
        return new Set(rows).size === rows.length && rows[0] !== 1;
      });
      const dropRow = {
        revise: (network: TableNetwork) => tables.length === 0 || network.keepRows(0, (row) => row !== 1),
      };
      const network = build(problem, {
        kernel,
        rules: [distinctRows(100, (t, row) => (t < tables.length ? row : -1)), dropRow],
      });
      const found: number[][] = [];
      const parts: Part[] = [WHOLE];
      while (parts.length > 0) {
        const options = { parts: parts.splice(-steps), budget: new Budget({ steps }) };
        parts.push(...enumerate(network, () => found.push(network.solution()), options).remaining);
      }
      expect(sorted(found)).toEqual(sorted(expected));
    }),
    run,
  );
});

test("a workspace serves one network after another", () => {
  const workspace = new TableWorkspace();
  const less = workspace.share(
    relation(2, [
      [0, 1],
      [0, 2],
      [1, 2],
    ]),
  );
  const chain = (length: number) =>
    new TableNetwork(
      {
        variableCount: length,
        valueCount: 3,
        tables: Array.from({ length: length - 1 }, (_, i) => ({ scope: [i, i + 1], relation: less })),
      },
      { workspace },
    );
  const first = chain(4);
  expect(solve(first, () => 0).status).toBe("impossible");
  expect(solve(chain(3), (network) => network.solution())).toMatchObject({ solution: [0, 1, 2] });
  expect(() => first.propagate()).toThrow(/workspace/);
});

test("a bad problem is named", () => {
  const tables = [{ scope: [0], relation: relation(1, [[7]]) }];
  expect(() => new TableNetwork({ variableCount: 1, valueCount: 3, tables })).toThrow(/value 7/);
  expect(() => new TableNetwork({ variableCount: 2, valueCount: 8, tables })).toThrow(/variable 1 is in no table/);
});
