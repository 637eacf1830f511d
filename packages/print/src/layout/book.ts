// Puts the pages in order and gives them margins, running heads and footers.

import { InputError } from "@gridwright/lexicon";
import { checkKdpPages, KDP, kdpGutter } from "../kdp.js";
import type { Settings } from "../options.js";
import { type Book, marksOf, type Page } from "../page.js";
import type { FrontMatter } from "../printable.js";
import { answerKey } from "./answer-pages.js";
import { type ContentsEntry, contentsLeaves } from "./contents.js";
import { copyrightLeaves, introductionLeaves, notesLeaf, openingLeaves, titleLeaf } from "./front-matter.js";
import { footer, runningHead } from "./furniture.js";
import { BLANK, type Chapter, type Leaf, type Part, type Warn } from "./leaf.js";
import { checkType } from "./legibility.js";
import { puzzleLeaves } from "./puzzle-pages.js";
import type { Sheet } from "./sheet.js";

/** How far a book's pages are moved away from the binding, at least. */
const BINDING = 9;

/** Sections of puzzles. With `front` they are a whole book, and otherwise a handout or a booklet. */
export interface Document {
  readonly front?: FrontMatter | undefined;
  readonly parts: readonly Part[];
}

export function layOutBook(
  sheet: Sheet,
  { front, parts }: Document,
  settings: Settings,
  warn: Warn,
): { book: Book; remarks: string[] } {
  const chapters = parts.flatMap((part) => part.chapters);
  // Several puzzles with lines for a name are sheets to hand out, and will not be bound.
  const isBound = front !== undefined || settings.kdp || (chapters.length > 1 && !settings.nameLines);
  const title = front?.title ?? (chapters.length > 1 ? settings.title || sheet.labels.book : chapters[0].title);
  const order = (each: readonly Part[]): Order =>
    new Order(sheet, settings, isBound, warn).of({ front, parts: each }, title);
  let { leaves, answerPages } = order(parts);
  // A book that would be too thin to bind gives its small puzzles a page each.
  if (settings.kdp && leaves.length < KDP.leastPages && parts.some(({ perPage }) => perPage === undefined)) {
    ({ leaves, answerPages } = order(parts.map((part) => ({ ...part, perPage: part.perPage ?? 1 }))));
  }
  if (settings.kdp) checkKdpPages(settings.trim, leaves.length);

  const { paper } = sheet;
  // The 2 points are for the width of a grid's rim.
  const binding = Math.max(BINDING, settings.kdp ? kdpGutter(leaves.length) + 2 - paper.side : 0);
  const pages = leaves.map((leaf, index): Page => {
    const isRight = index % 2 === 0;
    const [first, ...others] = leaf.chapters ?? [];
    const numbered = !leaf.unnumbered && (isBound || leaves.length > 2);
    const own = others.length === 0 ? first?.content.copyright : "";
    const credit = own || (isBound && numbered && !front ? settings.title : "");
    const answerPage = isBound ? answerPages.get(first) : undefined;
    const drawings = [
      ...leaf.drawings,
      footer(sheet, { credit, number: numbered ? index + 1 : undefined, answerPage }),
    ];
    if (front && leaf.head !== undefined) drawings.push(runningHead(sheet, (isRight && leaf.head) || title));
    const left = paper.side + (isBound ? binding * (isRight ? 1 : -1) : 0);
    const bookmark = settings.kdp ? undefined : leaf.bookmark;
    return {
      ...settings.trim,
      left,
      top: paper.top,
      bookmark,
      isAnswer: leaf.isAnswer,
      marks: () => marksOf(drawings, sheet),
    };
  });
  return { book: { title, pages, bare: settings.kdp }, remarks: checkType(sheet, pages, leaves, settings.kdp) };
}

/** A document's leaves, as they are put in order. */
class Order {
  readonly leaves: Leaf[] = [];
  /** The number of the page that has each puzzle's answer. */
  readonly answerPages = new Map<Chapter, number>();
  /** The number of the page on which each thing in the contents starts. */
  private readonly starts = new Map<Chapter | Part | "introduction" | "answers", number>();

  constructor(
    private readonly sheet: Sheet,
    private readonly settings: Settings,
    private readonly isBound: boolean,
    private readonly warn: Warn,
  ) {}

  private get next(): number {
    return this.leaves.length + 1;
  }

  of({ front, parts }: Document, title: string): this {
    const { answers, kdp } = this.settings;
    const solved = answers ? parts.flatMap(({ chapters }) => chapters.filter(({ content }) => content.answer)) : [];
    if (answers === "only" && solved.length === 0) throw new InputError("there are no answers to print");
    const shown = answers === "only" ? [] : parts;
    if (front) this.addFront(front, shown, solved.length > 0);
    else if (this.isBound && this.settings.title) this.leaves.push(titleLeaf(this.sheet, { title }));
    for (const part of shown) this.addPart(part, front !== undefined, title);
    if (solved.length > 0) this.addAnswers(parts, front !== undefined);
    if (front || kdp) this.turnToRight();
    return this;
  }

  private turnToRight(): void {
    if (this.next % 2 === 0) this.leaves.push(BLANK);
  }

  private addFront(front: FrontMatter, parts: readonly Part[], hasAnswers: boolean): void {
    const { sheet, starts } = this;
    const entry = (title: string, key: Parameters<typeof starts.get>[0]): ContentsEntry => {
      return { title, page: () => starts.get(key) ?? 0 };
    };
    const titled = ({ chapters }: Part): ContentsEntry[] =>
      chapters.filter(({ content }) => content.title).map((chapter) => entry(chapter.title, chapter));
    const contents = [
      ...(front.introduction ? [entry(sheet.labels.introduction, "introduction")] : []),
      ...parts.map((part) => ({ ...entry(part.title || sheet.labels.book, part), within: titled(part) })),
      ...(hasAnswers ? [entry(sheet.labels.answers, "answers")] : []),
    ];
    this.leaves.push(titleLeaf(sheet, front), ...copyrightLeaves(sheet, front));
    this.turnToRight();
    this.leaves.push(...contentsLeaves(sheet, contents));
    starts.set("introduction", this.next);
    if (front.introduction) this.leaves.push(...introductionLeaves(sheet, front.introduction));
  }

  private addPart(part: Part, isSection: boolean, title: string): void {
    const { sheet, leaves } = this;
    if (isSection) {
      this.turnToRight();
      this.starts.set(part, this.next);
      leaves.push(...openingLeaves(sheet, part));
    }
    const liesOpen = this.isBound && (isSection || this.settings.kdp || sheet.isSmall);
    for (const group of puzzleLeaves(sheet, part, this.settings.nameLines, this.warn)) {
      // Bound, a puzzle of two pages must lie open: its grid on the left, at an even number, and its clues opposite.
      if (liesOpen && group.length === 2 && this.next % 2 === 1) {
        leaves.push(this.next === 1 ? titleLeaf(sheet, { title }) : { ...notesLeaf(sheet), head: part.title });
      }
      for (const chapter of group[0].chapters ?? []) this.starts.set(chapter, this.next);
      leaves.push(...group.map((leaf) => ({ ...leaf, head: part.title })));
    }
  }

  private addAnswers(parts: readonly Part[], hasHeads: boolean): void {
    const { answers } = this.sheet.labels;
    const { pages, starts } = answerKey(this.sheet, parts, hasHeads);
    this.starts.set("answers", this.next);
    for (const [chapter, index] of starts) this.answerPages.set(chapter, this.next + index);
    for (const [index, drawings] of pages.entries()) {
      this.leaves.push({ drawings, isAnswer: true, ...(index === 0 ? { bookmark: answers } : { head: answers }) });
    }
  }
}
