// Lists as rows of type, which is the form in which they flow into columns.
import type { Canvas } from "../page.js";
import { Path } from "../path.js";
import type { Section } from "../puzzles/content.js";
import { Paragraph, type Span } from "../text/paragraph.js";
import type { Typesetter } from "../text/typesetter.js";

/** Where a row is drawn. */
export interface RowPlace {
  readonly x: number;
  readonly top: number;
  readonly width: number;
  readonly rightToLeft: boolean;
}

export interface Row {
  readonly height: number;
  /** Space above the row, except at the top of a column. */
  readonly gap: number;
  /** It stays in the same column as the next row. */
  readonly held: boolean;
  /** The heading to repeat if a page starts with this row. */
  readonly reminder?: readonly Row[] | undefined;
  draw(canvas: Canvas, place: RowPlace): void;
}

interface MeasuredItem {
  readonly label: Paragraph | undefined;
  readonly text: Paragraph;
}

/** A section whose text is measured, so that it can be tried in many sizes and widths. */
export interface List {
  readonly heading: Paragraph;
  readonly reminder: Paragraph;
  readonly items: readonly MeasuredItem[];
  /** The room for the numbers, in ems. */
  readonly gutter: number;
}

export const LEADING = 1.24;
/** The space between the items of a list, in ems. */
export const ITEM_GAP = 0.28;
const LABEL_GAP = 0.55;

/** An item with more lines than this may be split between columns. */
const MOST_HELD = 5;

export function measureLists(sections: readonly Section[], typesetter: Typesetter, continued: string): List[] {
  const digits = sections
    .flatMap((section) => section.items)
    .reduce((most, item) => Math.max(most, item.label?.match(/^\d+/)?.[0].length ?? 0), 0);
  const gutter = digits === 0 ? 0 : typesetter.line("0", true).width * digits + LABEL_GAP;
  return sections
    .filter((section) => section.items.length > 0)
    .map(({ heading, items }) => ({
      heading: new Paragraph(typesetter, heading, true),
      reminder: new Paragraph(typesetter, heading && continued ? `${heading} (${continued})` : heading, true),
      gutter,
      items: items.map(({ label, text }) => ({
        label: label === undefined ? undefined : new Paragraph(typesetter, label, true),
        text: new Paragraph(typesetter, text),
      })),
    }));
}

export function listRows(list: List, size: number, width: number): Row[] {
  return [...headingRows(list.heading, size, width), ...itemRows(list, size, width)];
}

export function itemRows(list: List, size: number, width: number): Row[] {
  const rows: Row[] = [];
  const reminder = headingRows(list.reminder, size, width);
  for (const item of list.items) {
    const lines = itemLines(item, list.gutter, size, width);
    lines.forEach((draw, index) => {
      const held = index < lines.length - 1 && (lines.length <= MOST_HELD || index === 0 || index === lines.length - 2);
      rows.push({ height: size * LEADING, gap: index === 0 ? size * ITEM_GAP : 0, held, reminder, draw });
    });
  }
  return rows;
}

export function headingRows(heading: Paragraph, textSize: number, width: number): Row[] {
  const size = textSize * 1.08;
  return heading.wrap(width / size).map((span, index, all) => {
    const last = index === all.length - 1;
    const draw: Row["draw"] = (canvas, place) => {
      write(canvas, place, heading, span, 0, size);
      const y = place.top + size * 1.3;
      if (last) canvas.shape(new Path().line(place.x, y, place.x + width, y), { stroke: 0, lineWidth: 0.6 });
    };
    return { height: size * (last ? 1.5 : LEADING), gap: index === 0 ? size : 0, held: true, draw };
  });
}

/** Numbers line up by their last digit. The longer label of a linked clue pushes its text along, or down. */
function itemLines({ label, text }: MeasuredItem, gutter: number, size: number, width: number): Row["draw"][] {
  const room = width / size - gutter;
  const line =
    (paragraph: Paragraph, span: Span, indent: number): Row["draw"] =>
    (canvas, place) =>
      write(canvas, place, paragraph, span, indent, size);
  const overhang = label ? Math.max(0, label.width + LABEL_GAP - gutter) : 0;
  if (label && overhang > 0.01 && overhang + text.widestWord > room) {
    const labelLines = label.wrap(width / size).map((span) => line(label, span, 0));
    return [...labelLines, ...text.wrap(room).map((span) => line(text, span, gutter))];
  }
  const lines = text.wrap(room, overhang).map((span, index) => line(text, span, gutter + (index === 0 ? overhang : 0)));
  if (!label) return lines;
  const number = line(label, { start: 0, end: label.text.length }, Math.max(0, gutter - LABEL_GAP - label.width));
  const first: Row["draw"] = (canvas, place) => {
    number(canvas, place);
    lines[0]?.(canvas, place);
  };
  return [first, ...lines.slice(1)];
}

/** Writes a line of a paragraph, `indent` ems in from the side of the column where reading starts. */
export function write(
  canvas: Canvas,
  { x, top, width, rightToLeft }: RowPlace,
  paragraph: Paragraph,
  span: Span,
  indent: number,
  size: number,
): void {
  const start = rightToLeft ? x + width - indent * size : x + indent * size;
  // Letters that were measured apart can come out a hair wider once they are kerned or joined.
  const maxWidth = width - indent * size;
  canvas.text(paragraph.line(span), start, top + size * 0.92, {
    size,
    maxWidth,
    align: rightToLeft ? "right" : "left",
  });
}
