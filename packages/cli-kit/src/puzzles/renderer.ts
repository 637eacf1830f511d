import type { Details, Puzzle } from "@gridwright/puzzle";
import type { CommonOptions } from "../options.js";
import type { PlayFlags } from "./play-file.js";
import type { PrintFlags } from "./print-options.js";

/** What the options of `addPuzzleOptions` parse to. */
export type PuzzleFlags = CommonOptions & PlayFlags & PrintFlags & Details;

/** The contents of one or more files, and what the format could not hold. */
export interface Rendered {
  readonly files: readonly (Uint8Array | string)[];
  /** Pictures of the answers, which are saved beside the others. */
  readonly answers?: readonly Uint8Array[];
  readonly warnings: readonly string[];
}

/** Makes the files of a page format. */
export type Renderer = (puzzles: readonly Puzzle[], format: string, flags: PuzzleFlags) => Promise<Rendered>;
