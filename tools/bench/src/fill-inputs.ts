import { fileURLToPath } from "node:url";
import { loadDictionary } from "@gridwright/dictionaries/node";
import { filesIn, scratch } from "./harness.js";

/** The grids at `paths`, or else those in one of the benchmark's own folders. */
export function gridFiles(paths: readonly string[], own: "newspaper" | "hard" | "exhaustive"): string[] {
  return filesIn(paths.length > 0 ? paths : [fileURLToPath(new URL(`../grids/${own}`, import.meta.url))]);
}

/** The list at `path`, or else the built-in list from `floor` up, as a file that the peers read too. */
export function wordFile(path: string | undefined, floor = 1): string {
  if (path !== undefined) return path;
  const lines = Array.from(loadDictionary().filter({ minScore: floor }), ({ word, score }) => `${word};${score}\n`);
  return scratch(`built-in-${floor}.dict`, lines.join(""));
}
