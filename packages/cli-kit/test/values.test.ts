import { InputError } from "@gridwright/lexicon";
import { expect, it } from "vitest";
import { commaList, integer, oneOf, parseValue, percent, positiveNumber, size } from "../src/index.js";

it("parses numbers within their ranges", () => {
  expect([integer(1, 9)("9"), integer(-5)("-5"), positiveNumber("0.5")]).toEqual([9, -5, 0.5]);
  for (const text of ["", "0", "10", "1.5", "0x3", "3a"]) expect(() => integer(1, 9)(text)).toThrow("from 1 to 9");
  for (const text of ["", "0", "-1", "1.2.3", "1e999", "NaN"]) expect(() => positiveNumber(text)).toThrow("above 0");
  expect(() => integer()("9".repeat(20))).toThrow("from 0 to");
});

it("parses sizes", () => {
  for (const text of ["15x11", "15X11", "15×11", "15, 11"]) expect(size()(text)).toEqual({ width: 15, height: 11 });
  expect(size()("7")).toEqual({ width: 7, height: 7 });
  expect(() => size()("7x")).toThrow("WIDTHxHEIGHT");
  expect(() => size(2)("101x5")).toThrow("2x2 to 100x100");
});

it("parses lists, which replace a default and add to an earlier use", () => {
  const parse = commaList(oneOf(["N", "SE"]));
  expect(parse("se", parse("n, SE,", ["default"]))).toEqual(["N", "SE", "SE"]);
  expect(() => parse("N,X")).toThrow("Choose from N, SE");
  expect(() => parse(",")).toThrow("one or more");
});

it("names a bad value outside commander too", () => {
  expect(() => parseValue("sum", "x", integer(1, 45))).toThrow(
    new InputError("sum 'x' is invalid. Give a whole number from 1 to 45."),
  );
});

it("shows a small share with two digits, and never rounds up to the whole", () => {
  expect([0, 1e-12, 0.000312, 0.0567, 0.5, 0.9999, 1].map(percent).join(" ")).toBe("0% 0% 0.031% 5.6% 50% 99% 100%");
});
