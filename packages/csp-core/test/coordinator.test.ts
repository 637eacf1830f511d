import fc from "fast-check";
import { expect, test } from "vitest";
import {
  allDifferent,
  Coordinator,
  enumerate,
  type Frontier,
  Network,
  type Part,
  Random,
  runSlice,
} from "../src/index.js";

/** A runner that lists permutations of five, answering after a random number of turns of the promise queue. */
function runner(capacity: number, steps: number, random: Random) {
  const network = new Network();
  network.post(allDifferent([0, 1, 2, 3, 4].map(() => network.addVariable(5))));
  return {
    capacity,
    async run(parts: readonly Part[]) {
      for (let turns = random.int(9); turns > 0; turns--) await null;
      const found: string[] = [];
      const result = runSlice({ parts, steps, solutions: 3 }, (options) =>
        enumerate(network, () => found.push(network.solution().join("")), options),
      );
      return { ...result, found };
    },
  };
}

test("runners share a search exactly, however often it is stopped and resumed", async () => {
  const capacities = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(capacities, fc.integer({ min: 1, max: 30 }), fc.nat(), async (sizes, steps, seed) => {
      const random = new Random(seed);
      const found: string[] = [];
      let frontier: Frontier | undefined;
      while (frontier === undefined || frontier.parts.length > 0) {
        const coordinator = new Coordinator(structuredClone(frontier));
        await coordinator.run(
          sizes.map((size) => runner(size, steps, random)),
          {
            onResult: (result) => void found.push(...result.found),
            proceed: () => random.chance(0.9),
          },
        );
        frontier = coordinator.frontier;
        expect(frontier.count).toBe(found.length);
      }
      expect([found.length, new Set(found).size]).toEqual([120, 120]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a runner's error ends the run and loses no work", async () => {
  const coordinator = new Coordinator();
  await expect(coordinator.run([{ capacity: 1, run: () => Promise.reject(new Error("gone")) }])).rejects.toThrow(
    "gone",
  );
  await coordinator.run([runner(1, 50, new Random())]);
  expect(coordinator.frontier).toEqual({ count: 120, parts: [] });
});

test("a runner that holds all the work is hurried when another is idle", async () => {
  const [idle, inner] = [runner(1, 5, new Random()), runner(1, 5, new Random())];
  let release = () => {};
  const hoarder = {
    capacity: 1,
    async run(parts: readonly Part[]) {
      await new Promise<void>((resolve) => {
        release = resolve;
      });
      return inner.run(parts);
    },
    hurry: () => release(),
  };
  const coordinator = new Coordinator();
  await coordinator.run([hoarder, idle]);
  expect(coordinator.frontier).toEqual({ count: 120, parts: [] });
});
