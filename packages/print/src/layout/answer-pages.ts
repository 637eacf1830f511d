// A book's answer key, with as many grids to a page as stay easy to read.

import { isRightToLeft } from "@gridwright/lexicon";
import type { Drawing } from "../page.js";
import type { Side } from "../puzzles/content.js";
import { Paragraph } from "../text/paragraph.js";
import { wholeGrid } from "./arrange.js";
import { type Band, paragraphBand, shortened, space, stack } from "./band.js";
import { headingBand } from "./heading.js";
import { cellSizes, cellWithin, type Sheet } from "./sheet.js";
import { SideLayout } from "./side-pages.js";

interface Answer {
  readonly title: string;
  readonly side: Side;
}

interface AnswerKey {
  readonly pages: readonly (readonly Drawing[])[];
  /** For each answer, the index of the page where it starts. */
  readonly starts: readonly number[];
}

type Slots = readonly [across: number, down: number];

/** The ways to divide a page, the densest first. */
const DIVISIONS: readonly Slots[] = [
  [3, 4],
  [2, 3],
  [2, 2],
  [1, 2],
];

const GAP = 18;
const SMALL_PAPER = 500;

export function answerKey(sheet: Sheet, answers: readonly Answer[]): AnswerKey {
  const title = sheet.labels.answers;
  const heading = headingBand(sheet, { title, subtitle: "", nameLines: false, rightToLeft: isRightToLeft(title) }, []);
  const fits = (answer: Answer, slots: Slots): boolean => miniature(sheet, answer, slots, heading.height) !== undefined;
  // Pages look alike when they are divided alike, so a division is used only if nearly every answer suits it.
  const divisions = DIVISIONS.filter((slots, index) => {
    const next = DIVISIONS[index + 1];
    const needed = !next || answers.length > next[0] * next[1];
    return !next || (needed && answers.filter((answer) => fits(answer, slots)).length >= answers.length * 0.8);
  });
  const pages: (readonly Drawing[])[] = [];
  const starts: number[] = [];
  while (starts.length < answers.length) {
    const next = ([across, down]: Slots): Answer[] => answers.slice(starts.length, starts.length + across * down);
    const slots = divisions.find((each) => next(each).every((answer) => fits(answer, each)));
    const group = slots ? next(slots) : [answers[starts.length]];
    starts.push(...group.map(() => pages.length));
    if (slots) pages.push([heading.at(0), ...sharedPage(sheet, group, slots, heading.height)]);
    else pages.push(...ownPages(sheet, group[0]));
  }
  return { pages, starts };
}

function ownPages(sheet: Sheet, { title, side }: Answer): readonly (readonly Drawing[])[] {
  const titles = { title: sheet.labels.answers, subtitle: title, nameLines: false, smallPrint: [] };
  return new SideLayout(sheet, { ...side, sections: [] }, titles).pages().pages;
}

function slotSize(sheet: Sheet, [across, down]: Slots, top: number): { width: number; height: number } {
  return { width: (sheet.width + GAP) / across - GAP, height: (sheet.height - top + GAP) / down - GAP };
}

function sharedPage(sheet: Sheet, answers: readonly Answer[], slots: Slots, top: number): Drawing[] {
  const { width, height } = slotSize(sheet, slots, top);
  const [across] = slots;
  const bands = answers.flatMap(
    (answer, index) => miniature(sheet, answer, slots, top, (index % across) * (width + GAP)) ?? [],
  );
  const pitch = Math.min(height, Math.max(...bands.map((band) => band.height)) + GAP) + GAP;
  return bands.map((band, index) => band.at(top + Math.floor(index / across) * pitch));
}

/** An answer's caption, grid and notes in one slot, or nothing if its cells would be too small. */
function miniature(sheet: Sheet, { title, side }: Answer, slots: Slots, top: number, x = 0): Band | undefined {
  const { figure } = side;
  const { width, height } = slotSize(sheet, slots, top);
  const size = sheet.largePrint ? sheet.type.note : sheet.type.note * 0.88;
  const caption = shortened(sheet, title, width / size, 1, true);
  const notes = (left: number, room: number): Band =>
    stack(side.notes.map((note) => paragraphBand(new Paragraph(sheet.typesetter, note), size, room, false, left)));
  const cell = cellWithin(
    figure,
    width,
    height - size * 1.5 - notes(x, width).height - (side.notes.length > 0 ? 4 : 0),
    sheet,
  );
  // A small book is held closer to the eye, and has fewer pages to spare.
  if (cell < cellSizes(figure, sheet).good * (sheet.paper.width > SMALL_PAPER ? 1.15 : 1)) return undefined;
  const left = x + (width - cell * figure.cols) / 2;
  // Text starts at the grid's edge, unless it needs the whole slot.
  const room = x + width - left;
  const indented = caption.width * size <= room && notes(left, room).height <= notes(x, width).height;
  const [textX, textWidth] = indented ? [left, room] : [x, width];
  return stack([
    paragraphBand(caption, size, textWidth, false, textX),
    space(size * 0.26),
    { height: cell * figure.rows + 4, at: (y) => wholeGrid(figure, left, y, cell) },
    notes(textX, textWidth),
  ]);
}
