// Puts the pages in order and gives them margins and footers.

import { InputError } from "@gridwright/lexicon";
import { withNumber } from "../labels.js";
import type { Settings } from "../options.js";
import { type Book, Canvas, type Drawing, type Page } from "../page.js";
import { Path } from "../path.js";
import type { Content } from "../puzzles/content.js";
import { answerKey } from "./answer-pages.js";
import { shortened } from "./band.js";
import { LEADING } from "./rows.js";
import { cellSizes, type Sheet } from "./sheet.js";
import { SideLayout, type SidePages } from "./side-pages.js";

/** A puzzle and the title that it goes by in this document. */
export interface Chapter {
  readonly title: string;
  readonly content: Content;
}

interface Leaf {
  readonly drawings: readonly Drawing[];
  readonly bookmark?: string | undefined;
  readonly chapter?: Chapter;
  readonly unnumbered?: boolean;
}

/** How far a book's pages are moved away from the binding. */
const BINDING = 9;

export function layOutBook(
  sheet: Sheet,
  chapters: readonly Chapter[],
  settings: Settings,
  warn: (chapter: number, warning: string) => void,
): Book {
  // Several puzzles with lines for a name are sheets to hand out, and will not be bound.
  const isBook = chapters.length > 1 && !settings.nameLines;
  const title = chapters.length > 1 ? settings.title || sheet.labels.book : chapters[0].title;
  const leaves: Leaf[] = isBook && settings.title ? [titleLeaf(sheet, title)] : [];
  if (settings.answers !== "only") {
    puzzlePages(sheet, chapters, settings).forEach((side, index) => {
      const chapter = chapters[index];
      for (const warning of sizeWarnings(sheet, chapter, side)) warn(index, warning);
      // Bound, a puzzle of two pages must lie open: its grid on the left, at an even number, and its clues opposite.
      if (isBook && settings.paper === "6x9" && side.pages.length === 2 && leaves.length % 2 === 0) {
        leaves.push(leaves.length === 0 ? titleLeaf(sheet, title) : { drawings: [] });
      }
      side.pages.forEach((drawings, page) => {
        leaves.push({ drawings, chapter, bookmark: page === 0 ? chapter.title : undefined });
      });
    });
  }
  const answerPages = settings.answers ? addAnswers(sheet, chapters, leaves) : new Map<Chapter, number>();
  if (settings.answers === "only" && answerPages.size === 0) throw new InputError("there are no answers to print");
  const pages = leaves.map((leaf, index): Page => {
    const number = index + 1;
    const answerPage = isBook && leaf.chapter ? answerPages.get(leaf.chapter) : undefined;
    const numbered = !leaf.unnumbered && (isBook || leaves.length > 2);
    const credit = leaf.chapter?.content.copyright || (isBook && numbered ? settings.title : "");
    const drawings = [...leaf.drawings, footer(sheet, credit, numbered ? number : undefined, answerPage)];
    const marks = (): Canvas["marks"] => {
      const canvas = new Canvas(sheet.typesetter);
      for (const draw of drawings) draw(canvas);
      return canvas.marks;
    };
    const shift = isBook ? BINDING * (number % 2 === 1 ? 1 : -1) : 0;
    return { left: sheet.paper.side + shift, top: sheet.paper.top, bookmark: leaf.bookmark, marks };
  });
  return { title, width: sheet.paper.width, height: sheet.paper.height, pages };
}

/**
 * Type that changes size from page to page looks careless. So no page uses larger type than most of them can, and
 * where most puzzles need a second page, none is squeezed onto one in small type.
 */
function puzzlePages(sheet: Sheet, chapters: readonly Chapter[], { nameLines }: Settings): SidePages[] {
  const layouts = chapters.map(({ title, content: { puzzle, subtitle, copyright } }) => {
    const smallPrint = fitsFooter(sheet, copyright) ? [] : [copyright];
    return new SideLayout(sheet, puzzle, { title, subtitle, nameLines, smallPrint });
  });
  const sides = layouts.map((layout) => layout.pages());
  const common = (listing: string): number => {
    const alike = sides.filter((_, index) => chapters[index].content.puzzle.listing === listing);
    const sizes = alike.flatMap((side) => side.size ?? []).sort((a, b) => a - b);
    return sizes[Math.floor(sizes.length / 5)];
  };
  const largest = { clues: common("clues"), words: common("words") };
  const mostRunOn = sides.filter((side) => side.pages.length > 1).length > sides.length / 2;
  return sides.map((side, index) => {
    const { listing } = chapters[index].content.puzzle;
    if (mostRunOn && side.size !== undefined && side.size < sheet.type[listing][2])
      return layouts[index].severalPages();
    const size = largest[listing];
    const capped = side.size !== undefined && side.size > size ? layouts[index].pages(size) : side;
    return capped.pages.length <= side.pages.length ? capped : side;
  });
}

function sizeWarnings(sheet: Sheet, { content }: Chapter, { parts, cell }: SidePages): string[] {
  if (parts > 1) return [`the grid is too large for one page, so it is printed in ${parts} parts`];
  if (!sheet.largePrint || cell >= cellSizes(content.puzzle.figure, sheet).good * 0.7) return [];
  return [
    `on this paper the cells are only ${((cell * 25.4) / 72).toFixed(1)} mm wide, which is small for large print`,
  ];
}

/** Adds the answer key to the leaves, and returns the number of the page that has each chapter's answer. */
function addAnswers(sheet: Sheet, chapters: readonly Chapter[], leaves: Leaf[]): Map<Chapter, number> {
  const answers = chapters.flatMap((chapter) => {
    return chapter.content.answer ? [{ chapter, title: chapter.title, side: chapter.content.answer }] : [];
  });
  if (answers.length === 0) return new Map();
  const titles = { title: answers[0].title, subtitle: sheet.labels.answers, nameLines: false, smallPrint: [] };
  const { pages, starts } =
    chapters.length > 1
      ? answerKey(sheet, answers)
      : { pages: answerAlone(sheet, answers[0].side, titles), starts: [0] };
  const first = leaves.length + 1;
  for (const [index, drawings] of pages.entries()) {
    leaves.push({ drawings, bookmark: index === 0 ? sheet.labels.answers : undefined });
  }
  return new Map(answers.map(({ chapter }, index) => [chapter, first + starts[index]]));
}

/** The list of answers repeats what the grid says, so it is printed only if it costs no extra page. */
function answerAlone(...[sheet, side, titles]: ConstructorParameters<typeof SideLayout>): SidePages["pages"] {
  const { pages } = new SideLayout(sheet, side, titles).pages();
  return pages.length === 1 ? pages : new SideLayout(sheet, { ...side, sections: [] }, titles).pages().pages;
}

function titleLeaf(sheet: Sheet, title: string): Leaf {
  const { width, height, type } = sheet;
  const whole = shortened(sheet, title, width / type.title, 12, true);
  const size = Math.max(type.title, Math.min(type.title * 1.8, width / whole.widestWord, (width * 2.4) / whole.width));
  const lines = whole.wrap(width / size);
  const top = Math.max(size, height * 0.36 - (lines.length * size * LEADING) / 2);
  const draw: Drawing = (canvas) => {
    lines.forEach((span, index) => {
      canvas.text(whole.line(span), width / 2, top + index * size * LEADING, {
        size,
        align: "center",
        maxWidth: width,
      });
    });
    const y = top + (lines.length - 0.3) * size * LEADING;
    canvas.shape(new Path().line(width * 0.38, y, width * 0.62, y), { stroke: 0, lineWidth: 1.5 });
  };
  return { drawings: [draw], unnumbered: true };
}

/** The share of the footer on either side of the page number. */
const FOOTER_SIDE = 0.45;

function fitsFooter({ typesetter, type, width }: Sheet, text: string): boolean {
  return typesetter.line(text).width * type.footer * 0.75 <= width * FOOTER_SIDE;
}

function footer(sheet: Sheet, credit: string, number: number | undefined, answerPage: number | undefined): Drawing {
  const { width, labels, type } = sheet;
  const y = sheet.height + 14 + type.footer * 0.8;
  const style = { size: type.footer, maxWidth: width * FOOTER_SIDE, fill: sheet.largePrint ? 0 : 0.3 };
  return (canvas) => {
    if (fitsFooter(sheet, credit)) canvas.text(credit, 0, y, style);
    if (number) canvas.text(`${number}`, width / 2, y, { size: type.footer * 1.1, align: "center" });
    if (answerPage && labels.answerPage) {
      canvas.text(withNumber(labels.answerPage, answerPage, "after"), width, y, { ...style, align: "right" });
    }
  };
}
