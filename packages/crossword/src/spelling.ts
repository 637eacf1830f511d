import { answerCells, type CellOptions, printable } from "@gridwright/lexicon";

/** Whether a text is made of letters, digits and emoji, with nothing that could be a mark of a picture. */
export function isLetters(text: string): boolean {
  if (/^[ -~]*$/.test(text)) return /^[A-Za-z0-9]+$/.test(text);
  return /^[\p{L}\p{N}\p{Extended_Pictographic}][\p{L}\p{M}\p{N}\p{So}\p{Sk}\u200c\u200d]*$/u.test(text);
}

/** A cell's content as word lists spell it. A symbol, or a rebus such as "1/2", is kept. */
export function spell(text: string, options: CellOptions = {}): string {
  const compact = text.replace(/\s+/g, "");
  return (isLetters(compact) && answerCells(compact, options).join("")) || printable(compact.toUpperCase());
}
