import type { Labels } from "../labels.js";
import type { Paper, Settings } from "../options.js";
import type { CellSizes, Figure } from "../puzzles/content.js";
import type { Typesetter } from "../text/typesetter.js";

interface PaperSize {
  readonly width: number;
  readonly height: number;
  /** The mean of the two side margins. */
  readonly side: number;
  readonly top: number;
  /** It holds the footer. */
  readonly bottom: number;
}

const PAPER_SIZES: Record<Paper, PaperSize> = {
  a4: { width: 595.28, height: 841.89, side: 44, top: 44, bottom: 58 },
  letter: { width: 612, height: 792, side: 46, top: 42, bottom: 56 },
  "6x9": { width: 432, height: 648, side: 42, top: 38, bottom: 54 },
};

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
  title: 21,
  note: 10.5,
  footer: 8.5,
  clues: [12, 11, 10, 9.5, 9, 8.5],
  words: [13, 12, 11, 10, 9],
};
const COMPACT: TypeSizes = { title: 16, note: 9, footer: 8, clues: [10, 9.5, 9, 8.5, 8], words: [11, 10, 9, 8.5] };
const LARGE: TypeSizes = { title: 26, note: 16, footer: 12, clues: [18, 16], words: [18, 16] };

/** The paper, type and wording that all pages of a document share. */
export interface Sheet {
  readonly paper: PaperSize;
  /** The size of the area inside the margins. */
  readonly width: number;
  readonly height: number;
  readonly type: TypeSizes;
  readonly largePrint: boolean;
  readonly labels: Labels;
  readonly typesetter: Typesetter;
}

export function sheetOf({ paper: name, largePrint, labels }: Settings, typesetter: Typesetter): Sheet {
  const paper = PAPER_SIZES[name];
  const type = largePrint ? LARGE : name === "6x9" ? COMPACT : FULL;
  const [width, height] = [paper.width - 2 * paper.side, paper.height - paper.top - paper.bottom];
  return { paper, width, height, type, largePrint, labels, typesetter };
}

/** A figure's cell sizes on this sheet. A grid in large print is not split any sooner: whole, it is easier to solve. */
export function cellSizes({ sizes }: Figure, sheet: Sheet): CellSizes {
  return sheet.largePrint ? { least: sizes.least, good: sizes.good * 1.6, most: sizes.most * 1.4 } : sizes;
}

/** The largest cell with which a figure fits a space. */
export function cellWithin(figure: Figure, width: number, height: number, sheet: Sheet): number {
  return Math.min(cellSizes(figure, sheet).most, width / figure.cols, height / figure.rows);
}
