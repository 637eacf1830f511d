import { answerCells, type CellOptions, printable } from "@gridwright/lexicon";

/** Whether a text is made of letters, digits and emoji, with nothing that could be a mark of a picture. */
export function isLetters(text: string): boolean {
  if (/^[ -~]*$/.test(text)) return /^[A-Za-z0-9]+$/.test(text);
  return /^[\p{L}\p{N}\p{Extended_Pictographic}][\p{L}\p{M}\p{N}\p{So}\p{Sk}\u200c\u200d]*$/u.test(text);
}

/** What a cell may be read as: "C/B" is C or B, but "1/2" is only itself. */
export function readingsOf(value: string): string[] {
  return /^[\p{L}\p{M}]+(?:\/[\p{L}\p{M}]+)+$/u.test(value) ? value.split("/") : [value];
}

/** A cell's content as word lists spell it. A symbol, or a rebus such as "1/2", is kept. */
export function spell(text: string, options: CellOptions = {}): string {
  const compact = text.replace(/\s+/g, "");
  const spelled = (reading: string): string =>
    (isLetters(reading) && answerCells(reading, options).join("")) || printable(reading.toUpperCase());
  return readingsOf(compact).map(spelled).join("/");
}
