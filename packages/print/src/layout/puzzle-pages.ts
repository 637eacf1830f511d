// The pages of a part's puzzles: each by itself, or several to a page.
import { type Drawing, moved } from "../page.js";
import type { Side } from "../puzzles/content.js";
import { Paragraph } from "../text/paragraph.js";
import { paragraphBand, space, stack } from "./band.js";
import { fitsFooter } from "./furniture.js";
import type { Chapter, Leaf, Part, Warn } from "./leaf.js";
import { cellSizes, divisionsFor, type Sheet, SLOT_GAP, slotOf } from "./sheet.js";
import { SideLayout, type SidePages } from "./side-pages.js";

/** A puzzle shares a page unasked only if its cells stay this many times the smallest pleasant size. */
const ROOMY = 1.15;
/** And when asked, only if they stay this many times that size. */
const USABLE = 0.6;

/** The leaves of each puzzle, or of each page of puzzles. */
export function puzzleLeaves(sheet: Sheet, { chapters, perPage }: Part, nameLines: boolean, warn: Warn): Leaf[][] {
  const count = perPage ?? 2;
  const shared = count > 1 ? sharing(sheet, chapters, count, nameLines, perPage ? USABLE : ROOMY) : undefined;
  // Unasked, a page is shared only by a run of puzzles that all suit it, so that a section's pages look alike.
  const slots = perPage || shared?.fitted.size === chapters.length ? shared : undefined;
  const alone = chapters.filter((chapter) => !slots?.fitted.has(chapter));
  const sides = new Map(ownPages(sheet, alone, nameLines).map((side, index) => [alone[index], side]));
  const groups: Chapter[][] = [];
  for (const chapter of chapters) {
    const last = groups.at(-1);
    if (last && last.length < count && !sides.has(chapter) && !sides.has(last[0])) last.push(chapter);
    else groups.push([chapter]);
  }
  return groups.map((group) => {
    const [chapter] = group;
    const side = sides.get(chapter);
    if (side && slots) warn(chapter, `too large for ${count} to a page, so it has a page to itself`);
    if (side && side.parts > 1) {
      warn(chapter, `the grid is too large for one page, so it is printed in ${side.parts} parts`);
    }
    return (side?.pages ?? [slots?.page(group) ?? []]).map((drawings, page) => {
      return { drawings, chapters: group, bookmark: page === 0 ? chapter.title : undefined };
    });
  });
}

/**
 * Type that changes size from page to page looks careless. So no page uses larger type than most of them can, and
 * where most puzzles need a second page, none is squeezed onto one in small type.
 */
function ownPages(sheet: Sheet, chapters: readonly Chapter[], nameLines: boolean): SidePages[] {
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

interface Sharing {
  /** The puzzles that fit a slot. */
  readonly fitted: ReadonlyMap<Chapter, SidePages>;
  page(chapters: readonly Chapter[]): Drawing[];
}

/** The division of the page that suits most puzzles, and then gives the largest cells. */
function sharing(
  sheet: Sheet,
  chapters: readonly Chapter[],
  count: number,
  nameLines: boolean,
  share: number,
): Sharing {
  // Rules stand once at the top of the page, unless it will be cut up and handed out.
  const isCommon = (note: string): boolean => chapters.every(({ content }) => content.puzzle.notes.includes(note));
  const rules = nameLines || chapters.length < 2 ? [] : chapters[0].content.puzzle.notes.filter(isCommon);
  const { note } = sheet.type;
  const bands = rules.map((rule) => paragraphBand(new Paragraph(sheet.typesetter, rule), note, sheet.width, false));
  const header = stack([...bands, space(bands.some(({ height }) => height > 0) ? note : 0)]);

  const choices = divisionsFor(count).map((division) => {
    const slot = slotOf(sheet, division, header.height);
    const fitted = new Map<Chapter, SidePages>();
    for (const chapter of chapters) {
      const { puzzle, subtitle, copyright } = chapter.content;
      const side: Side = { ...puzzle, notes: puzzle.notes.filter((each) => !rules.includes(each)) };
      const { good, legible } = cellSizes(side.figure, sheet);
      const least = Math.max(good * share, legible);
      if (least * side.figure.cols > slot.width || least * side.figure.rows > slot.height) continue;
      const titles = { title: chapter.title, subtitle, nameLines, smallPrint: copyright ? [copyright] : [] };
      const page = new SideLayout(slot, side, titles).onePage();
      if (page && page.cell >= least) fitted.set(chapter, page);
    }
    const worth = [...fitted.values()].reduce((sum, { cell }) => sum + 1000 + cell, 0);
    return { across: division[0], slot, fitted, worth };
  });
  const { across, slot, fitted } = choices.reduce((best, choice) => (choice.worth > best.worth ? choice : best));
  const placed = (chapter: Chapter, index: number): Drawing => {
    const x = (index % across) * (slot.width + SLOT_GAP);
    const y = header.height + Math.floor(index / across) * (slot.height + SLOT_GAP);
    return moved(fitted.get(chapter)?.pages[0] ?? [], x, y);
  };
  return { fitted, page: (group) => [header.at(0), ...group.map(placed)] };
}
