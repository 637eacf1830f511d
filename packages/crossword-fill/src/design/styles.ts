import type { Blocks } from "./blocks.js";
import { type Board, type Run, SHORTEST_ENTRY } from "./board.js";
import type { Style } from "./pattern-search.js";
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

const BLOCK_COST = 2.7;
const CHEATER_COST = 4.5;
/** A three-letter entry costs more once there is one for each so many cells. */
const THREE_COST = 1.5;
const CELLS_PER_THREE = 18;
const EXTRA_THREE_COST = 2.2;
export const ODDS_WEIGHT = 0.6;
/** What it costs to have an entry that a solver would take for a theme answer. */
const RIVAL_COST = 14;
const SHORTEST_RIVAL = 9;
/** Without a theme, long entries are what a solver enjoys: one is wanted for each so many cells. */
const CELLS_PER_LONG_ENTRY = 37;
const LONG_ENTRY = 9;
const DULLNESS_COST = 9;
/** With a theme, a pair or two are wanted at 15x15, which may be a little shorter. */
const CELLS_PER_BONUS_ENTRY = 56;
const BONUS_ENTRY = 8;
const BONUS_COST = 4;
/** A theme answer may have a bar of three blocks against this many of its ends and sides. */
const MOST_WALLED_SIDES = 2;
const WALLED_COST = 4;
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
export function wallCost(blocks: Blocks): number {
  return BAR_COST * blocks.overlongBars(LONGEST_BAR) + WALL_COST * blocks.overlongWalls(LONGEST_WALL);
}

/** The newspapers' limits, which are 78 and 72 at 15x15 and 140 at 21x21, and a curve through them for other sizes. */
function mostEntries({ width, height, theme }: Brief): number {
  if (width === 15 && height === 15 && theme.length === 0) return 72;
  return Math.floor(0.2362 * width * height + 0.8536 * (width + height));
}

/** Counts the entries as long as a theme answer that runs the same way, or longer than any of them. */
function rivalCounter(theme: readonly Run[]): (shape: Shape) => number {
  const lengths = theme.map(({ length }) => length);
  const [shortest, longest] = [Math.max(Math.min(...lengths), SHORTEST_RIVAL), Math.max(...lengths)];
  const isTheme = ({ start, step }: Run): boolean => theme.some((run) => run.start === start && run.step === step);
  return ({ entries, entryCount }) => {
    let count = 0;
    for (let number = 0; number < entryCount; number++) {
      const entry = entries[number];
      if (entry.length < shortest || isTheme(entry)) continue;
      count += Number(entry.step === theme[0].step) + Math.max(entry.length - longest, 0) / 2;
    }
    return count;
  };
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
  const { theme } = brief;
  const entries = brief.maxEntries ?? mostEntries(brief);
  const area = brief.width * brief.height;
  const mostBlocks = Math.floor(area * (theme.length > 0 || area < 100 ? 0.19 : 0.18));
  const [cellsEach, long, dullness] =
    theme.length > 0
      ? [CELLS_PER_BONUS_ENTRY, BONUS_ENTRY, BONUS_COST]
      : [CELLS_PER_LONG_ENTRY, LONG_ENTRY, DULLNESS_COST];
  const longEntries =
    area < 100 ? 0 : Math.floor(area / cellsEach) + theme.filter(({ length }) => length >= long).length;
  const threes = area / CELLS_PER_THREE;
  const rivals = rivalCounter(theme);
  const walledIn = (blocks: Blocks): number =>
    theme.reduce((sum, run) => sum + Math.max(blocks.walledSides(run, LONGEST_BAR) - MOST_WALLED_SIDES, 0), 0);
  return {
    fullyChecked: true,
    forbidsNecks: true,
    worthOfOdds: (logFills) => ODDS_WEIGHT * logFills - SHORTFALL_WEIGHT * Math.max(COMFORTABLE_ODDS - logFills, 0),
    judgeEntries: (board, shape) => ({
      cost:
        BLOCK_COST * board.added +
        THREE_COST * shape.countOfLength(3) +
        EXTRA_THREE_COST * Math.max(shape.countOfLength(3) - threes, 0) +
        dullness * Math.max(longEntries - shape.countOfLength(long, Infinity), 0) +
        RIVAL_COST * rivals(shape),
      faults: Math.max(shape.entryCount - entries, 0) / 2 + Math.max(board.added - mostBlocks, 0) / 2,
    }),
    judgeBlocks: (blocks) => ({
      cost: CHEATER_COST * blocks.cheaters() + wallCost(blocks) + WALLED_COST * walledIn(blocks),
      faults: blocks.clumps(LARGEST_GROUP),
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
  // A small lattice cannot help having entries from edge to edge, and a larger one wants only a pair.
  const spanning = Math.min(width, height) < 9 ? Infinity : 2;
  const rivals = rivalCounter(theme);
  return {
    fullyChecked: false,
    forbidsNecks: true,
    worthOfOdds: (logFills) => 0.05 * logFills,
    judgeBlocks: (blocks) => ({ cost: 0, faults: blocks.clumps(9) }),
    judgeEntries: (board, shape) => ({
      cost:
        3 * Math.abs(shape.entryCount - wanted) +
        board.added / 2 +
        4 * shape.countOfLength(3) +
        shape.countOfLength(4) +
        3 * Math.max(shape.countOfLength(Math.max(width, height)) - spanning, 0) +
        rivals(shape),
      faults: Math.max(shape.entryCount - (maxEntries ?? Infinity), 0) + scraps(board, shape) + doubleUnchecked(shape),
    }),
  };
}

export const STYLES: Record<GridStyle, (brief: Brief) => Style> = { american, british };
