import { isRightToLeft } from "@gridwright/lexicon";
import bidiModule, { type Bidi } from "bidi-js";

// The package's types describe an ES module, and Node loads its CommonJS build.
const createBidi = bidiModule as unknown as () => Bidi;
let bidi: Bidi | undefined;

const MAY_REVERSE = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A stretch of text that runs one way, in the order in which it is read. */
interface DirectedRun {
  readonly text: string;
  readonly reversed: boolean;
}

/** Each code unit's level in Unicode's bidirectional algorithm, or nothing when all the text runs left to right. */
export function levelsOf(paragraph: string): Uint8Array | undefined {
  if (!MAY_REVERSE.test(paragraph)) return undefined;
  bidi ??= createBidi();
  return bidi.getEmbeddingLevels(paragraph, isRightToLeft(paragraph) ? "rtl" : "auto").levels;
}

/** A line's runs from left to right, with the brackets of reversed runs mirrored. */
export function visualRuns(text: string, levels: Uint8Array | undefined): DirectedRun[] {
  if (!levels) return [{ text, reversed: false }];
  const runs: { text: string; level: number }[] = [];
  for (let index = 0; index < text.length; index++) {
    const level = levels[index];
    const unit = level % 2 === 1 ? (bidi?.getMirroredCharacter(text[index]) ?? text[index]) : text[index];
    if (runs.at(-1)?.level === level) runs[runs.length - 1].text += unit;
    else runs.push({ text: unit, level });
  }
  // Rule L2: from the highest level down, reverse every stretch at that level or above.
  for (let level = runs.reduce((most, run) => Math.max(most, run.level), 0); level > 0; level--) {
    for (let start = 0, end = 0; start < runs.length; start = end + 1) {
      for (end = start; end < runs.length && runs[end].level >= level; ) end++;
      for (let low = start, high = end - 1; low < high; low++, high--)
        [runs[low], runs[high]] = [runs[high], runs[low]];
    }
  }
  return runs.map((run) => ({ text: run.text, reversed: run.level % 2 === 1 }));
}
