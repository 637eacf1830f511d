import { InputError } from "@gridwright/lexicon";
import type { Printable } from "@gridwright/print";
import { prepareToLoad } from "./lazy.js";
import { type OutputFile, saveFile } from "./output-file.js";
import type { PrintFlags } from "./print-options.js";
import { warn } from "./streams.js";

const FONT_ADVICE = "give a font that has them with --font FILE";

/**
 * Saves puzzles as one PDF or SVG file, through a temporary one, and passes on any warnings. The print package is
 * loaded only now, so commands that print nothing do not wait for it.
 * @throws InputError
 */
export async function writePrint(output: OutputFile, puzzles: readonly Printable[], flags: PrintFlags): Promise<void> {
  const { format, path } = output;
  if (format !== "pdf" && format !== "svg") throw new RangeError(`cannot print as .${format}`);
  prepareToLoad();
  const [print, { builtInFonts }] = await Promise.all([import("@gridwright/print"), import("@gridwright/print/node")]);
  const { title, paper, largePrint, nameLines, starters, wordBank, label: labels } = flags;
  const fonts = { ...builtInFonts(), custom: flags.font };
  const answers = flags.answersOnly ? "only" : flags.answers;
  const options = { format, fonts, answers, title, paper, largePrint, nameLines, starters, wordBank, labels } as const;
  const { bytes, warnings, missing } = await print.printPuzzles(puzzles, options).catch((error: unknown) => {
    throw error instanceof print.MissingCharactersError ? new InputError(`${error.reason}; ${FONT_ADVICE}`) : error;
  });
  saveFile(path, bytes);
  warnings.forEach((warning, index) => {
    warn(missing.length > 0 && index === warnings.length - 1 ? `${warning}; ${FONT_ADVICE}` : warning);
  });
}
