import { InputError } from "@gridwright/lexicon";
import type { Printable, PrintOptions } from "@gridwright/print";
import type { Puzzle } from "@gridwright/puzzle";
import { prepareToLoad } from "../lazy.js";
import { OutOfTime } from "../session.js";
import type { PuzzleFlags, Rendered } from "./renderer.js";

const FONT_ADVICE = "give a font that has them with --font FILE";
/** The pages that may still be drawn after --timeout, so that the puzzles made in time are not lost. */
const LATE_PAGES = 50;
const LATE_PAGES_EACH = 4;

/**
 * Draws puzzles as one PDF or SVG file. The print package is loaded only now, so commands that print nothing do not wait
 * for it.
 * @throws InputError, and OutOfTime when far too many pages are left at --timeout
 */
export async function drawPages(
  puzzles: readonly (Puzzle | Printable)[],
  format: string,
  flags: PuzzleFlags,
): Promise<Rendered> {
  if (format !== "pdf" && format !== "svg") throw new RangeError(`cannot print as .${format}`);
  prepareToLoad();
  const [print, { builtInFonts }] = await Promise.all([import("@gridwright/print"), import("@gridwright/print/node")]);
  const { title, paper, largePrint, nameLines, starters, wordBank, label: labels, timeout = Infinity } = flags;
  const options: PrintOptions = {
    ...{ format, title, paper, largePrint, nameLines, starters, wordBank, labels },
    fonts: { ...builtInFonts(), custom: flags.font },
    answers: flags.answersOnly ? "only" : flags.answers,
    onPage(drawn: number, pages: number): void {
      if (performance.now() < timeout * 1000 || pages - drawn <= LATE_PAGES + LATE_PAGES_EACH * puzzles.length) return;
      throw new OutOfTime(`Stopped by the timeout after drawing ${drawn} of ${pages} pages; nothing was saved`);
    },
  };
  const { bytes, warnings, missing } = await print.printPuzzles(puzzles, options).catch((error: unknown) => {
    throw error instanceof print.MissingCharactersError ? new InputError(`${error.reason}; ${FONT_ADVICE}`) : error;
  });
  const advised = (warning: string, index: number): string =>
    missing.length > 0 && index === warnings.length - 1 ? `${warning}; ${FONT_ADVICE}` : warning;
  return { files: [bytes], warnings: warnings.map(advised) };
}
