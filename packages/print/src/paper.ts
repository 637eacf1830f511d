import { InputError } from "@gridwright/lexicon";

export const PAPERS = ["a4", "letter", "6x9"] as const;
export type Paper = (typeof PAPERS)[number];

/** A paper by name, or its width and height, as in "8.5x11in" or "148x210mm". */
export type PaperSize = Paper | "a5" | "b5" | "legal" | `${number}x${number}${"in" | "mm" | "cm"}`;

/** The size of a finished page, in points. */
export interface Trim {
  readonly width: number;
  readonly height: number;
}

const NAMED = new Map([
  ["a4", "210x297mm"],
  ["a5", "148x210mm"],
  ["b5", "176x250mm"],
  ["letter", "8.5x11in"],
  ["legal", "8.5x14in"],
]);
const POINTS: Readonly<Record<string, number>> = { in: 72, mm: 72 / 25.4, cm: 72 / 2.54 };
const [SHORTEST, LONGEST] = [100 * POINTS.mm, 48 * POINTS.in];

/** A size without a unit is in inches, as "6x9" is. */
export function trimOf(paper: string): Trim {
  const text = `${paper}`.toLowerCase().replace(/\s/g, "");
  const match = /^(\d*\.?\d+)(?:in|mm|cm)?[x×](\d*\.?\d+)(in|mm|cm)?$/.exec(NAMED.get(text) ?? text);
  if (!match) {
    const ways = `${PAPERS.join(", ")}, a5, b5, legal or a size such as 7x10in or 148x210mm`;
    throw new InputError(`the paper must be ${ways}, not "${paper}"`);
  }
  const sides = [match[1], match[2]].map((side) => Number(side) * POINTS[match[3] ?? "in"]);
  if (sides.some((side) => side < SHORTEST || side > LONGEST)) {
    const advice = match[3] ? "" : "; for millimetres, end it with mm";
    throw new InputError(`each side of the paper must be from 100 mm to 48 inches, and "${paper}" is not${advice}`);
  }
  const [width, height] = sides.map((side) => Math.round(side * 100) / 100);
  return { width, height };
}
