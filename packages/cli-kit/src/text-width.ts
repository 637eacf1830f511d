import { graphemes } from "@gridwright/lexicon";
import { load } from "./lazy.js";
import { codeOf } from "./system-error.js";

/** Latin, Greek, Cyrillic, dashes, quotation marks and box drawing: one column for each code unit. */
const NARROW = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u0370-\u0482\u048a-\u052f\u2010-\u2027\u2500-\u25fc]*$/;

let measure: ((text: string) => number) | undefined;

function loadMeasure(): (text: string) => number {
  try {
    return load<typeof import("string-width")>("string-width").default;
  } catch (error) {
    // Before 20.19, Node cannot load an ES module synchronously. Only the alignment of wide characters suffers.
    if (codeOf(error) !== "ERR_REQUIRE_ESM") throw error;
    return (text) => graphemes(text).length;
  }
}

/** The columns that a text takes in a terminal: two for a full-width character, none for a combining mark. */
export function textWidth(text: string): number {
  if (NARROW.test(text)) return text.length;
  measure ??= loadMeasure();
  return measure(text);
}

/** Breaks a text into lines of at most `width` columns: at spaces, or within a word that is longer than a line. */
export function wrapText(text: string, width: number): string[] {
  const lines = [""];
  let used = 0;
  const add = (piece: string, gap: string): void => {
    const size = textWidth(piece);
    if (used > 0 && used + gap.length + size > width) {
      lines.push("");
      used = 0;
    }
    lines[lines.length - 1] += used > 0 ? gap + piece : piece;
    used += used > 0 ? gap.length + size : size;
  };
  for (const word of text.split(" ").filter(Boolean)) {
    const pieces = textWidth(word) > width ? graphemes(word) : [word];
    for (const [index, piece] of pieces.entries()) add(piece, index === 0 ? " " : "");
  }
  return lines;
}
