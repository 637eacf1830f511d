// What stands above and below a grid across the whole page: the title, name lines, notes and word bank.
import type { Canvas, Drawing } from "../page.js";
import { Path } from "../path.js";
import { Paragraph } from "../text/paragraph.js";
import { LEADING, write } from "./rows.js";
import type { Sheet } from "./sheet.js";

/** Something of a known height that is drawn across the page. */
export interface Band {
  readonly height: number;
  at(top: number): Drawing;
}

export function space(height: number): Band {
  return { height, at: () => () => {} };
}

export function stack(bands: readonly Band[]): Band {
  const at = (top: number) => (canvas: Canvas) => {
    let y = top;
    for (const band of bands) {
      band.at(y)(canvas);
      y += band.height;
    }
  };
  return { height: bands.reduce((sum, band) => sum + band.height, 0), at };
}

export function paragraphBand(paragraph: Paragraph, size: number, width: number, rightToLeft: boolean, x = 0): Band {
  const lines = paragraph.wrap(width / size);
  const at = (top: number) => (canvas: Canvas) => {
    for (const [index, span] of lines.entries()) {
      write(canvas, { x, top: top + index * size * LEADING, width, rightToLeft }, paragraph, span, 0, size);
    }
  };
  return { height: lines.length * size * LEADING, at };
}

/** The start of a text, with an ellipsis if it does not fit in so many lines of a width in ems. */
export function shortened(sheet: Sheet, text: string, width: number, lines: number, bold = false): Paragraph {
  const paragraph = new Paragraph(sheet.typesetter, text, bold);
  if (paragraph.wrap(width).length <= lines) return paragraph;
  const { end } = paragraph.wrap(width - 1.1)[lines - 1];
  return new Paragraph(sheet.typesetter, `${paragraph.text.slice(0, end)}…`, bold);
}

export interface Heading {
  readonly title: string;
  readonly subtitle: string;
  readonly nameLines: boolean;
  readonly rightToLeft: boolean;
}

/** The top of a page, and the texts that were too long for it, which must be printed somewhere else. */
export function headingBand(sheet: Sheet, heading: Heading, notes: readonly string[]): Band & { overflow: string[] } {
  const { width, type, typesetter } = sheet;
  const { rightToLeft } = heading;
  const overflow: string[] = [];
  const limited = (text: string, size: number, lines: number, bold: boolean): Band => {
    const paragraph = shortened(sheet, text, width / size, lines, bold);
    if (paragraph.text !== new Paragraph(typesetter, text, bold).text) overflow.push(text);
    return paragraphBand(paragraph, size, width, rightToLeft);
  };
  const titleSize = clamp(width / typesetter.line(heading.title, true).width, type.title * 0.72, type.title);
  const title = limited(heading.title, titleSize, 3, true);
  const aside = asideBand(sheet, heading, titleSize);
  const bands = heading.nameLines ? [nameLines(sheet, rightToLeft)] : [];
  bands.push(...(aside ? [aside, title] : [title, limited(heading.subtitle, type.note, 2, false)]), rule(sheet));
  const written = notes.filter((note) => note.trim() !== "");
  const body = stack(
    written.map((note) => paragraphBand(new Paragraph(typesetter, note), type.note, width, rightToLeft)),
  );
  if (body.height > sheet.height / 6) overflow.push(...written);
  else if (body.height > 0) bands.push(body);
  return { ...stack([...bands, space(type.note)]), overflow };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The subtitle at the far end of the title's line, if there is room for it. */
function asideBand({ width, type, typesetter }: Sheet, heading: Heading, titleSize: number): Band | undefined {
  const line = typesetter.line(heading.subtitle);
  const title = typesetter.line(heading.title, true);
  if (title.width === 0 || (line.width + 2) * type.note + title.width * titleSize > width) return undefined;
  const [x, align] = heading.rightToLeft ? ([0, "left"] as const) : ([width, "right"] as const);
  return {
    height: 0,
    at: (top) => (canvas) => canvas.text(line, x, top + titleSize * 0.92, { size: type.note, align }),
  };
}

function rule({ width, type }: Sheet): Band {
  const at = (top: number) => (canvas: Canvas) => {
    canvas.shape(new Path().line(0.5, top + 2, width - 0.5, top + 2), { stroke: 0, lineWidth: 1 });
  };
  return { height: 2 + type.note * 0.6, at };
}

function nameLines({ width, type, labels }: Sheet, rightToLeft: boolean): Band {
  const size = type.note;
  const x = (along: number): number => (rightToLeft ? width - along : along);
  const at = (top: number) => (canvas: Canvas) => {
    const y = top + size * 1.4;
    const blank = (label: string, from: number, to: number): void => {
      if (label === "") return;
      const used = canvas.text(label, x(from), y, {
        size,
        maxWidth: (to - from) / 2,
        align: rightToLeft ? "right" : "left",
      });
      canvas.shape(new Path().line(x(from + used + size / 2), y + 1, x(to), y + 1), { stroke: 0, lineWidth: 0.5 });
    };
    blank(labels.name, 0, width * 0.6);
    blank(labels.date, width * 0.64, width);
  };
  return { height: size * 1.4 + 16, at };
}

/** A box of words in centred lines. Nothing is returned if a word is too wide or the box would crowd the page. */
export function wordBankBand(sheet: Sheet, words: readonly string[], rightToLeft: boolean): Band | undefined {
  const size = sheet.type.note;
  const [gap, pad, pitch] = [size * 1.8, size * 0.8, size * 1.5];
  const room = sheet.width - 2 * pad;
  const lines: { words: string[]; width: number }[] = [];
  for (const word of words) {
    const width = sheet.typesetter.line(word).width * size;
    if (width > room) return undefined;
    const last = lines.at(-1);
    if (last && last.width + gap + width <= room)
      Object.assign(last, { width: last.width + gap + width }).words.push(word);
    else lines.push({ words: [word], width });
  }
  const height = (lines.length + 1) * pitch + pad * 1.4;
  if (height > sheet.height / 4) return undefined;
  const at = (top: number) => (canvas: Canvas) => {
    const box = { x: 0.4, y: top, width: sheet.width - 0.8, height };
    canvas.shape(new Path().rectangle(box), { stroke: 0, lineWidth: 0.8 });
    const middle = (line: number): number => top + pad * 0.7 + (line + 0.5) * pitch;
    canvas.centered(sheet.labels.wordBank, sheet.width / 2, middle(0), { size, bold: true, maxWidth: room });
    lines.forEach((line, index) => {
      let x = (sheet.width - line.width) / 2;
      for (const word of rightToLeft ? line.words.toReversed() : line.words) {
        x += canvas.text(word, x, middle(index + 1) + size * 0.365, { size }) + gap;
      }
    });
  };
  return { height, at };
}
