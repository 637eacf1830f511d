import { InputError } from "@gridwright/lexicon";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parseQuery } from "../src/query.js";

const SAMPLE = "sum=15 len=3 with=1,2 without=9 elems=[[1],[2,3]] check=1,5,9";

it("a damaged query gives whole numbers or an InputError", () => {
  const damaged = fc
    .tuple(fc.nat(SAMPLE.length), fc.nat(SAMPLE.length), fc.string({ unit: "binary", maxLength: 3 }))
    .map(([from, to, text]) => SAMPLE.slice(0, from) + text + SAMPLE.slice(to));
  const property = fc.property(fc.oneof(damaged, fc.string()), (text) => {
    try {
      expect(Object.values(parseQuery(text, {})).flat(2).every(Number.isSafeInteger)).toBe(true);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
