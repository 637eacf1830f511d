import { InputError } from "@gridwright/lexicon";
import type { BookOptions, Printable, Printed, PuzzleBook } from "@gridwright/print";
import type { Puzzle } from "@gridwright/puzzle";
import { prepareToLoad } from "../lazy.js";
import { OutOfTime } from "../session.js";
import type { PuzzleFlags, Rendered } from "./renderer.js";

const FONT_ADVICE = "give a font that has them with --font FILE";
/** The pages that may still be drawn after --timeout, so that the puzzles made in time are not lost. */
const LATE_PAGES = 50;
const LATE_PAGES_EACH = 4;

type Libraries = typeof import("@gridwright/print") & typeof import("@gridwright/print/node");
type Drawn = Omit<Rendered, "warnings"> & Pick<Printed, "warnings" | "missing">;

/** The print package is loaded only now, so commands that print nothing do not wait for it. */
async function drawing<T extends Drawn>(
  flags: PuzzleFlags,
  puzzles: number,
  draw: (print: Libraries, options: BookOptions) => Promise<T>,
): Promise<T> {
  prepareToLoad();
  const print = { ...(await import("@gridwright/print")), ...(await import("@gridwright/print/node")) };
  const { paper, perPage, kdp, largePrint, starters, wordBank, lang, label: labels, timeout = Infinity } = flags;
  const options: BookOptions = {
    ...{ paper, perPage, kdp, largePrint, starters, wordBank, lang, labels },
    fonts: { ...print.builtInFonts(), custom: flags.font },
    answers: flags.answersOnly ? "only" : flags.answers,
    onPage(drawn: number, pages: number): void {
      if (performance.now() < timeout * 1000 || pages - drawn <= LATE_PAGES + LATE_PAGES_EACH * puzzles) return;
      throw new OutOfTime(`Stopped by the timeout after drawing ${drawn} of ${pages} pages; nothing was saved`);
    },
  };
  const drawn = await draw(print, options).catch((error: unknown) => {
    throw error instanceof print.MissingCharactersError ? new InputError(`${error.reason}; ${FONT_ADVICE}`) : error;
  });
  const advised = (warning: string, index: number): string =>
    drawn.missing.length > 0 && index === drawn.warnings.length - 1 ? `${warning}; ${FONT_ADVICE}` : warning;
  return { ...drawn, warnings: drawn.warnings.map(advised) };
}

/**
 * Draws puzzles as one PDF or SVG file, or as a file for each PNG or lone grid.
 * @throws InputError, and OutOfTime when far too many pages are left at --timeout
 */
export async function drawPages(
  puzzles: readonly (Puzzle | Printable)[],
  format: string,
  flags: PuzzleFlags,
): Promise<Rendered> {
  if (format !== "pdf" && format !== "svg" && format !== "png") throw new RangeError(`cannot print as .${format}`);
  const { title, nameLines, gridOnly, manuscript, contact } = flags;
  return drawing(flags, puzzles.length, async (print, common): Promise<Drawn> => {
    const options = { ...common, title, nameLines, gridOnly, manuscript, contact };
    if (format !== "png" && !gridOnly) {
      const printed = await print.printPuzzles(puzzles, { ...options, format });
      return { ...printed, files: [printed.bytes] };
    }
    const { puzzles: pages, answers, ...remarks } = await print.printPictures(puzzles, { ...options, format });
    return pages.length > 0 ? { ...remarks, files: pages, answers } : { ...remarks, files: answers };
  });
}

/** Draws a whole book as a PDF. */
export function drawBook(book: PuzzleBook, flags: PuzzleFlags): Promise<Rendered & Pick<Printed, "pages">> {
  return drawing(flags, Infinity, async (print, options) => {
    const printed = await print.typesetBook(book, options).pdf();
    return { ...printed, files: [printed.bytes] };
  });
}
