// A puzzle as text for an attribute: small, safe in markup, and no spoiler to someone who glances at the source.
import type { Puzzle } from "@gridwright/puzzle";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

const VERSION = "1.";

export function seal(puzzle: Puzzle): string {
  return VERSION + btoa(strFromU8(deflateSync(strToU8(JSON.stringify(puzzle)), { level: 9 }), true));
}

/** @throws when the text is damaged, or of a later version */
export function unseal(text: string): Puzzle {
  if (!text.startsWith(VERSION)) throw new Error("the puzzle's data is not of version 1");
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(text.slice(VERSION.length)), true))));
}
