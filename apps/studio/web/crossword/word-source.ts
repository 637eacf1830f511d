// Runs in workers: the one list that the user's choice of lists and scores adds up to.
import { dictionaryFile } from "@gridwright/dictionaries";
import { InputError, WordList } from "@gridwright/lexicon";
import { readList } from "../store/own-lists.js";
import type { Saved } from "../store/schemas.js";
import { fetchData } from "../work/data.js";

export type WordChoice = Saved<"words">;

/** The filler's preparation is kept with the list, so the same choice must give the same object. */
let last: { readonly key: string; readonly list: WordList } | undefined;

async function ownList({ id, name }: WordChoice["own"][number]): Promise<WordList> {
  const bytes = await readList(id);
  if (bytes === undefined)
    throw new InputError("the browser no longer has this list; remove it and add it again", { file: name });
  return WordList.fromBytes(bytes);
}

export async function listFor({ builtIn, own, rescored }: WordChoice): Promise<WordList> {
  const key = JSON.stringify([builtIn, own, rescored]);
  if (last?.key === key) return last.list;
  const lists = [
    ...(builtIn === "none" ? [] : [WordList.fromBytes(await fetchData(dictionaryFile(builtIn)))]),
    ...(await Promise.all(own.filter(({ used }) => used).map(ownList))),
    ...(rescored.length > 0 ? [WordList.from(rescored)] : []),
  ];
  if (lists.length === 0) throw new InputError("no word list is in use; choose one under Lists");
  last = { key, list: lists.length === 1 ? lists[0] : WordList.merge(lists) };
  return last.list;
}
