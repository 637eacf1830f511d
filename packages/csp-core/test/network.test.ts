import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  allDifferent,
  arc,
  Budget,
  enumerate,
  failureWeighted,
  fewestCandidates,
  mostCrossings,
  Network,
  type NetworkOptions,
  type Part,
  Random,
  relation,
  shuffledValues,
  solve,
  table,
  WHOLE,
} from "../src/index.js";
import { assignments, bruteForce, type Problem, problems, sorted } from "./problems.js";

const run = { seed: 1, numRuns: 150 };
const strategies = fc.record({
  variableOrder: fc.constantFrom(fewestCandidates, mostCrossings, failureWeighted),
  valueOrder: fc.constantFrom(undefined, shuffledValues(new Random(3)), (values: number[]) => void values.splice(1)),
  propagation: fc.constantFrom("arc" as const, "forward" as const),
});

function build({ sizes, tables }: Problem, options?: NetworkOptions) {
  const network = new Network(options);
  for (const size of sizes) network.addVariable(size);
  tables.forEach(({ scope, rows }, i) => {
    const asArc = scope.length === 2 && i % 2 === 0;
    if (asArc) network.post(arc(scope[0], scope[1], (a, b) => rows.some((row) => row[0] === a && row[1] === b)));
    else network.post(table(scope, relation(scope.length, rows)));
  });
  return network;
}

function queens(n: number, options?: NetworkOptions) {
  const network = new Network(options);
  const columns = Array.from({ length: n }, () => network.addVariable(n));
  network.post(allDifferent(columns));
  for (const a of columns) for (let b = 0; b < a; b++) network.post(arc(a, b, (x, y) => Math.abs(x - y) !== a - b));
  return network;
}

describe("against brute force", () => {
  test("every strategy enumerates exactly the solutions", () => {
    fc.assert(
      fc.property(problems(40), strategies, (problem, options) => {
        const found: number[][] = [];
        const result = enumerate(build(problem, options), (network) => found.push(network.solution()));
        expect(sorted(found)).toEqual(sorted(bruteForce(problem)));
        expect(result).toMatchObject({
          status: found.length ? "solved" : "impossible",
          count: found.length,
          remaining: [],
        });
      }),
      run,
    );
  });

  test("restarts find a solution exactly when there is one", () => {
    fc.assert(
      fc.property(problems(40), strategies, (problem, options) => {
        const all = sorted(bruteForce(problem));
        const outcome = solve(build(problem, options), (network) => network.solution(), {
          restarts: { first: 1, growth: 1.3 },
        });
        if (outcome.status === "solved") expect(all).toContain(String(outcome.solution));
        else expect([outcome.status, all]).toEqual(["impossible", []]);
      }),
      run,
    );
  });

  test("a search split again and again misses and repeats nothing", () => {
    fc.assert(
      fc.property(problems(8), strategies, fc.integer({ min: 1, max: 9 }), (problem, options, steps) => {
        const network = build(problem, options);
        const found: number[][] = [];
        const parts: Part[] = [WHOLE];
        const shareOf = (some) => some.reduce((sum, { share }) => sum + share, 0);
        while (parts.length > 0) {
          const taken = parts.splice(-steps);
          const { remaining } = enumerate(network, () => found.push(network.solution()), {
            parts: taken,
            budget: new Budget({ steps }),
          });
          expect(shareOf(remaining)).toBeLessThanOrEqual(shareOf(taken) + 1e-9);
          parts.push(...remaining);
        }
        expect(sorted(found)).toEqual(sorted(bruteForce(problem)));
      }),
      run,
    );
  });

  test("all-different", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 5 }), { maxLength: 5 }), (sizes) => {
        const network = new Network();
        network.post(allDifferent(sizes.map((size) => network.addVariable(size))));
        const expected = assignments(sizes).filter((values) => new Set(values).size === sizes.length);
        expect(enumerate(network, () => {}).count).toBe(expected.length);
      }),
      run,
    );
  });

  test("after AC-3, every value has a supporting row in each of its tables", () => {
    fc.assert(
      fc.property(problems(40), (problem) => {
        const network = build(problem);
        if (!network.propagate()) return;
        for (const { scope, rows } of problem.tables) {
          const live = rows.filter((row) => row.every((value, i) => network.has(scope[i], value)));
          for (const [i, variable] of scope.entries()) {
            expect(new Set(live.map((row) => row[i]))).toEqual(new Set(network.values(variable)));
          }
        }
      }),
      run,
    );
  });
});

describe("search control", () => {
  test("eight queens has 92 solutions, and the network can be searched again", () => {
    const network = queens(8);
    expect(enumerate(network, () => {}, { limit: 5 }).count).toBe(5);
    expect(enumerate(network, () => {}).count).toBe(92);
  });

  test("steps, failures, time and cancellation each end a search as out of budget", () => {
    const budgets = [{ steps: 3 }, { seconds: 0 }, { signal: AbortSignal.abort() }].map((limit) => new Budget(limit));
    for (const budget of budgets) expect(solve(queens(8), () => 0, { budget }).status).toBe("out-of-budget");
    expect(budgets.map((budget) => budget.interrupted)).toEqual([false, true, true]);
    expect(solve(queens(8), () => 0, { maxFailures: 2 })).toMatchObject({ status: "out-of-budget", failures: 2 });
  });

  test("a deep search needs no call stack", () => {
    let next = 0;
    const network = new Network({ variableOrder: () => (next < 50_000 ? next++ : -1) });
    for (let i = 0; i < 50_000; i++) network.addVariable(2);
    expect(solve(network, () => 0)).toMatchObject({ status: "solved", nodes: 50_001 });
  });

  test("misuse is named", () => {
    const network = queens(4);
    expect(() => network.save()).toThrow(/propagate/);
    expect(() => network.restore()).toThrow(/nothing saved/);
    expect(() => network.post(allDifferent([0, 9]))).toThrow(/variable 9/);
    expect(() => table([0, 0], relation(2, []))).toThrow(/different variables/);
  });
});
