// The answer key, with as many grids to a page as stay easy to read.

import { isRightToLeft } from "@gridwright/lexicon";
import type { Drawing } from "../page.js";
import type { Side } from "../puzzles/content.js";
import { Paragraph } from "../text/paragraph.js";
import { wholeGrid } from "./arrange.js";
import { type Band, paragraphBand, shortened, space, stack } from "./band.js";
import { headingBand } from "./heading.js";
import type { Chapter, Part } from "./leaf.js";
import { cellSizes, cellWithin, type Division, type Sheet, SLOT_GAP, slotOf } from "./sheet.js";
import { SideLayout, type SidePages } from "./side-pages.js";

interface Answer {
  readonly chapter: Chapter;
  readonly side: Side;
}

interface AnswerKey {
  readonly pages: SidePages["pages"];
  /** For each puzzle, the index of the page where its answer starts. */
  readonly starts: ReadonlyMap<Chapter, number>;
}

/** Answers side by side. Without `bands`, one answer that needs pages to itself. */
interface Shelf {
  readonly answers: readonly Answer[];
  readonly bands?: readonly Band[];
}

/** The ways to divide a page, the densest first. */
const DIVISIONS: readonly Division[] = [
  [3, 4],
  [3, 3],
  [2, 3],
  [2, 2],
  [1, 2],
  [1, 1],
];

/** Only the first page has a heading where running heads name the others, or large print leaves no room for one. */
export function answerKey(sheet: Sheet, parts: readonly Part[], hasHeads: boolean): AnswerKey {
  const groups = parts.map(({ chapters }) =>
    chapters.flatMap((chapter) => (chapter.content.answer ? { chapter, side: chapter.content.answer } : [])),
  );
  if (!hasHeads && parts[0].chapters.length === 1) return answerAlone(sheet, groups[0][0]);
  const headedOnce = hasHeads || sheet.largePrint;
  const title = sheet.labels.answers;
  const heading = headingBand(sheet, { title, subtitle: "", nameLines: false, rightToLeft: isRightToLeft(title) }, []);
  const pages: Drawing[][] = [];
  const starts = new Map<Chapter, number>();
  let y = Number.POSITIVE_INFINITY;
  const turn = (): void => {
    const isHeaded = !headedOnce || pages.length === 0;
    pages.push(isHeaded ? [heading.at(0)] : []);
    y = isHeaded ? heading.height : 0;
  };
  for (const { answers, bands } of groups.flatMap((group) => shelves(sheet, group, heading.height, headedOnce))) {
    const height = Math.max(0, ...(bands ?? []).map((band) => band.height));
    if (bands && y + height > sheet.height + 0.01) turn();
    for (const { chapter } of answers) starts.set(chapter, pages.length - (bands ? 1 : 0));
    if (bands) pages[pages.length - 1].push(...bands.map((band) => band.at(y)));
    else pages.push(...ownPages(sheet, answers[0]).map((page) => [...page]));
    y += bands ? height + SLOT_GAP : Number.POSITIVE_INFINITY;
  }
  return { pages, starts };
}

/** The list of answers repeats what the grid says, so it is printed only if it costs no extra page. */
function answerAlone(sheet: Sheet, { chapter, side }: Answer): AnswerKey {
  const titles = { title: chapter.title, subtitle: sheet.labels.answers, nameLines: false, smallPrint: [] };
  const listed = new SideLayout(sheet, side, titles).onePage();
  const { pages } = listed ?? new SideLayout(sheet, { ...side, sections: [] }, titles).pages();
  return { pages, starts: new Map([[chapter, 0]]) };
}

function ownPages(sheet: Sheet, { chapter, side }: Answer): SidePages["pages"] {
  const titles = { title: sheet.labels.answers, subtitle: chapter.title, nameLines: false, smallPrint: [] };
  return new SideLayout(sheet, { ...side, sections: [] }, titles).pages().pages;
}

function shelves(sheet: Sheet, answers: readonly Answer[], headingHeight: number, headedOnce: boolean): Shelf[] {
  const drawn = (answer: Answer, division: Division, column = 0): Band | undefined => {
    const below = (top: number): Band | undefined => {
      const slot = slotOf(sheet, division, top);
      return miniature({ ...slot, type: sheet.type }, answer, column * (slot.width + SLOT_GAP));
    };
    // If only the first page has a heading, that page may hold a row fewer.
    return below(headingHeight) ?? (headedOnce && division[1] > 1 ? below(0) : undefined);
  };
  // Pages look alike when they are divided alike, so a division is used only if nearly every answer suits it.
  const divisions = DIVISIONS.filter((division, index) => {
    const [across, down] = DIVISIONS[index + 1] ?? [];
    if (division[0] === 1) return true;
    const needed = headedOnce || answers.length > across * down;
    return needed && answers.filter((answer) => drawn(answer, division)).length >= answers.length * 0.8;
  });
  const found: Shelf[] = [];
  for (let start = 0; start < answers.length; start += found[found.length - 1].answers.length) {
    const next = ([across]: Division): Answer[] => answers.slice(start, start + across);
    const division = divisions.find((each) => next(each).every((answer) => drawn(answer, each)));
    const bands = division && next(division).flatMap((answer, column) => drawn(answer, division, column) ?? []);
    found.push(bands ? { answers: next(division), bands } : { answers: [answers[start]] });
  }
  return found;
}

/** An answer's caption, grid and notes in one slot, or nothing if its cells would be too small. */
function miniature(slot: Sheet, { chapter, side }: Answer, x: number): Band | undefined {
  const { figure } = side;
  const { width, height } = slot;
  const size = Math.max(slot.least.type, slot.type.note * 0.88);
  const caption = shortened(slot, chapter.title, width / size, 1, true);
  const notes = (left: number, room: number): Band =>
    stack(side.notes.map((note) => paragraphBand(new Paragraph(slot.typesetter, note), size, room, false, left)));
  const { good } = cellSizes(figure, slot);
  const cell = Math.min(good * 3.2, cellWithin(figure, width, height - size * 1.5 - notes(x, width).height - 4, slot));
  // A small book is held closer to the eye, and has fewer pages to spare.
  if (cell < good * (slot.isSmall || slot.largePrint ? 1 : 1.2)) return undefined;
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
