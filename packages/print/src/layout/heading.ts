// What stands above a grid: the title, name lines and notes.
import type { Canvas } from "../page.js";
import { Path } from "../path.js";
import { Paragraph } from "../text/paragraph.js";
import { type Band, paragraphBand, shortened, space, stack } from "./band.js";
import type { Sheet } from "./sheet.js";

interface Heading {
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
  // A title gives up a little of its size to keep a short subtitle on its line.
  const [titleWidth, subtitleWidth] = [
    typesetter.line(heading.title, true).width,
    typesetter.line(heading.subtitle).width,
  ];
  const least = Math.max(sheet.least.type, type.title * 0.72);
  const beside = (width - (subtitleWidth + 2.01) * type.note) / titleWidth;
  const titleSize = clamp(subtitleWidth > 0 && beside >= least ? beside : width / titleWidth, least, type.title);
  const title = limited(heading.title, titleSize, 3, true);
  const aside = asideBand(sheet, heading, titleSize);
  const bands = heading.nameLines ? [nameLines(sheet, rightToLeft)] : [];
  bands.push(...(aside ? [aside, title] : [title, limited(heading.subtitle, type.note, 2, false)]), rule(sheet));
  const written = notes.filter((note) => note.trim() !== "");
  const body = stack(
    written.map((note) => paragraphBand(new Paragraph(typesetter, note), type.note, width, rightToLeft)),
  );
  const fits = body.height <= sheet.height / 6;
  return {
    ...stack([...bands, fits ? body : space(0), space(type.note)]),
    overflow: overflow.concat(fits ? [] : written),
  };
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
