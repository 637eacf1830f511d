// How large a grid suits a page, estimated before there is a puzzle to lay out.
import type { PuzzleKind } from "@gridwright/puzzle";
import { type PageSetup, settingsOf } from "../options.js";
import { ANSWER_SIZES, PUZZLE_SIZES } from "../puzzles/sizes.js";
import { GRID_GAP } from "./arrange.js";
import { codeKeyHeight } from "./code-key.js";
import { COLUMN_GAP } from "./columns.js";
import { ITEM_GAP, LEADING } from "./rows.js";
import { cellSizes, divisionsFor, type Format, formatOf, slotOf } from "./sheet.js";

/** A number of columns and rows. */
export interface GridRoom {
  readonly width: number;
  readonly height: number;
}

/** The width of a character in ems: a little over the mean. */
const CHARACTER = 0.5;
/** In points: about 8 mm. */
const ROOMY_CELL = 22.5;

/**
 * The largest grid that is pleasant to solve on a page of a book, beside the words or clues that are `listed` with it.
 * Its height is 0 if they leave no room.
 */
export function gridRoom(kind: PuzzleKind, setup: PageSetup, listed: readonly string[] = []): GridRoom {
  const page = formatOf(settingsOf(setup, true));
  const [slot] = divisionsFor(setup.perPage ?? 1)
    .map((division) => slotOf(page, division))
    .sort((a, b) => Math.min(b.width, b.height) - Math.min(a.width, a.height));
  const { good } = cellSizes({ sizes: PUZZLE_SIZES[kind] }, page);
  const isShared = slot.width * slot.height < page.width * page.height * 0.9;
  const cell = isShared ? good : Math.max(ROOMY_CELL, good * (page.isSmall || page.largePrint ? 1 : 1.35));
  const heading = slot.type.title * LEADING + slot.type.note * 1.6 + 2;
  const below = kind === "codeword" ? codeKeyHeight(slot) + slot.type.note : listHeight(slot, kind, listed);
  const rows = Math.max(0, Math.floor((slot.height - heading - below) / cell));
  // In large print, answers that go two to a page save a quarter of the book.
  const paired =
    (slotOf(page, [1, 2]).height - page.type.note * 1.8) / cellSizes({ sizes: ANSWER_SIZES }, page).legible;
  const width = Math.floor(slot.width / cell);
  // A word search stays nearly square, which gives diagonals room and keeps its answers alike.
  return { width, height: Math.min(rows, Math.floor(paired), kind === "wordsearch" ? width + 2 : rows) };
}

function listHeight({ width, type, largePrint }: Format, kind: PuzzleKind, listed: readonly string[]): number {
  if (listed.length === 0) return 0;
  const size = type.words[largePrint ? 1 : 2];
  const widths = listed.map((text) => text.length * CHARACTER + (kind === "crossword" ? 2 : 0));
  const measure = Math.min(13, Math.max(6, ...widths));
  const columns = Math.max(1, Math.floor((width / size + COLUMN_GAP) / (measure + COLUMN_GAP)));
  const room = (width / size + COLUMN_GAP) / columns - COLUMN_GAP;
  const headings = { crossword: 2, "fill-in": new Set(widths).size, codeword: 0, wordsearch: 0, kakuro: 0 }[kind];
  const ems = widths.reduce((sum, each) => sum + Math.ceil(each / room) * LEADING + ITEM_GAP, headings * 2.6);
  const line = LEADING + ITEM_GAP;
  return size * (GRID_GAP + Math.ceil(ems / columns / line - 1e-6) * line);
}
