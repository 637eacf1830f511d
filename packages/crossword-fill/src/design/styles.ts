import { type Board, type Run, SHORTEST_ENTRY } from "./board.js";
import type { Style, Verdict } from "./pattern-search.js";
import type { Shape } from "./shape.js";

/** In an American grid every cell is in two entries. A British one is a lattice, with about every other cell so. */
export const GRID_STYLES = ["american", "british"] as const;
export type GridStyle = (typeof GRID_STYLES)[number];

export interface Brief {
  readonly width: number;
  readonly height: number;
  /** Where the theme answers are. */
  readonly theme: readonly Run[];
  readonly maxEntries: number | undefined;
}

const BLOCK_COST = 0.5;
const CHEATER_COST = 2;
const THREE_COST = 0.7;
export const ODDS_WEIGHT = 0.7;
/** What it costs to have an entry that a solver would take for a theme answer. */
const RIVAL_COST = 8;
const SHORTEST_RIVAL = 9;
/** Without a theme, long entries are what a solver enjoys: one is wanted for each so many cells. */
const CELLS_PER_LONG_ENTRY = 37;
const LONG_ENTRY = 9;
const DULLNESS_COST = 5;
const LARGEST_GROUP = 5;
/** A small grid can have next to no fills, and then more of them are worth almost any blocks. */
const COMFORTABLE_ODDS = 10;
const SHORTFALL_WEIGHT = 3;
/** Newspaper grids seldom have a straight bar or a chain of blocks longer than these. */
const LONGEST_BAR = 3;
const LONGEST_WALL = 7;
const BAR_COST = 4;
const WALL_COST = 1.5;

/** What a pattern pays for blocks that wall one part of the grid off from another. */
export function wallCost(shape: Shape): number {
  return BAR_COST * shape.overlongBars(LONGEST_BAR) + WALL_COST * shape.overlongWalls(LONGEST_WALL);
}

/** The newspapers' limits, which are 78 and 72 at 15x15 and 140 at 21x21, and a curve through them for other sizes. */
function mostEntries({ width, height, theme }: Brief): number {
  if (width === 15 && height === 15 && theme.length === 0) return 72;
  return Math.floor(0.2362 * width * height + 0.8536 * (width + height));
}

/** Entries as long as a theme answer that runs the same way, or longer than any of them. */
function rivals(theme: readonly Run[], shape: Shape): number {
  if (theme.length === 0) return 0;
  let [shortest, longest] = [Infinity, 0];
  for (const { length } of theme) [shortest, longest] = [Math.min(shortest, length), Math.max(longest, length)];
  let count = 0;
  for (let number = 0; number < shape.entryCount; number++) {
    const { start, step, length } = shape.entries[number];
    if (length < Math.max(shortest, SHORTEST_RIVAL)) continue;
    if (theme.some((run) => run.start === start && run.step === step)) continue;
    count += Number(step === theme[0].step) + Number(length > shortest) / 2 + Math.max(length - longest, 0);
  }
  return count;
}

function countOfLength(shape: Shape, shortest: number, longest = shortest): number {
  let count = 0;
  for (let number = 0; number < shape.entryCount; number++) {
    const { length } = shape.entries[number];
    if (length >= shortest && length <= longest) count++;
  }
  return count;
}

/** New entries that are too short, and cells that are left in no entry at all. */
export function scraps({ blocked }: Board, shape: Shape): number {
  let count = 0;
  for (let number = 0; number < shape.entryCount; number++) {
    const { length, original } = shape.entries[number];
    if (length < SHORTEST_ENTRY && !original) count++;
  }
  for (let cell = 0; cell < blocked.length; cell++) {
    if (!blocked[cell] && shape.entryAt[2 * cell] < 0 && shape.entryAt[2 * cell + 1] < 0) count++;
  }
  return count;
}

function american(brief: Brief): Style {
  const entries = brief.maxEntries ?? mostEntries(brief);
  const area = brief.width * brief.height;
  const blocks = Math.floor(area * (brief.theme.length > 0 || area < 100 ? 0.19 : 0.18));
  const longEntries = brief.theme.length > 0 || area < 100 ? 0 : Math.floor(area / CELLS_PER_LONG_ENTRY);
  return {
    fullyChecked: true,
    forbidsNecks: true,
    worthOfOdds: (logFills) => ODDS_WEIGHT * logFills - SHORTFALL_WEIGHT * Math.max(COMFORTABLE_ODDS - logFills, 0),
    judge: (board: Board, shape: Shape): Verdict => ({
      cost:
        BLOCK_COST * board.added +
        CHEATER_COST * shape.cheaters() +
        THREE_COST * countOfLength(shape, 3) +
        wallCost(shape) +
        DULLNESS_COST * Math.max(longEntries - countOfLength(shape, LONG_ENTRY, Infinity), 0) +
        RIVAL_COST * rivals(brief.theme, shape),
      faults:
        Math.max(shape.entryCount - entries, 0) / 2 +
        Math.max(board.added - blocks, 0) / 2 +
        shape.clumps(LARGEST_GROUP),
    }),
  };
}

/** The places where an entry has two unchecked cells running. Without any, about half of each entry is checked. */
function doubleUnchecked(shape: Shape): number {
  let count = 0;
  for (let number = 0; number < shape.entryCount; number++) {
    const { start, step, length } = shape.entries[number];
    for (let at = 1, cell = start + step; at < length; at++, cell += step) {
      if (!shape.isChecked(cell) && !shape.isChecked(cell - step)) count++;
    }
  }
  return count;
}

function british({ width, height, theme, maxEntries }: Brief): Style {
  // 30 at 15x15, as in the dailies.
  const usual = Math.round(0.1 * width * height + 0.25 * (width + height));
  const wanted = Math.min(usual, maxEntries ?? usual);
  return {
    fullyChecked: false,
    forbidsNecks: true,
    worthOfOdds: (logFills) => 0.05 * logFills,
    judge: (board: Board, shape: Shape): Verdict => ({
      cost:
        3 * Math.abs(shape.entryCount - wanted) +
        BLOCK_COST * board.added +
        4 * countOfLength(shape, 3) +
        countOfLength(shape, 4) +
        rivals(theme, shape),
      faults:
        Math.max(shape.entryCount - (maxEntries ?? Infinity), 0) +
        scraps(board, shape) +
        doubleUnchecked(shape) +
        shape.clumps(9),
    }),
  };
}

export const STYLES: Record<GridStyle, (brief: Brief) => Style> = { american, british };
