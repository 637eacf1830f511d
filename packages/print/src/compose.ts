import { InputError, someOf } from "@gridwright/lexicon";
import { type Chapter, layOutBook } from "./layout/book.js";
import { sheetOf } from "./layout/sheet.js";
import { type PrintOptions, type Settings, settingsOf } from "./options.js";
import type { Book } from "./page.js";
import type { Printable } from "./printable.js";
import type { Content } from "./puzzles/content.js";
import { crosswordContent } from "./puzzles/crossword.js";
import { kakuroContent } from "./puzzles/kakuro.js";
import { wordSearchContent } from "./puzzles/wordsearch.js";
import { openFaces } from "./text/faces.js";
import { MissingCharactersError } from "./text/missing.js";
import { Typesetter } from "./text/typesetter.js";

/** An SVG file spends some 300 bytes on a cell and its answer, and programs stall on one much larger than this. */
const MOST_SVG_CELLS = 250_000;

interface Composition {
  readonly book: Book;
  readonly warnings: readonly string[];
  /** Complete only once every page has been drawn. */
  readonly missing: ReadonlySet<string>;
}

/** Lays puzzles out as pages, in no format yet. */
export function compose(puzzles: readonly Printable[], options: PrintOptions): Composition {
  const settings = settingsOf({ ...options, lang: options.lang ?? puzzles[0]?.lang });
  if (puzzles.length === 0) throw new InputError("there are no puzzles to print");
  const chapters = puzzles.map((puzzle, index): Chapter => {
    const own = settingsOf({ ...options, lang: puzzle.lang ?? settings.lang });
    const content = contentOf(puzzle, own);
    const number = puzzles.length > 1 ? index + 1 : undefined;
    return { content, title: titleOf(content.title?.trim() ?? "", own.labels[puzzle.kind], number, settings) };
  });
  if (options.format === "svg") checkSvgSize(chapters);
  const typesetter = new Typesetter(openFaces(options.fonts));
  const letters = new Set(chapters.flatMap(({ content }) => [...content.letters]));
  const lacking = new Set([...letters].flatMap((letter) => typesetter.lacking(letter)));
  if (lacking.size > 0) throw new MissingCharactersError([...lacking]);

  const warned = new Map<string, number[]>();
  const warn = (chapter: number, warning: string): void => {
    if (!warned.has(warning)) warned.set(warning, []);
    warned.get(warning)?.push(chapter + 1);
  };
  for (const [index, { content }] of chapters.entries()) for (const warning of content.warnings) warn(index, warning);
  const book = layOutBook(sheetOf(settings, typesetter), chapters, settings, warn);
  const warnings = [...warned].map(([warning, numbers]) => whose(numbers, chapters.length) + warning);
  return { book, warnings, missing: typesetter.missing };
}

/** A book's title stands on its title page. Loose sheets have none, so each of them carries it. */
function titleOf(own: string, kind: string, number: number | undefined, { title, nameLines }: Settings): string {
  if (number === undefined) return title || own || kind;
  if (nameLines && (title || own)) return `${title || own} (${number})`;
  return own && own !== title ? `${number}. ${own}` : `${kind} ${number}`;
}

function contentOf(puzzle: Printable, settings: Settings): Content {
  if (puzzle.kind === "crossword") return crosswordContent(puzzle, settings);
  if (puzzle.kind === "wordsearch") return wordSearchContent(puzzle, settings);
  if (puzzle.kind === "kakuro") return kakuroContent(puzzle, settings);
  const { kind } = puzzle as { kind: unknown };
  throw new InputError(`a puzzle's kind must be crossword, wordsearch or kakuro, not "${kind}"`);
}

function checkSvgSize(chapters: readonly Chapter[]): void {
  const cells = chapters.reduce((sum, { content: { puzzle } }) => sum + puzzle.figure.rows * puzzle.figure.cols, 0);
  if (cells <= MOST_SVG_CELLS) return;
  throw new InputError(`an SVG file holds at most ${MOST_SVG_CELLS} cells, and this one needs ${cells}: use PDF`);
}

/** The start of a warning about some of a book's puzzles. */
function whose(numbers: readonly number[], total: number): string {
  if (total === 1) return "";
  if (numbers.length === total) return "every puzzle: ";
  return `puzzle${numbers.length > 1 ? "s" : ""} ${someOf(numbers, 5)}: `;
}
