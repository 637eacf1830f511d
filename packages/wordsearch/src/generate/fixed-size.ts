import { bitCount } from "@gridwright/csp-core";
import { AXES } from "../directions.js";
import { Board } from "./board.js";
import { placeExactly } from "./exact.js";
import type { Job } from "./job.js";
import { Packing } from "./packing.js";
import type { Shape } from "./shape.js";

/** The end of a search. The board holds the words that were placed, and lacks only its filler. */
export interface Attempt {
  readonly status: "placed" | "impossible" | "gave-up";
  readonly board: Board;
  /** Why the words cannot fit, when that is proved. */
  readonly proof?: string;
  /** Set when the message takes only the first of the unused cells: the seed of a filler that is known to work. */
  readonly fillerSeed?: number;
}

/** How far a crowded grid's directions may stray from even: a quarter of each one's share, or one word. */
export function crowdedSlack({ words, directions }: Job): number {
  return Math.max(1, Math.floor(words.count / bitCount(directions) / 4));
}

/**
 * Places the words in one shape, with the directions as even as it allows.
 * @param exactMessage whether they must leave exactly the message's cells
 */
export function placeInShape(shape: Shape, job: Job, exactMessage = false): Attempt {
  const packing = new Packing(new Board(shape, job.words), job, exactMessage);
  const placed: Attempt = { status: "placed", board: packing.board };
  const proof = countingProof(shape, job);
  if (proof !== undefined && job.words.message.length > 0) return { ...placed, status: "impossible", proof };

  if (packing.start(exactMessage ? "pack" : "scatter", 0)) return placed;
  if (proof === undefined && packing.improve(job.steps / 4, 0)) return placed;

  const searched = new Board(shape, job.words);
  const status = proof === undefined ? placeExactly(searched, job, job.steps / 2, exactMessage) : "impossible";
  if (status === "impossible") {
    if (!exactMessage) packing.improve(job.steps / 8, job.words.count);
    return { status, board: packing.restoreFullest(), proof: proof ?? "every arrangement was tried" };
  }
  const slack = crowdedSlack(job);
  for (const looser of [slack, 2 * slack + 1, job.words.count]) {
    if (packing.start("pack", looser) || packing.improve(job.steps / 2, looser)) return placed;
  }
  if (status === "solved") return { status: "placed", board: searched };
  return { status: "gave-up", board: packing.restoreFullest() };
}

/** The fewest cells that the words could cover. */
export function fewestCells({ words, overlap, directions }: Job): number {
  if (!overlap) return words.letters.length;
  // Each letter needs at least as many cells as the word that uses it most.
  const needed = new Int32Array(words.alphabet.size);
  for (let word = 0; word < words.count; word++) {
    const counts = new Map<number, number>();
    for (const letter of words.letters.subarray(words.offsets[word], words.offsets[word + 1])) {
      counts.set(letter, (counts.get(letter) ?? 0) + 1);
    }
    for (const [letter, count] of counts) needed[letter] = Math.max(needed[letter], count);
  }
  // No word lies inside another, so along one axis no two begin in the same cell.
  const axes = bitCount((directions | (directions >> AXES)) & ((1 << AXES) - 1));
  return Math.max(
    needed.reduce((sum, count) => sum + count),
    Math.ceil(words.count / axes),
  );
}

function countingProof({ area }: Shape, job: Job): string | undefined {
  const { message } = job.words;
  const fewest = fewestCells(job);
  if (area < fewest + message.length) {
    const what = message.length > 0 ? "the words and the message need" : "the words need";
    return `${what} at least ${fewest + message.length} cells, and the grid has ${area}`;
  }
  return undefined;
}
