// Has many puzzles made at once, and those that repeat others made again. Repeats are judged in the book's order, after
// each round, so the book does not depend on which puzzle was finished first.
import { entriesOf } from "@gridwright/crossword";
import { Random } from "@gridwright/csp-core";
import { InputError } from "@gridwright/lexicon";
import type { MakeOptions } from "./book.js";
import type { Made, Maker } from "./make/maker.js";
import type { Order } from "./orders.js";
import { type Entry, gridOf } from "./saved.js";

const MOST_ROUNDS = 12;
/** A failure costs an engine all its effort, so it has fewer tries than a repeat. A small codeword often fails. */
const triesFor = ({ make }: Order): number => (make === "codeword" ? MOST_ROUNDS : 3);
/** For this many rounds, a newspaper crossword is also made again if it has another's long answer. */
const STRICT_ROUNDS = 3;
const LONG_ANSWER = 7;

function longAnswers(puzzle: Entry): string[] {
  if (puzzle.kind !== "crossword" || puzzle.style !== "newspaper") return [];
  const long = Math.min(LONG_ANSWER, puzzle.crossword.width, puzzle.crossword.height);
  return entriesOf(puzzle.crossword).flatMap(({ answer, theme }) => (answer.length >= long && !theme ? answer : []));
}

export class Workshop {
  constructor(private readonly options: MakeOptions & { readonly make: Maker }) {}

  /** @throws InputError for the first order that an engine would refuse */
  async check(orders: readonly Order[]): Promise<void> {
    const different = new Map(
      orders.map((order) => {
        const { size, mask, message, source } = order;
        return [JSON.stringify([size, mask, message, source?.isTopic || source]), order];
      }),
    );
    await this.inLanes([...different.values()], async (order) => {
      const { mistake } = await this.options.make({ ...order, isTrial: true });
      if (mistake !== undefined) throw new InputError(mistake);
    });
  }

  /**
   * What became of each order, apart from those that were stopped.
   * @param grids those that the book has already
   */
  async makeAll(orders: readonly Order[], grids: Set<string>): Promise<Map<Order, Made>> {
    const { make, onProgress, signal } = this.options;
    const results = new Map<Order, Made>();
    const answers = new Set<string>();
    let waiting = orders;
    for (let round = 0; waiting.length > 0 && !signal?.aborted; round++) {
      const tried = new Map<Order, Made>();
      const isStrict = round < STRICT_ROUNDS;
      await this.inLanes(waiting, async (order) => {
        const seed = round === 0 ? order.seed : new Random(order.seed + round).uint32();
        const exclude = order.make === "crossword" && isStrict ? [...(order.exclude ?? []), ...answers] : order.exclude;
        const made = await make({ ...order, seed, exclude });
        if (signal?.aborted && !made.puzzle) return;
        tried.set(order, made);
        onProgress?.(results.size + tried.size, orders.length);
      });
      for (const order of waiting) {
        const { puzzle, failure, mistake } = tried.get(order) ?? {};
        if (puzzle === undefined) {
          const reason = failure ?? mistake;
          if (reason !== undefined && round + 1 >= triesFor(order)) results.set(order, { failure: reason });
        } else if (grids.has(gridOf(puzzle))) {
          if (round + 1 >= MOST_ROUNDS) results.set(order, { failure: "no different puzzle was found" });
        } else if (!isStrict || signal?.aborted || !longAnswers(puzzle).some((answer) => answers.has(answer))) {
          results.set(order, { ...tried.get(order), puzzle });
          grids.add(gridOf(puzzle));
          for (const answer of longAnswers(puzzle)) answers.add(answer);
        }
      }
      waiting = waiting.filter((order) => !results.has(order));
    }
    return results;
  }

  private async inLanes(orders: readonly Order[], work: (order: Order) => Promise<void>): Promise<void> {
    const { lanes = 1, signal } = this.options;
    const queue = orders.values();
    const lane = async (): Promise<void> => {
      for (const order of queue) if (!signal?.aborted) await work(order);
    };
    await Promise.all(Array.from({ length: lanes }, lane));
  }
}
