import type { Canvas } from "../page.js";
import { Path } from "../path.js";
import type { Line } from "../text/typesetter.js";
import type { Band } from "./band.js";
import type { Sheet } from "./sheet.js";

/** The space between words, in ems. */
const WORD_GAP = 1.8;

/** A box of words in centred lines. Nothing is returned if a word is too wide or the box would crowd the page. */
export function wordBankBand(sheet: Sheet, texts: readonly string[], rightToLeft: boolean): Band | undefined {
  const size = sheet.type.note;
  const [pad, pitch] = [size * 0.6, size * 1.5];
  const room = sheet.width / size - 2;
  const words = texts.map((text) => sheet.typesetter.line(text));
  let lines = wrapWords(words, room);
  const height = (lines.length + 1) * pitch + 2 * pad;
  if (words.some((word) => word.width > room) || height > sheet.height / 4) return undefined;
  // Narrowing the lines for as long as that adds none leaves no stray word on the last.
  for (let width = room; width > 0 && wrapWords(words, width).length === lines.length; width -= 1) {
    lines = wrapWords(words, width);
  }
  const at = (top: number) => (canvas: Canvas) => {
    const box = { x: 0.4, y: top, width: sheet.width - 0.8, height };
    const middle = (line: number): number => top + pad + (line + 0.5) * pitch;
    canvas.shape(new Path().rectangle(box), { stroke: 0, lineWidth: 0.8 });
    canvas.centered(sheet.labels.wordBank, sheet.width / 2, middle(0), { size, bold: true, maxWidth: room * size });
    lines.forEach((line, index) => {
      let x = (sheet.width - widthOf(line) * size) / 2;
      for (const word of rightToLeft ? line.toReversed() : line) {
        x += canvas.text(word, x, middle(index + 1) + size * 0.33, { size }) + WORD_GAP * size;
      }
    });
  };
  return { height, at };
}

function widthOf(words: readonly Line[]): number {
  return words.reduce((sum, word) => sum + word.width + WORD_GAP, -WORD_GAP);
}

function wrapWords(words: readonly Line[], width: number): Line[][] {
  const lines: Line[][] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && widthOf([...last, word]) <= width) last.push(word);
    else lines.push([word]);
  }
  return lines;
}
