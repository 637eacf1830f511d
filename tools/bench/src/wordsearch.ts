import { readFileSync } from "node:fs";
import { Random } from "@gridwright/csp-core";
import { loadDictionary } from "@gridwright/dictionaries/node";
import { filesIn, labelOf, mean, runWithUsage, type Suite, scratch, table } from "./harness.js";
import { familiarLists, peerFigure } from "./themed-lists.js";

const OWN_SIZES = [10, 20, 40, 80, 500, 2000];
/** Shorter lists are held to the size of their longest words, and are summed up apart. */
const LONG_LIST = 40;
/** Side, letters and --min-length. Short words, and letters as common as in words, make far more places to write. */
const SOLVED_GRIDS = [
  [500, "even", 5],
  [1000, "even", 5],
  [2000, "even", 5],
  [1000, "even", 2],
  [1000, "wordlike", 2],
] as const;
const DICTIONARY_SIZE = 100_000;

type Position = readonly [number, number];

interface Printed {
  readonly grid: readonly (readonly string[])[];
  readonly words: readonly { word: string; found: readonly { start: Position; end: Position }[] }[];
}

/** The fewest and the most words in any of the eight directions. */
function spreadOf({ words }: Printed): string {
  const counts = new Array<number>(9).fill(0);
  for (const { start, end } of words.flatMap(({ found }) => found)) {
    counts[3 * Math.sign(end[0] - start[0]) + Math.sign(end[1] - start[1]) + 4]++;
  }
  counts.splice(4, 1);
  return `${Math.min(...counts)}-${Math.max(...counts)}`;
}

function measureDensity(lists: readonly string[]): void {
  const columns = ["list", "side", "letters a cell", "a direction", "of peer", "seconds", "peak MB"];
  const row = table("Word search, --size tight", columns);
  const ratios = new Map<string, number[]>();
  for (const list of lists) {
    const run = runWithUsage("crustword", ["gen", "--words", list, "--size", "tight", "--seed", 1, "--json"]);
    if (run.code !== 0) {
      row(labelOf(list), `exit ${run.code}`);
      continue;
    }
    const puzzle: Printed = JSON.parse(run.out);
    const side = puzzle.grid.length;
    const letters = puzzle.words.reduce((sum, { word }) => sum + [...word].length, 0);
    const peer = peerFigure(list, "wordsearchSide");
    const ratio = peer && (side / peer) ** 2;
    const kind = puzzle.words.length >= LONG_LIST ? `${LONG_LIST} words or more` : "fewer words";
    if (ratio !== undefined) ratios.set(kind, [...(ratios.get(kind) ?? []), ratio]);
    row(labelOf(list), side, letters / side ** 2, spreadOf(puzzle), ratio, run.seconds, Math.round(run.megabytes));
  }
  for (const [kind, values] of ratios) {
    console.log(`Mean area over the best peer's, ${values.length} lists of ${kind}: ${mean(values).toFixed(3)}`);
  }
}

/** Words spread evenly over the largest built-in list. */
function sampleWords(): string[] {
  const list = loadDictionary("all");
  const words: string[] = [];
  for (let length = 2; length <= 30; length++) {
    for (let index = 0; index < list.ofLength(length).count; index++) words.push(list.word(length, index));
  }
  return Array.from({ length: DICTIONARY_SIZE }, (_, i) => words[Math.floor((i * words.length) / DICTIONARY_SIZE)]);
}

function measureSolving(dictionary: string | undefined): void {
  const words = sampleWords();
  const path = dictionary ?? scratch("dictionary.txt", words.join("\n"));
  const letters = { even: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", wordlike: words.join("") };
  const random = new Random(1);
  const columns = ["grid", "shortest", "places", "seconds", "for 1M cells", "peak MB"];
  const row = table(`Word search, solving against ${dictionary ?? `${DICTIONARY_SIZE} words`}`, columns);
  for (const [side, draw, shortest] of SOLVED_GRIDS) {
    const line = (): string => Array.from({ length: side }, () => random.pick(letters[draw])).join(" ");
    const grid = scratch("grid.txt", Array.from({ length: side }, line).join("\n"));
    const answers = scratch("answers.json");
    const args = [grid, "--dictionary", path, "--min-length", shortest, "-o", answers];
    const { seconds, megabytes } = runWithUsage("crustword", args);
    const places = countIn(readFileSync(answers), '"start"');
    row(`${side}x${side} ${draw}`, shortest, places, seconds, (seconds * 1e6) / side ** 2, Math.round(megabytes));
  }
}

/** Works on bytes, since the answers can be longer than a string may be. */
function countIn(bytes: Buffer, text: string): number {
  let count = 0;
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text, at + 1)) count++;
  return count;
}

export const wordsearch: Suite = {
  about: "tight word searches beside the peers.tsv by the lists, then solving; PATH is a list or a folder of lists",
  run(paths: readonly string[], words: string | undefined): void {
    measureDensity(paths.length > 0 ? filesIn(paths, /\.txt$/) : familiarLists(OWN_SIZES));
    measureSolving(words);
  },
};
