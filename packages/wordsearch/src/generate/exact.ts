// Placement as a constraint network: a variable for each word, whose values are its placements. Unlike local search
// it can prove that the words do not fit, and it threads them through narrow shapes.

import { type Budget, Network, type Propagator, type Status, shuffledValues, solve } from "@gridwright/csp-core";
import { type Board, NONE } from "./board.js";
import { Fits } from "./fits.js";
import type { Job } from "./job.js";
import { Strays } from "./strays.js";

/** Beyond this many placements in all, no proof would end. */
const MOST_PLACEMENTS = 100_000;
const TESTS_PER_STEP = 64;

/** Searches every arrangement on an empty board, in any mix of directions. If it is "solved", the board holds it. */
export function placeExactly(board: Board, job: Job, steps: number, exactMessage: boolean): Status {
  const domains = listPlacements(board, job);
  if (domains === undefined) return "out-of-budget";
  const budget = job.budget.within({ steps });
  const network = new Network({ valueOrder: shuffledValues(job.random) });
  for (const placements of domains) network.addVariable(placements.length);
  network.post(new Agreement(board, job, domains, budget, exactMessage));
  const read = (): Int32Array => Int32Array.from(domains, (placements, word) => placements[network.value(word)]);
  const outcome = solve(network, read, { budget });
  if (outcome.status === "solved") board.arrange(outcome.solution);
  return outcome.status;
}

function listPlacements(board: Board, job: Job): Int32Array[] | undefined {
  if (board.shape.area > MOST_PLACEMENTS) return undefined;
  const fits = new Fits(board, job.overlap);
  const domains: Int32Array[] = [];
  for (let word = 0, total = 0; word < board.words.count; word++) {
    fits.find(word, job.directions, 0, board.end);
    const placements = fits.placements.slice(0, fits.count).sort();
    total += placements.length;
    if (total > MOST_PLACEMENTS) return undefined;
    domains.push(placements);
  }
  return domains;
}

/** Words agree on the cells that they share, and make no strays. The board mirrors the fixed variables. */
class Agreement implements Propagator {
  readonly scope: number[];
  private readonly strays: Strays;

  constructor(
    private readonly board: Board,
    private readonly job: Job,
    private readonly domains: readonly Int32Array[],
    private readonly budget: Budget,
    private readonly exactMessage: boolean,
  ) {
    this.scope = Array.from(domains.keys());
    this.strays = new Strays(board);
  }

  revise(network: Network): boolean {
    const { board } = this;
    if (!this.mirror(network)) return false;
    this.job.reporter?.show(board);
    if (board.isComplete) return this.isPuzzle();
    return this.scope.every((word) => {
      if (board.placements[word] !== NONE) return true;
      this.budget.spend(Math.floor(network.size(word) / TESTS_PER_STEP));
      return network.keep(word, (value) => this.agrees(word, this.domains[word][value]));
    });
  }

  private mirror(network: Network): boolean {
    const { board } = this;
    const fixed = (word: number): number => (network.size(word) === 1 ? this.domains[word][network.value(word)] : NONE);
    for (const word of this.scope) {
      if (board.placements[word] !== NONE && board.placements[word] !== fixed(word)) board.lift(word);
    }
    this.strays.onlyCertain = true;
    for (const word of this.scope) {
      if (board.placements[word] === fixed(word)) continue;
      if (!this.agrees(word, fixed(word))) return false;
      board.put(word, fixed(word));
      if (this.strays.madeBy(word)) return false;
    }
    return true;
  }

  private agrees(word: number, placement: number): boolean {
    const shared = this.board.overlap(word, placement);
    return this.job.overlap ? shared !== NONE : shared === 0;
  }

  private isPuzzle(): boolean {
    const { shape, usedCells, words, end } = this.board;
    this.strays.onlyCertain = false;
    if (this.exactMessage && shape.area - usedCells !== words.message.length) return false;
    this.budget.spend(Math.floor(end / TESTS_PER_STEP));
    return (this.exactMessage ? this.strays.totalWithMessage() : this.strays.total()) === 0;
  }
}
