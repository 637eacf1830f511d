// Amazon KDP's rules for the interior of a paperback in black ink on white paper, without bleed. They are from its help
// pages "Paperback Submission Guidelines" and "Set Trim Size, Bleed, and Margins".
import { InputError } from "@gridwright/lexicon";
import type { Trim } from "./paper.js";

/** Sizes are in points. */
export const KDP = { leastType: 7, leastLine: 0.75, leastPages: 24 } as const;

/** The least inside margin, in inches, for up to so many pages. */
const GUTTERS = [
  [150, 0.375],
  [300, 0.5],
  [500, 0.625],
  [700, 0.75],
  [Number.POSITIVE_INFINITY, 0.875],
];

const inches = (points: number): number => Math.round(points / 0.72) / 100;

export function kdpGutter(pages: number): number {
  return 72 * GUTTERS.filter(([most]) => pages <= most)[0][1];
}

export function checkKdpTrim(trim: Trim): void {
  const [width, height] = [inches(trim.width), inches(trim.height)];
  if (width >= 4 && width <= 8.5 && height >= 6 && height <= 11.69) return;
  throw new InputError(`KDP's trim sizes are 4 to 8.5 inches wide and 6 to 11.69 high, and this is ${width}x${height}`);
}

export function checkKdpPages(trim: Trim, pages: number): void {
  if (pages < KDP.leastPages) {
    throw new InputError(`KDP needs at least ${KDP.leastPages} pages, and this book has ${pages}: add puzzles`);
  }
  const most = mostPages(inches(trim.width));
  if (pages > most) {
    throw new InputError(`KDP binds at most ${most} pages of this size, and this book has ${pages}: make two volumes`);
  }
}

/** KDP lists the limits by standard trim size. A custom size is held to that of the next wider one. */
function mostPages(width: number): number {
  if (width <= 8) return 828;
  if (width <= 8.25) return 800;
  return width <= 8.27 ? 780 : 590;
}
