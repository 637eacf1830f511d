import { shortened } from "./band.js";
import { columnsAcross } from "./columns.js";
import type { Leaf } from "./leaf.js";
import { displayHeading, flowed, proseColumn, proseSize } from "./prose.js";
import type { Row } from "./rows.js";
import type { Sheet } from "./sheet.js";

export interface ContentsEntry {
  readonly title: string;
  /** Asked only when the page is drawn, since the contents come before the pages that they name. */
  page(): number;
  /** A section's puzzles that have titles of their own. */
  readonly within?: readonly ContentsEntry[];
}

/** The puzzles are listed too, in one column or two, if the contents then take no more pages than this. */
const MOST_PAGES = 2;

export function contentsLeaves(sheet: Sheet, entries: readonly ContentsEntry[]): Leaf[] {
  const title = sheet.labels.contents;
  const heading = displayHeading(sheet, title);
  const { note } = sheet.type;
  const one = [proseColumn(sheet)];
  const two = sheet.width > note * 30 ? [columnsAcross(sheet.width, 2, note * 1.5, false)] : [];
  const [plain, ...detailed] = [one, one, ...two].map((columns, index) => {
    const rows = entries.flatMap((entry) => {
      const within = index > 0 ? (entry.within ?? []) : [];
      const inner = within.map((each) => entryRow(sheet, each, false));
      return [{ ...entryRow(sheet, entry, true), held: within.length > 0 }, ...inner];
    });
    return flowed(sheet, title, heading, rows, columns);
  });
  const [shortest] = detailed.sort((a, b) => a.length - b.length);
  return shortest.length <= MOST_PAGES ? shortest : plain;
}

function entryRow(sheet: Sheet, { title, page }: ContentsEntry, bold: boolean): Row {
  const size = bold ? proseSize(sheet) : sheet.type.note;
  const draw: Row["draw"] = (canvas, { x, top, width }) => {
    const [y, indent] = [top + size, bold ? 0 : size];
    const text = shortened(sheet, title, (width - indent) / size - 3, 1, bold).text;
    const used = indent + canvas.text(text, x + indent, y, { size, bold });
    canvas.text(`${page()}`, x + width, y, { size, bold, align: "right" });
    const end = width - size * 2.1;
    const dots = Math.floor(
      (end - used - size * 0.3) / (sheet.typesetter.line(". .").width - sheet.typesetter.line(".").width) / size,
    );
    canvas.text(". ".repeat(Math.max(0, dots)), x + end, y, { size, fill: 0.4, align: "right" });
  };
  return { height: size * 1.45, gap: bold ? size * 0.7 : 0, held: false, draw };
}
