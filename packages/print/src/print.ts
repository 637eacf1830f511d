import type { Puzzle } from "@gridwright/puzzle";
import { compose } from "./compose.js";
import { printableOf } from "./from-puzzle.js";
import type { PrintOptions } from "./options.js";
import type { Book } from "./page.js";
import type { Printable } from "./printable.js";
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

/**
 * Draws one puzzle as a handout, or several as a book, with the answers after them. The same puzzles and options
 * give the same bytes. The PDF library is loaded only when a PDF is asked for.
 * @throws InputError for a bad puzzle, option or font; MissingCharactersError if the fonts lack a letter of a grid
 */
export async function printPuzzles(puzzles: readonly (Puzzle | Printable)[], options: PrintOptions): Promise<Printed> {
  const { book: plain, warnings, missing: found } = compose(puzzles.map(printableOf), options);
  const book = reporting(plain, options);
  const bytes = options.format === "svg" ? drawSvg(book) : await (await import("./render/pdf.js")).drawPdf(book);
  const missing = [...found];
  const lacks = missing.length > 0 ? [`the font lacks ${nameCharacters(missing)}, printed as \ufffd`] : [];
  return { bytes, pages: book.pages.length, warnings: [...warnings, ...lacks], missing };
}

function reporting(book: Book, { onPage }: PrintOptions): Book {
  const pages = book.pages.map((page, index) => ({
    ...page,
    marks: () => {
      onPage?.(index, book.pages.length);
      return page.marks();
    },
  }));
  return { ...book, pages };
}
