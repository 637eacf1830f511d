import { answerCells, InputError, LIMITS } from "@gridwright/lexicon";
import { pageLanguage, withNumber } from "../labels.js";
import type { Settings } from "../options.js";
import type { Canvas } from "../page.js";
import { Path } from "../path.js";
import type { PrintableWord, PrintableWordSearch } from "../printable.js";
import { alphabetical, type CellSizes, type Content, type Figure, type Item, type Side } from "./content.js";
import { ANSWER_SIZES, PUZZLE_SIZES } from "./sizes.js";
import type { View } from "./view.js";

type Place = PrintableWord["found"][number];
type Grid = PrintableWordSearch["grid"];

export function wordSearchContent(printable: PrintableWordSearch, settings: Settings): Content {
  const { grid, words, message } = printable;
  const { labels, lang } = settings;
  checkWordSearch(printable);
  const named = (test: (word: PrintableWord) => boolean): string[] =>
    alphabetical(
      words.filter(test).map(({ word }) => word),
      lang,
    );
  const note = (label: string, text: string): string[] => (text ? [label ? `${label}: ${text}` : text] : []);
  const listed = named((word) => !word.secret);
  const places = words.flatMap((word) => word.found);
  const clued = printable.listing === "clues" ? clueLists(words, lang) : undefined;
  const rule = clued ? labels.clueSearchRules : labels.wordsearchRules;
  const rules = [listed.length > 0 ? rule : "", messageRules(printable, settings)].join(" ");
  const answerNotes = [
    ...note(labels.message, message ?? ""),
    ...note(labels.secret, named((word) => word.secret === true).join(", ")),
    ...note(labels.notFound, named((word) => word.found.length === 0).join(", ")),
  ];
  const sections = [{ heading: "", items: clued?.answers ?? listed.map((text) => ({ text })) }];
  const list: Pick<Side, "sections" | "listing"> = clued
    ? { sections: [{ heading: "", items: clued.clues }], listing: "clues" }
    : { sections, listing: "words" };
  const puzzle = figureOf(grid, PUZZLE_SIZES.wordsearch, starterPlaces(words, settings.starters), false);
  const answer = figureOf(grid, ANSWER_SIZES, places, !message);
  const letters = new Set<string>();
  for (const row of grid) for (const cell of row) if (isLetter(cell)) letters.add(cell);
  return {
    kind: "wordsearch",
    title: printable.title,
    subtitle: printable.subtitle ?? "",
    copyright: "",
    puzzle: { figure: puzzle, notes: [rules], ...list },
    answer: places.length > 0 ? { figure: answer, notes: answerNotes, sections, listing: "words" } : undefined,
    letters,
    warnings: [],
  };
}

function messageRules({ message, filler, lang }: PrintableWordSearch, { labels }: Settings): string {
  if (!message) return "";
  if (!filler) return labels.messageRules;
  const { length } = answerCells(message, { lang: lang && pageLanguage(lang) });
  return labels.fillerRules && withNumber(labels.fillerRules, length, "before");
}

/** The clues, numbered in an order that says nothing of their words, and the words under the same numbers. */
function clueLists(words: readonly PrintableWord[], lang: string): { clues: Item[]; answers: Item[] } {
  const { compare } = new Intl.Collator(lang);
  const pairs = words
    .filter(({ secret }) => !secret)
    .map(({ word, clue }) => [clue || word, word])
    .sort(([a], [b]) => compare(a, b));
  const items = (side: number): Item[] => pairs.map((pair, index) => ({ label: `${index + 1}`, text: pair[side] }));
  return { clues: items(0), answers: items(1) };
}

function isLetter(cell: string | null | undefined): cell is string {
  return Boolean(cell) && cell !== "·" && cell !== " ";
}

function widthOf(grid: Grid): number {
  return grid.reduce((most, row) => Math.max(most, row.length), 0);
}

function checkWordSearch({ grid, words }: PrintableWordSearch): void {
  const [cols, most] = [widthOf(grid), LIMITS.wordSearchSide];
  if (cols === 0 || Math.max(cols, grid.length) > most) {
    throw new InputError(`the word search is ${cols}x${grid.length}, but grids run from 1x1 to ${most}x${most}`);
  }
  for (const { word, found } of words) {
    for (const { start, end } of found) {
      const [down, across] = [Math.abs(end[0] - start[0]), Math.abs(end[1] - start[1])];
      const straight = down === 0 || across === 0 || down === across;
      if (straight && [start, end].every(([row, col]) => grid[row]?.[col] !== undefined)) continue;
      throw new InputError(`"${word}" is said to run from [${start}] to [${end}], which is no line in the grid`);
    }
  }
}

/** The first cells of some listed words, spread through the list. */
function starterPlaces(words: readonly PrintableWord[], wanted: number | "first"): Place[] {
  const starts = words.flatMap((word) => (word.secret ? [] : word.found.slice(0, 1))).map((place) => place.start);
  const count = wanted === "first" ? starts.length : Math.min(wanted, starts.length);
  return Array.from({ length: count }, (_, index) => {
    const start = starts[Math.floor((index * starts.length) / count)];
    return { start, end: start };
  });
}

/** With `fade`, the letters that no ring holds are grey. */
function figureOf(grid: Grid, sizes: CellSizes, ringed: readonly Place[], fade: boolean): Figure {
  const cols = widthOf(grid);
  const draw = (canvas: Canvas, view: View): void => {
    const places = ringed.filter((place) => mayCross(place, view));
    const used = new Set(places.flatMap((place) => cellsOf(place, cols)));
    const whole = view.range.rows === grid.length && view.range.cols === cols;
    drawRings(canvas, view, places, whole);
    view.forEachCell((row, col) => {
      const letter = grid[row][col];
      if (!isLetter(letter)) return;
      const fill = fade && !used.has(row * cols + col) ? 0.5 : 0;
      const style = {
        size: canvas.legible(view.cell * 0.66, view.cell * sizes.typeShare),
        maxWidth: view.cell * 0.9,
        fill,
      };
      canvas.centered(letter, view.x(col + 0.5), view.y(row + 0.5), style);
    });
    const rim = view.edges(
      (row, col) => isLetter(grid[row]?.[col]),
      (before, after) => before !== after,
    );
    canvas.shape(rim, { stroke: 0, lineWidth: view.hairline * 1.4 });
  };
  return { rows: grid.length, cols, sizes, draw };
}

function mayCross({ start, end }: Place, { range }: View): boolean {
  const overlaps = (axis: 0 | 1, first: number, count: number): boolean =>
    Math.max(start[axis], end[axis]) >= first && Math.min(start[axis], end[axis]) < first + count;
  return overlaps(0, range.row, range.rows) && overlaps(1, range.col, range.cols);
}

function cellsOf({ start: [row, col], end: [lastRow, lastCol] }: Place, cols: number): number[] {
  const step = Math.sign(lastRow - row) * cols + Math.sign(lastCol - col);
  const length = Math.max(Math.abs(lastRow - row), Math.abs(lastCol - col)) + 1;
  return Array.from({ length }, (_, index) => row * cols + col + index * step);
}

function drawRings(canvas: Canvas, view: View, places: readonly Place[], whole: boolean): void {
  const rings = new Path();
  for (const { start, end } of places) {
    // Diagonals lie closer together than rows do, so their rings are narrower.
    const radius = view.cell * (start[0] !== end[0] && start[1] !== end[1] ? 0.37 : 0.41);
    rings.ring(view.x(start[1] + 0.5), view.y(start[0] + 0.5), view.x(end[1] + 0.5), view.y(end[0] + 0.5), radius);
  }
  canvas.shape(rings, { fill: 0.9, stroke: 0.15, lineWidth: view.hairline * 1.1, clip: whole ? undefined : view.box });
}
