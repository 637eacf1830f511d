// The pages of a book that hold no puzzle.
import { howToPlay } from "../labels.js";
import type { Drawing } from "../page.js";
import { Path } from "../path.js";
import type { FrontMatter } from "../printable.js";
import type { Content } from "../puzzles/content.js";
import { Paragraph } from "../text/paragraph.js";
import { wholeGrid } from "./arrange.js";
import { paragraphBand, space, stack } from "./band.js";
import { headingBand } from "./heading.js";
import type { Leaf, Part } from "./leaf.js";
import { centeredBand, displayHeading, flowed, ornament, proseColumn, proseRows } from "./prose.js";
import type { Row } from "./rows.js";
import { cellSizes, type Sheet } from "./sheet.js";

export function titleLeaf(sheet: Sheet, { title, subtitle = "", author = "" }: FrontMatter): Leaf {
  const { type, height, largePrint } = sheet;
  const [large, medium] = largePrint ? [type.title * 1.6, type.title * 0.8] : [type.title * 2.1, type.title * 0.85];
  const head = stack([
    centeredBand(sheet, title, large, true),
    ornament(sheet, medium * 1.2),
    centeredBand(sheet, subtitle, medium),
  ]);
  const byline = centeredBand(sheet, author, medium, true);
  const top = Math.max(0, height * 0.32 - head.height / 2);
  return {
    drawings: [head.at(top), byline.at(Math.max(top + head.height, height * 0.8 - byline.height))],
    unnumbered: true,
  };
}

/** The notice stands at the foot of the page. One too long for a page flows like an introduction. */
export function copyrightLeaves(sheet: Sheet, { title, author, copyright = author, isbn }: FrontMatter): Leaf[] {
  // A bare "2026 The Editors" is made into a notice. One that has the sign or the word is the publisher's own.
  const isWorded = /©|\(c\)|copyright/i.test(copyright ?? "");
  const notice = isWorded ? [copyright] : [copyright && `Copyright © ${copyright}`, sheet.labels.rights];
  const text = [title, ...notice, isbn && `ISBN ${isbn.replace(/^isbn:?\s*/i, "")}`].filter(Boolean).join("\n");
  const size = Math.max(sheet.least.type, sheet.type.note * 0.9);
  const { x, width } = proseColumn(sheet);
  const lines = text.split(/[\r\n]+/).flatMap((line, index) => {
    return [
      space(size * 0.6),
      paragraphBand(new Paragraph(sheet.typesetter, line, index === 0), size, width, false, x),
    ];
  });
  const band = stack(lines);
  if (band.height > sheet.height) return flowed(sheet, title, space(0), proseRows(sheet, text), [proseColumn(sheet)]);
  return [{ drawings: [band.at(sheet.height - band.height)], unnumbered: true }];
}

export function introductionLeaves(sheet: Sheet, text: string): Leaf[] {
  const title = sheet.labels.introduction;
  return flowed(sheet, title, displayHeading(sheet, title), proseRows(sheet, text), [proseColumn(sheet)]);
}

/** A section opens with its title, its own introduction, and how to play each kind of puzzle in it. */
export function openingLeaves(sheet: Sheet, { title, introduction, chapters, examples }: Part): Leaf[] {
  const { labels } = sheet;
  const kinds = [...new Set(chapters.map(({ content }) => content.kind))];
  const [first, last] = [chapters[0].number, chapters[chapters.length - 1].number];
  const name = title || labels.howToPlay;
  const heading = displayHeading(sheet, name, title && last > first ? `${labels.book} ${first}–${last}` : "");
  const leavesWith = (shown: Part["examples"]): Leaf[] => {
    const rules = kinds.flatMap((kind) => {
      const text = proseRows(sheet, howToPlay(kind, labels, sheet.lang));
      const subheading = [title && labels.howToPlay, kinds.length > 1 && labels[kind]].filter(Boolean).join(": ");
      const example = shown.filter((each) => each.kind === kind).map((each) => exampleRow(sheet, each));
      return text.length > 0 ? [...proseRows(sheet, subheading, "heading"), ...text, ...example] : [];
    });
    return flowed(sheet, name, heading, [...proseRows(sheet, introduction), ...rules], [proseColumn(sheet)]);
  };
  // An example is not worth a page of its own.
  const [plain, illustrated] = [leavesWith([]), leavesWith(examples)];
  return illustrated.length > plain.length ? plain : illustrated;
}

/** A tiny puzzle beside its answer, over its words. */
function exampleRow(sheet: Sheet, { puzzle, answer = puzzle }: Content): Row {
  const { figure, sections } = puzzle;
  const size = sheet.type.note;
  const gap = size * 2;
  const cell = Math.min(Math.max(28, cellSizes(figure, sheet).legible), (sheet.width - gap) / 2 / figure.cols);
  const words = sections.flatMap(({ items }) => items.map(({ text }) => text)).join(" · ");
  const draw: Row["draw"] = (canvas, { top }) => {
    wholeGrid(figure, (sheet.width - gap) / 2 - cell * figure.cols, top, cell)(canvas);
    wholeGrid(answer.figure, (sheet.width + gap) / 2, top, cell)(canvas);
    canvas.centered(words, sheet.width / 2, top + cell * figure.rows + size * 1.3, { size });
  };
  return {
    height: cell * figure.rows + (words ? size * 2 : 0),
    gap: size * (sheet.largePrint ? 1 : 2.5),
    held: false,
    draw,
  };
}

/** A ruled page, which stands where a blank one would look like a printer's mistake. */
export function notesLeaf(sheet: Sheet): Leaf {
  const heading = headingBand(
    sheet,
    { title: sheet.labels.notes, subtitle: "", nameLines: false, rightToLeft: false },
    [],
  );
  const pitch = sheet.largePrint ? 34 : 26;
  const lines: Drawing = (canvas) => {
    const path = new Path();
    for (let y = heading.height + pitch / 2; y < sheet.height; y += pitch) path.line(0.5, y, sheet.width - 0.5, y);
    canvas.shape(path, { stroke: 0.65, lineWidth: 0.5 });
  };
  return { drawings: [heading.at(0), lines] };
}
