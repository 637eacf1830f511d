// The formats that puzzles are saved in: each kind's own files, and the pages that every kind has.
import { PUZZLE_FORMATS, type PuzzleKind } from "@gridwright/puzzle";
import type { OutputFile } from "../output-file.js";
import { makePlayable } from "./play-file.js";
import { drawPages } from "./print-file.js";
import type { Renderer } from "./renderer.js";

/** How each page format is made. A row here gives the format to every command. */
export const PAGE_FORMATS: ReadonlyMap<string, Renderer> = new Map<string, Renderer>([
  ["pdf", drawPages],
  ["svg", drawPages],
  ["png", drawPages],
  ["html", makePlayable],
]);

/** Every extension that a kind of puzzle can be saved under. */
export function outputsOf(kind: PuzzleKind): string[] {
  return [...PUZZLE_FORMATS[kind], ...PAGE_FORMATS.keys()];
}

/** Whether the value of -o asks for pages for a solver, and not for one of a puzzle's own files. */
export function isPageOutput(output: OutputFile | undefined): boolean {
  return output !== undefined && PAGE_FORMATS.has(output.format);
}
