import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { candidates, combinations, fitsQuery, parseKakuro, sequences } from "../src/index.js";
import { SMALL } from "./checker.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const ordersOf = (length: number): number[][] =>
  length === 0
    ? [[]]
    : ordersOf(length - 1).flatMap((start) => DIGITS.filter((d) => !start.includes(d)).map((d) => [...start, d]));
const ORDERS = [0, 1, 2, 3, 4, 5].map(ordersOf);
const total = (digits: number[]) => digits.reduce((a, b) => a + b, 0);

describe("combinations", () => {
  it("lists sets in order, with the digits that can and must appear", () => {
    const found = combinations({ sum: 12, length: 4 });
    expect(found.sets.map((set) => set.join(""))).toEqual(["1236", "1245"]);
    expect(found).toMatchObject({ digits: [1, 2, 3, 4, 5, 6], required: [1, 2] });
    expect(combinations().sets).toHaveLength(511);
    expect(combinations({ sum: 6 }).sets).toEqual([[6], [1, 5], [2, 4], [1, 2, 3]]);
  });

  it("agrees with a filter over every sequence", () => {
    const query = fc.record({
      length: fc.integer({ min: 1, max: 5 }),
      mean: fc.option(fc.integer({ min: 25, max: 75 }), { nil: undefined }),
      with: fc.subarray(DIGITS, { maxLength: 1 }),
      without: fc.subarray(DIGITS, { maxLength: 2 }),
      cells: fc.array(fc.subarray(DIGITS), { minLength: 5, maxLength: 5 }),
    });
    const property = fc.property(query, ({ mean, ...drawn }) => {
      const q = {
        ...drawn,
        sum: mean && Math.round((mean * drawn.length) / 10),
        cells: drawn.cells.slice(0, drawn.length),
      };
      const wanted = ORDERS[q.length].filter(
        (order) =>
          total(order) === (q.sum ?? total(order)) &&
          q.with.every((digit) => order.includes(digit)) &&
          !q.without.some((digit) => order.includes(digit)) &&
          q.cells.every((allowed, at) => allowed.length === 0 || allowed.includes(order[at])),
      );
      const found = combinations(q);
      expect([...sequences(q)].join(" ")).toBe(wanted.join(" "));
      expect(found.sets.map(String)).toEqual([...new Set(wanted.map((order) => String(order.toSorted())))].sort());
      expect(found.reason === undefined).toBe(wanted.length > 0);
      if (wanted.length === 0) return;
      expect(found.cells).toEqual(
        q.cells.map((_, at) => DIGITS.filter((d) => wanted.some((order) => order[at] === d))),
      );
      expect(fitsQuery(wanted[0], q)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("checks one sequence", () => {
    expect(fitsQuery([9, 1, 5], { sum: 15, length: 3 })).toBe(true);
    expect(fitsQuery([5, 5, 5], { sum: 15 })).toBe(false);
    expect(fitsQuery([9, 1, 5], { sum: 15, cells: [[1]] })).toBe(false);
    expect(fitsQuery([10, 5], { sum: 15 })).toBe(false);
  });

  it.each([
    [{ sum: 25, length: 3 }, "3 different digits add up to 6-24"],
    [{ sum: 46 }, "different digits add up to 1-45"],
    [{ length: 10 }, "a run holds 1-9 different digits"],
    [{ with: [3], without: [3] }, "3 cannot be both required and banned"],
    [{ sum: 7, with: [9] }, "the required digits already add up to 9"],
    [{ length: 1, cells: [[1], [2]] }, "2 positions are limited, but the run has only 1"],
    [{ sum: 4, length: 2, cells: [[2]] }, "fit no order of 1+3"],
    [{ sum: 5, length: 2, without: [1, 2] }, "allow only 1+4 and 2+3"],
  ])("says why %j is impossible", (query, reason) => {
    expect(combinations(query)).toMatchObject({ sets: [], reason: expect.stringContaining(reason) });
  });

  it("names a bad value", () => {
    expect(() => combinations({ with: [0] })).toThrow("with must hold digits from 1 to 9, not 0");
    expect(() => sequences({ sum: 1.5 })).toThrow("sum must be a whole number, not 1.5");
  });
});

it("gives candidates after one pass, around written digits", () => {
  const shown = (text: string) =>
    candidates(parseKakuro(text))
      .map((digits) => digits.join(""))
      .filter(Boolean);
  expect(shown(SMALL)).toEqual(["12", "45678", "12", "456789", "13", "4", "13"]);
  expect(shown(SMALL.replace("\\5 _", "\\5 4"))).toEqual(["12", "8", "12", "89", "13", "4", "1"]);
});
