import { KDP } from "../kdp.js";
import type { Labels } from "../labels.js";
import type { Settings } from "../options.js";
import type { Least } from "../page.js";
import type { Trim } from "../paper.js";
import type { CellSizes, Figure } from "../puzzles/content.js";
import type { Typesetter } from "../text/typesetter.js";

interface Margins {
  /** The mean of the two side margins. */
  readonly side: number;
  /** In a book it holds the running head. */
  readonly top: number;
  /** It holds the footer. */
  readonly bottom: number;
}

/** Sizes of type, in points. */
export interface TypeSizes {
  readonly title: number;
  /** Subtitles, notes and captions. */
  readonly note: number;
  readonly footer: number;
  /** What clues may be set in, largest first. */
  readonly clues: readonly number[];
  readonly words: readonly number[];
}

const FULL: TypeSizes = {
  title: 23,
  note: 11.5,
  footer: 9,
  clues: [13, 12, 11, 10, 9.5, 9],
  words: [14, 13, 12, 11, 10],
};
const COMPACT: TypeSizes = { title: 18, note: 10, footer: 8.5, clues: [11, 10.5, 10, 9, 8.5], words: [12, 11, 10, 9] };
const LARGE: TypeSizes = { title: 26, note: 16, footer: 16, clues: [18, 16], words: [18, 16] };
const LARGE_PRINT = 16;

/** The paper, type and wording that all pages of a document share. */
export interface Format {
  readonly paper: Trim & Margins;
  /** The size of the area inside the margins. */
  readonly width: number;
  readonly height: number;
  /** Whether the paper is a paperback's, and not an office's. */
  readonly isSmall: boolean;
  readonly type: TypeSizes;
  readonly least: Least;
  readonly largePrint: boolean;
  readonly lang: string;
  readonly labels: Labels;
}

export interface Sheet extends Format {
  readonly typesetter: Typesetter;
}

export function formatOf({ trim, largePrint, kdp, runningHeads, lang, labels }: Settings): Format {
  const isSmall = Math.min(trim.width, trim.height) <= 500;
  const type = largePrint ? LARGE : isSmall ? COMPACT : FULL;
  // Under KDP a side of 42 leaves room to move the pages of its thickest book away from the spine.
  const side = isSmall ? (kdp ? 42 : Math.min(42, Math.round(trim.width / 10))) : 45;
  const top = runningHeads ? 42 + type.footer * 1.2 : isSmall ? 38 : 43;
  const bottom = Math.max(isSmall ? 54 : 57, 42 + type.footer);
  return {
    ...{ isSmall, type, largePrint, lang, labels },
    paper: { ...trim, side, top, bottom },
    width: trim.width - 2 * side,
    height: trim.height - top - bottom,
    least: { type: largePrint ? LARGE_PRINT : kdp ? KDP.leastType : 0, line: kdp ? KDP.leastLine : 0 },
  };
}

export function sheetOf(settings: Settings, typesetter: Typesetter): Sheet {
  return { ...formatOf(settings), typesetter };
}

/**
 * A figure's cell sizes on this sheet, with the `legible` one, which holds the smallest type allowed. A grid in large
 * print is not split to reach that: whole, it is easier to solve.
 */
export function cellSizes({ sizes }: Pick<Figure, "sizes">, format: Format): CellSizes & { legible: number } {
  const legible = format.least.type / sizes.typeShare;
  const scale = format.largePrint ? 1.35 : 1;
  return { ...sizes, legible, good: Math.max(legible, sizes.good * scale), most: sizes.most * scale };
}

/** The largest cell with which a figure fits a space. */
export function cellWithin(figure: Figure, width: number, height: number, sheet: Sheet): number {
  return Math.min(cellSizes(figure, sheet).most, width / figure.cols, height / figure.rows);
}

/** The space between puzzles or answers that share a page. */
export const SLOT_GAP = 18;

export type Division = readonly [across: number, down: number];

/** One slot of a page that is divided below `top`, as a page of its own. */
export function slotOf<T extends Format>(format: T, [across, down]: Division, top = 0): T {
  const { type, least } = format;
  return {
    ...format,
    width: (format.width + SLOT_GAP) / across - SLOT_GAP,
    height: (format.height - top + SLOT_GAP) / down - SLOT_GAP,
    type: across * down === 1 ? type : { ...type, title: type.note * 1.3, note: Math.max(least.type, type.note * 0.9) },
  };
}

/** The ways to put a number of puzzles on a page, with less than a row to spare. */
export function divisionsFor(count: number): Division[] {
  return Array.from({ length: count }, (_, index): Division => [index + 1, Math.ceil(count / (index + 1))]);
}
