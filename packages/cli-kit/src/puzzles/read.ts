import type { Puzzle } from "@gridwright/puzzle";
import { inputName, readBytes } from "../input-file.js";
import { noteInput } from "../inputs.js";
import { prepareToLoad } from "../lazy.js";
import { warn } from "../streams.js";

interface ReadOptions {
  /** The file, if it has been read already. */
  readonly bytes?: Uint8Array;
  /** Reads it as a crossword, whatever it looks like. It may then be saved in place. */
  readonly only?: "crossword";
}

/** Opens a saved puzzle of any kind and format, from a path or "-", and passes on the reader's warnings. */
export async function readPuzzles(path: string, options: ReadOptions = {}): Promise<readonly Puzzle[]> {
  const { bytes = readBytes(path), only } = options;
  if (only) noteInput(path, true);
  prepareToLoad();
  const { decodePuzzles } = await import("@gridwright/puzzle/files");
  const file = inputName(path);
  const { puzzles, warnings } = decodePuzzles(bytes, { file, only });
  for (const warning of warnings) warn(`${file}: ${warning}`);
  return puzzles;
}
