import type { Canvas } from "../page.js";
import { Path } from "../path.js";
import { alphabetical, type CodeKey } from "../puzzles/content.js";
import type { Band } from "./band.js";
import type { Format, Sheet } from "./sheet.js";

const BOXES_ACROSS = 13;

function measures({ width, type }: Format, letters: number): { box: number; pitch: number; height: number } {
  const box = Math.min(type.note * 2.5, (width - 1) / BOXES_ACROSS);
  const pitch = box + type.note * 1.45;
  return { box, pitch, height: Math.ceil(letters / BOXES_ACROSS) * pitch + type.note * 1.9 };
}

export const codeKeyHeight = (format: Format): number => measures(format, 26).height;

/** A numbered box for each letter of a codeword, and under them the alphabet, to cross off. */
export function codeKeyBand(sheet: Sheet, key: CodeKey): Band {
  const size = sheet.type.note;
  const { box, pitch, height } = measures(sheet, key.length);
  const span = box * BOXES_ACROSS;
  const left = (sheet.width - span) / 2;
  const at = (top: number) => (canvas: Canvas) => {
    const lines = new Path();
    key.forEach(({ number, letter, given }, index) => {
      const x = left + (index % BOXES_ACROSS) * box;
      const y = top + Math.floor(index / BOXES_ACROSS) * pitch + size * 1.05;
      lines.rectangle({ x, y, width: box, height: box });
      canvas.text(`${number}`, x + box / 2, y - size * 0.3, { size, align: "center", maxWidth: box * 0.9 });
      if (given) canvas.centered(letter, x + box / 2, y + box / 2, { size: box * 0.66, maxWidth: box * 0.9 });
    });
    const given = new Set(key.filter((each) => each.given).map(({ letter }) => letter));
    const step = span / key.length;
    const y = top + height - size * 0.7;
    const letters = given.size < key.length ? key.map(({ letter }) => letter) : [];
    alphabetical(letters, sheet.lang).forEach((letter, index) => {
      const x = left + (index + 0.5) * step;
      canvas.centered(letter, x, y, { size, maxWidth: step, fill: given.has(letter) ? 0.55 : 0 });
      if (given.has(letter)) lines.line(x - size * 0.38, y, x + size * 0.38, y);
    });
    canvas.shape(lines, { stroke: 0, lineWidth: 0.75 });
  };
  return { height, at };
}
