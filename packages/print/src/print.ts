import type { Puzzle } from "@gridwright/puzzle";
import { type Composition, compose, composeSections } from "./compose.js";
import { printableOf } from "./from-puzzle.js";
import { composeManuscripts } from "./manuscript.js";
import type { BookOptions, PrintOptions } from "./options.js";
import type { Book } from "./page.js";
import type { Printable, PuzzleBook } from "./printable.js";
import { drawSvg } from "./render/svg.js";
import { nameCharacters } from "./text/missing.js";

export interface Printed {
  /** The whole file. SVG is in UTF-8. */
  readonly bytes: Uint8Array;
  readonly pages: number;
  /** What the user should know before handing the pages out, a sentence each. */
  readonly warnings: readonly string[];
  /** The characters outside the grids that no font has. Each is printed as �, and the last warning names them. */
  readonly missing: readonly string[];
}

/** A book whose pages are laid out, and are drawn when they are asked for. */
export interface TypesetBook {
  readonly pages: number;
  readonly warnings: readonly string[];
  /** One page, counted from 1, as SVG in UTF-8. */
  svg(page: number): Uint8Array;
  pdf(): Promise<Printed>;
}

/**
 * Draws one puzzle as a handout, or several as a booklet, with the answers after them. The same puzzles and options
 * give the same bytes. The PDF library is loaded only when a PDF is asked for.
 * @throws InputError for a bad puzzle, option or font; MissingCharactersError if the fonts lack a letter of a grid
 */
export async function printPuzzles(puzzles: readonly (Puzzle | Printable)[], options: PrintOptions): Promise<Printed> {
  const composition = (options.manuscript ? composeManuscripts : compose)(puzzles.map(printableOf), options);
  const book = reporting(composition.book, options);
  return printed(composition, options.format === "svg" ? drawSvg(book) : await drawPdf(book));
}

/**
 * Lays out a whole book: title and copyright pages, contents, an introduction, sections that open with how to play, and
 * the answers.
 * @throws as `printPuzzles` does, and InputError for a rule of KDP's that cannot be met
 */
export function typesetBook({ sections, ...front }: PuzzleBook, options: BookOptions): TypesetBook {
  const unsigned = (puzzle: Puzzle): Puzzle =>
    puzzle.author === front.author ? { ...puzzle, author: undefined } : puzzle;
  const parts = sections.map((section) => ({ ...section, puzzles: section.puzzles.map(unsigned).map(printableOf) }));
  const composition = composeSections(front, parts, options);
  const { book, warnings } = composition;
  return {
    pages: book.pages.length,
    warnings,
    svg(page: number): Uint8Array {
      if (book.pages[page - 1] === undefined) throw new RangeError(`the book has no page ${page}`);
      return drawSvg({ ...book, pages: [book.pages[page - 1]] });
    },
    pdf: async () => printed(composition, await drawPdf(reporting(book, options))),
  };
}

export async function drawPdf(book: Book): Promise<Uint8Array> {
  return (await import("./render/pdf.js")).drawPdf(book);
}

/** What there is to say about pages that have all been drawn. */
export function remarksOn({ warnings, missing: found }: Composition): Pick<Printed, "warnings" | "missing"> {
  const missing = [...found];
  const lacks = missing.length > 0 ? [`the font lacks ${nameCharacters(missing)}, printed as \ufffd`] : [];
  return { warnings: [...warnings, ...lacks], missing };
}

function printed(composition: Composition, bytes: Uint8Array): Printed {
  return { bytes, pages: composition.book.pages.length, ...remarksOn(composition) };
}

export function reporting(book: Book, { onPage }: BookOptions): Book {
  const pages = book.pages.map((page, index) => ({
    ...page,
    marks: () => {
      onPage?.(index, book.pages.length);
      return page.marks();
    },
  }));
  return { ...book, pages };
}
