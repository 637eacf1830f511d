import type { WriteOptions } from "@gridwright/crossword/formats";
import { withFile } from "@gridwright/lexicon";
import { type Puzzle, withDetails } from "@gridwright/puzzle";
import { keepInputs } from "../inputs.js";
import { prepareToLoad } from "../lazy.js";
import { numberedPath, outputFile, saveFile } from "../output-file.js";
import { note, warn } from "../streams.js";
import { PAGE_FORMATS } from "./formats.js";
import type { PuzzleFlags, Rendered } from "./renderer.js";

/**
 * Saves puzzles of any kind to `flags.output`, if it is given, with the title, author and language of the flags. Where a
 * format holds one puzzle, several go to numbered files.
 * @throws InputError, before any file is written
 */
export async function savePuzzles(
  puzzles: readonly Puzzle[],
  flags: PuzzleFlags,
  options?: WriteOptions,
): Promise<void> {
  if (flags.output === undefined || puzzles.length === 0) return;
  const { path, format } = flags.output;
  const render = PAGE_FORMATS.get(format);
  prepareToLoad();
  if (render !== undefined) {
    keepInputs(path);
    // Here --title names the whole document, and each puzzle keeps its own.
    const signed = puzzles.map((puzzle) => withDetails(puzzle, { ...flags, title: undefined }));
    return saveRendered(path, await render(signed, format, flags));
  }
  const { encodePuzzles } = await import("@gridwright/puzzle/files");
  const titled = puzzles.map((puzzle) => withDetails(puzzle, flags));
  const encoded = withFile(path, () => encodePuzzles(titled, format, options));
  saveRendered(path, encoded, "crossword" in puzzles[0]);
}

/**
 * Saves one file under `path`, or several under numbered names. All are checked before the first is written.
 * @param isEdit as for `keepInputs`
 */
export function saveRendered(path: string, { files, answers = [], warnings }: Rendered, isEdit = false): void {
  const named = (base: string, { length }: readonly unknown[]): string[] =>
    Array.from({ length }, (_, index) => outputFile(numberedPath(base, index, length)).path);
  const groups = [named(path, files), named(path.replace(/(\.\w+)?$/, "-answers$1"), answers)];
  const paths = groups.flat();
  for (const each of paths) keepInputs(each, isEdit && each === path);
  for (const [index, file] of [...files, ...answers].entries()) saveFile(paths[index], file);
  for (const warning of warnings) warn(warning);
  for (const [first, ...rest] of groups) {
    if (first !== undefined && first !== path) note(`Saved ${first}${rest.length > 0 ? ` to ${rest.at(-1)}` : ""}`);
  }
}
