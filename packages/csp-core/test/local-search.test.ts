import fc from "fast-check";
import { expect, test } from "vitest";
import { anneal, Budget, exp, ln, Random, ruinAndRecreate } from "../src/index.js";

test("ln and exp agree with the platform's", () => {
  fc.assert(
    fc.property(fc.double({ min: Number.MIN_VALUE, max: Number.MAX_VALUE, noNaN: true }), (x) => {
      expect(ln(x)).toBeCloseTo(Math.log(x), 10);
    }),
    { seed: 1 },
  );
  fc.assert(
    fc.property(fc.double({ min: -700, max: 700, noNaN: true }), (x) => {
      expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 10);
    }),
    { seed: 1 },
  );
  expect([ln(0), ln(1), exp(0), exp(-Infinity)]).toEqual([-Infinity, 0, 1, 0]);
});

test("the generator is SFC32, as computed in exact arithmetic", () => {
  const word = (x: bigint) => BigInt.asUintN(32, x);
  let [a, b, c, counter] = [0x9e3779b9n, 42n, 0n, 1n];
  const expected = Array.from({ length: 115 }, () => {
    const result = word(a + b + counter++);
    [a, b, c] = [b ^ (b >> 9n), word(c + (c << 3n)), word(((c << 21n) | (c >> 11n)) + result)];
    return Number(result);
  }).slice(15);
  const random = new Random(42);
  expect(expected.map(() => random.uint32())).toEqual(expected);
});

test("shuffling reaches every order about equally often", () => {
  const random = new Random(1);
  const counts = new Map<string, number>();
  for (let i = 0; i < 6000; i++) {
    const order = random.shuffle([1, 2, 3]).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test("a child budget spends its parent's steps", () => {
  const parent = new Budget({ steps: 5 });
  const spendAll = (budget: Budget) => {
    while (budget.spend());
    return budget.steps;
  };
  expect([spendAll(parent.within({ steps: 3 })), spendAll(parent.within({ steps: 3 }))]).toEqual([3, 2]);
  expect(parent.exhausted).toBe(true);
});

/** A walk along a line whose start is a local minimum. */
function walker() {
  const heights = [1, 2, 3, 2, 0];
  let [at, before] = [0, 0];
  return {
    cost: () => heights[at],
    move(random: Random) {
      before = at;
      at += random.pick([-1, 1]);
      return at in heights;
    },
    undo() {
      at = before;
    },
  };
}

test("annealing leaves a local minimum that descent cannot", () => {
  const options = { steps: 2000, random: new Random(1), target: 0 };
  expect(anneal(walker(), { ...options, temperature: [0, 0] })).toEqual({ best: 1, steps: 2000 });
  expect(anneal(walker(), { ...options, temperature: [2, 0.1] }).best).toBe(0);
});

test("ruin-and-recreate sorts a list, and reports each best state", () => {
  let items = new Random(5).shuffle([...Array(8).keys()]);
  let [before, best, taken] = [items, items, 0];
  const state = {
    cost: () => items.reduce((sum, item, i) => sum + items.slice(i).filter((later) => later < item).length, 0),
    ruin(random: Random) {
      [before, taken] = [items, random.pick(items)];
      items = items.filter((item) => item !== taken);
    },
    recreate(random: Random) {
      items = items.toSpliced(random.int(8), 0, taken);
      return true;
    },
    undo() {
      items = before;
    },
    keepBest() {
      best = items;
    },
  };
  ruinAndRecreate(state, { steps: 3000, temperature: [1, 0.05], random: new Random(1) });
  expect(best).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});
