// -j for a single fill: differently seeded searches race to the first fill, which is then polished as usual.

import type { Session } from "@gridwright/cli-kit";
import type { Crossword } from "@gridwright/crossword";
import { type FillOptions, type FillResult, fill, polish } from "@gridwright/crossword-fill";
import { type Budget, Random } from "@gridwright/csp-core";
import { WordList, type WordListData } from "@gridwright/lexicon";
import { race } from "@gridwright/spread";

type Lists = "exclude" | "prefer";
type RaceFillOptions = Omit<FillOptions, Lists | "budget"> & { readonly [name in Lists]?: WordList | undefined };

export interface RaceSetup {
  readonly grid: Crossword;
  readonly options: Omit<RaceFillOptions, Lists>;
  readonly lists: { readonly words: WordListData } & { readonly [name in Lists]: WordListData | undefined };
}

function firstFill(grid: Crossword, words: WordList, options: FillOptions): FillResult | undefined {
  const result = fill(grid, words, { ...options, quick: true });
  return result.status === "out-of-budget" ? undefined : result;
}

/** The search of one of the other threads. */
export function searchLane({ grid, options, lists }: RaceSetup, lane: number, budget: Budget): FillResult | undefined {
  const random = new Random(options.seed);
  const seed = Array.from({ length: lane }, () => random.uint32())[lane - 1];
  const [exclude, prefer] = [lists.exclude, lists.prefer].map((data) => data && WordList.fromData(data));
  return firstFill(grid, WordList.fromData(lists.words), { ...options, exclude, prefer, seed, budget });
}

export async function raceFill(
  grid: Crossword,
  words: WordList,
  options: RaceFillOptions,
  threads: number,
  session: Session,
): Promise<FillResult> {
  const { exclude, prefer, ...plain } = options;
  const result = await race<RaceSetup, FillResult>({
    session,
    threads,
    script: new URL("./race-thread.js", import.meta.url),
    setup: () => ({
      grid,
      options: plain,
      lists: { words: words.toData(), exclude: exclude?.toData(), prefer: prefer?.toData() },
    }),
    search: (budget) => firstFill(grid, words, { ...options, budget }),
  });
  if (result?.status !== "filled" || options.quick)
    return result ?? { status: "out-of-budget", outcome: "out-of-budget" };
  return { ...result, crossword: polish(grid, result.crossword, words, { ...options, budget: session.budget }) };
}
