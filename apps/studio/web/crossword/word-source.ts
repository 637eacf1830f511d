// Runs in workers: the one list that the user's choice of lists and scores adds up to, and the clues that go with it.
import {
  BRITISH_WORDS_FILE,
  CLUED_WORDS_FILE,
  type ClueOptions,
  type DictionaryName,
  dictionaryFile,
  favourClued,
  LEAST_SCORES,
} from "@gridwright/dictionaries";
import { InputError, WordList } from "@gridwright/lexicon";
import { readList } from "../store/own-lists.js";
import type { Saved } from "../store/schemas.js";
import { fetchData } from "../work/data.js";
import { type Idiom, isEnglish } from "./draft.js";

export type WordChoice = Saved<"words"> & Idiom;

/** The filler's preparation is kept with a list, so the same choice must give the same object. */
function keepingLast(make: (choice: WordChoice) => Promise<WordList>): typeof make {
  let last: { readonly key: string; readonly list: WordList } | undefined;
  return async (choice) => {
    const key = JSON.stringify(choice);
    if (last?.key !== key) last = { key, list: await make(choice) };
    return last.list;
  };
}

const fetchList = async (file: string): Promise<WordList> => WordList.fromBytes(await fetchData(file));

async function builtInList(name: DictionaryName, british = false): Promise<WordList> {
  if (!british) return fetchList(dictionaryFile(name));
  return (await fetchList(BRITISH_WORDS_FILE)).filter({ minScore: LEAST_SCORES[name] });
}

async function ownList({ id, name }: WordChoice["own"][number]): Promise<WordList> {
  const bytes = await readList(id);
  if (bytes === undefined)
    throw new InputError("the browser no longer has this list; remove it and add it again", { file: name });
  return WordList.fromBytes(bytes);
}

export const listFor = keepingLast(async ({ builtIn, own, rescored, british }) => {
  const lists = [
    ...(builtIn === "none" ? [] : [await builtInList(builtIn, british)]),
    ...(await Promise.all(own.filter(({ used }) => used).map(ownList))),
    ...(rescored.length > 0 ? [WordList.from(rescored)] : []),
  ];
  if (lists.length === 0) throw new InputError("no word list is in use; choose one under Lists");
  return lists.length === 1 ? lists[0] : WordList.merge(lists);
});

/** A score of 0 is a ban, whatever the lowest score is set to. */
export const floorOf = ({ minScore }: WordChoice): number => Math.max(minScore, 1);

export const clueOptionsOf = ({ british, clueLevel }: Idiom): ClueOptions => ({ british, level: clueLevel });

/** The usable words. With the built-in list, those that have a good built-in clue score higher, as the user's own do. */
export const listToFill = keepingLast(async (choice) => {
  const [list, minScore] = [await listFor(choice), floorOf(choice)];
  if (choice.builtIn === "none" || !isEnglish(choice)) return list.filter({ minScore });
  return favourClued(list, await fetchList(CLUED_WORDS_FILE), {
    minScore,
    level: choice.clueLevel,
    own: WordList.from(choice.rescored.map(({ word }) => word)),
    keepOrder: choice.own.some(({ used }) => used),
  });
});
