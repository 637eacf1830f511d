import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadFamiliarWords } from "@gridwright/dictionaries/node";
import { labelOf, scratch } from "./harness.js";

/** A file of familiar words for each size, evenly spaced through the alphabet. */
export function familiarLists(sizes: readonly number[]): string[] {
  const words = loadFamiliarWords();
  return sizes.map((size) => {
    const list = Array.from({ length: size }, (_, index) => words[Math.floor((index * words.length) / size)]);
    return scratch(`familiar-${size}.txt`, list.join("\n"));
  });
}

/** The best peer's figure for a list, from a peers.tsv beside it: a header, then a row for each list's name. */
export function peerFigure(list: string, column: string): number | undefined {
  const path = join(dirname(list), "peers.tsv");
  if (!existsSync(path)) return undefined;
  const [header, ...rows] = readFileSync(path, "utf8")
    .split(/\r?\n/)
    .map((row) => row.split("\t"));
  const figure = rows.find(([name]) => name === labelOf(list))?.[header.indexOf(column)];
  return figure === undefined ? undefined : Number(figure);
}
