import { InputError, someOf } from "@gridwright/lexicon";
import { KDP } from "../kdp.js";
import type { Page } from "../page.js";
import type { Leaf } from "./leaf.js";
import type { Sheet } from "./sheet.js";

const ADVICE = "use a smaller grid or larger paper";

/**
 * Measures the type that each page really has, against what large print and KDP promise.
 * @returns a warning for each of large print's promises that is broken
 * @throws InputError for one of KDP's
 */
export function checkType(sheet: Sheet, pages: readonly Page[], leaves: readonly Leaf[], kdp: boolean): string[] {
  if (sheet.least.type === 0) return [];
  const small = pages.flatMap((page, index) => {
    const size = page.marks().reduce((least, mark) => Math.min(least, mark.kind === "text" ? mark.size : least), 99);
    return size < sheet.least.type - 0.005 ? { size, number: index + 1, title: leaves[index].chapters?.[0].title } : [];
  });
  if (small.length === 0) return [];
  const worst = small.reduce((least, each) => (each.size < least.size ? each : least));
  const points = Math.floor(worst.size * 10) / 10;
  if (kdp && worst.size < KDP.leastType - 0.005) {
    const place = `page ${worst.number}${worst.title ? ` (${worst.title})` : ""}`;
    throw new InputError(`KDP needs type of ${KDP.leastType} points or more, and ${place} has ${points}: ${ADVICE}`);
  }
  const numbers = small.map(({ number }) => number);
  const where = small.length > 1 ? `pages ${someOf(numbers, 5)} have` : `page ${worst.number} has`;
  return [`large print is ${sheet.least.type} points or more, but ${where} type as small as ${points}: ${ADVICE}`];
}
