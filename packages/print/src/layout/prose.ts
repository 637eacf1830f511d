// Pages of running text under a display heading.
import type { Drawing } from "../page.js";
import { Path } from "../path.js";
import { Paragraph } from "../text/paragraph.js";
import { type Band, shortened, space, stack } from "./band.js";
import { balance, type Column, flowDrawing, pour, released } from "./columns.js";
import type { Leaf } from "./leaf.js";
import { type Row, write } from "./rows.js";
import type { Sheet } from "./sheet.js";

/** Long lines need more space between them than clues do. */
const LEADING = 1.42;
/** The longest line that is easy to read, in ems. */
const MEASURE = 33;

export const proseSize = ({ type, largePrint }: Sheet): number => type.note * (largePrint ? 1 : 1.12);

export function proseColumn(sheet: Sheet): Column {
  const width = Math.min(sheet.width, MEASURE * proseSize(sheet));
  return { x: (sheet.width - width) / 2, top: 0, width };
}

/** Up to six centred lines of about one length, in type that shrinks from `size` so as to break no word. */
export function centeredBand(sheet: Sheet, text: string, size: number, bold = false): Band {
  const { width } = sheet;
  const whole = new Paragraph(sheet.typesetter, text, bold);
  const fitted = Math.max(sheet.type.note, Math.min(size, width / whole.widestWord, (width * 2.6) / whole.width));
  const paragraph = shortened(sheet, text, width / fitted, 6, bold);
  const count = paragraph.wrap(width / fitted).length;
  let measure = width / fitted;
  while (count > 1 && measure - 0.5 > paragraph.widestWord && paragraph.wrap(measure - 0.5).length === count) {
    measure -= 0.5;
  }
  const pitch = fitted * 1.18;
  const at: Band["at"] = (top) => (canvas) => {
    for (const [index, span] of paragraph.wrap(measure).entries()) {
      canvas.text(paragraph.line(span), width / 2, top + index * pitch + fitted * 0.9, {
        size: fitted,
        align: "center",
      });
    }
  };
  return { height: count * pitch, at };
}

/** A short centred rule, with `room` above and below it. */
export function ornament({ width }: Sheet, room: number): Band {
  const at: Band["at"] = (top) => (canvas) => {
    canvas.shape(new Path().line(width / 2 - 24, top + room, width / 2 + 24, top + room), {
      stroke: 0,
      lineWidth: 1.2,
    });
  };
  return { height: 2 * room, at };
}

/** The heading that opens a section, with a line under it if there is one. */
export function displayHeading(sheet: Sheet, title: string, line = ""): Band {
  const { type, height, largePrint } = sheet;
  return stack([
    space(largePrint ? 0 : height * 0.07),
    centeredBand(sheet, title, type.title * (largePrint ? 1.15 : 1.45), true),
    ornament(sheet, type.note),
    centeredBand(sheet, line, proseSize(sheet)),
    space(type.note * (line && !largePrint ? 3 : 1)),
  ]);
}

/** A paragraph for each line of a text. None leaves one line alone at the top or foot of a page. */
export function proseRows(sheet: Sheet, text: string, style: "text" | "heading" = "text"): Row[] {
  const isHeading = style === "heading";
  const size = proseSize(sheet) * (isHeading ? 1.15 : 1);
  return text.split(/[\r\n]+/).flatMap((each) => {
    const paragraph = new Paragraph(sheet.typesetter, each, isHeading);
    return paragraph.wrap(proseColumn(sheet).width / size).map(
      (span, index, { length }): Row => ({
        height: size * LEADING,
        gap: index === 0 ? size * (isHeading ? 1.2 : 0.55) : 0,
        held: (isHeading && index >= length - 2) || (length > 1 && (index === 0 || index === length - 2)),
        draw: (canvas, place) =>
          write(canvas, { ...place, rightToLeft: paragraph.rightToLeft }, paragraph, span, 0, size),
      }),
    );
  });
}

/** Rows under a heading, for as many pages as they take. */
export function flowed(sheet: Sheet, title: string, heading: Band, rows: readonly Row[], across: Column[]): Leaf[] {
  const leaves: Leaf[] = [];
  for (let waiting = rows; leaves.length === 0 || waiting.length > 0; ) {
    const isFirst = leaves.length === 0;
    const columns = across.map((column) => ({ ...column, top: isFirst ? heading.height : 0 }));
    let flow = balance(waiting, columns, sheet.height) ?? pour(waiting, columns, sheet.height);
    if (!isFirst && flow.placed.length === 0) flow = pour(released(waiting), columns, sheet.height);
    const text: Drawing = flowDrawing(flow, 0, false);
    leaves.push(isFirst ? { drawings: [heading.at(0), text], bookmark: title } : { drawings: [text], head: title });
    waiting = waiting.slice(flow.placed.length);
  }
  return leaves;
}
