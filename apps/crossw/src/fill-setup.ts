// A fill's grid, words and options, in a form that can be sent to another thread.

import type { Crossword } from "@gridwright/crossword";
import type { FillOptions } from "@gridwright/crossword-fill";
import { WordList, type WordListData } from "@gridwright/lexicon";

type Lists = "exclude" | "prefer";
type PlainOptions = Omit<FillOptions, Lists | "budget" | "shareMoves">;

export interface FillSetup<List = WordList> {
  readonly grid: Crossword;
  readonly words: List;
  readonly options: PlainOptions & { readonly [name in Lists]?: List | undefined };
}

export type PackedSetup = FillSetup<WordListData>;

function convert<From, To>({ grid, words, options }: FillSetup<From>, change: (list: From) => To): FillSetup<To> {
  const [exclude, prefer] = [options.exclude, options.prefer].map((list) => (list ? change(list) : undefined));
  return { grid, words: change(words), options: { ...options, exclude, prefer } };
}

export const pack = (setup: FillSetup): PackedSetup => convert(setup, (list) => list.toData());
export const unpack = (setup: PackedSetup): FillSetup => convert(setup, (data) => WordList.fromData(data));
