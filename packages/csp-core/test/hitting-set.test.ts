import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget, bitCount, smallestHittingSet } from "../src/index.js";

test("it hits every set with as few elements as the best of all choices", () => {
  const sets = fc.array(fc.uniqueArray(fc.nat(8), { minLength: 1, maxLength: 4 }), { maxLength: 12 });
  fc.assert(
    fc.property(sets, (all) => {
      const chosen = smallestHittingSet(all);
      const hitting = [...Array(512).keys()].filter((bits) => all.every((set) => set.some((one) => (bits >> one) & 1)));
      expect(all.every((set) => set.some((one) => chosen.includes(one)))).toBe(true);
      expect(chosen.length).toBe(Math.min(...hitting.map(bitCount)));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a spent budget gives no answer", () => {
  expect(
    smallestHittingSet(
      [
        [0, 1],
        [1, 2],
        [0, 2],
      ],
      new Budget({ steps: 1 }),
    ),
  ).toBeUndefined();
});
