// The library as one file: a zip of library.json, a file for each puzzle, and the user's word lists.
import { InputError } from "@gridwright/lexicon";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import * as v from "valibot";
import { KIND_NAMES } from "../store/kinds.js";
import { flag, list, text, whole } from "../store/puzzle-schemas.js";

export const ARCHIVE_EXTENSION = ".gridwright";

const VERSION = 1;
const INDEX = "library.json";
const MOST_UNPACKED = 2 ** 30;

const time = whole(0, 8.64e15);
const HEAD = v.object({ format: v.literal("gridwright-library"), version: whole(1), words: text });
const ITEM = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z0-9]{1,32}$/)),
  kind: v.picklist(KIND_NAMES),
  ...{ name: text, file: text, changed: time, deleted: flag },
  record: v.string(),
  versions: list(v.object({ time, before: text, record: v.string() })),
});

export type ArchivedItem = v.InferOutput<typeof ITEM>;

export interface Archive {
  readonly items: readonly ArchivedItem[];
  /** The record of the user's choice of lists and scores. */
  readonly words?: string | undefined;
  readonly lists: Readonly<Record<string, Uint8Array>>;
}

export function packArchive({ items, words, lists }: Archive): Uint8Array {
  const json = (value: unknown): Uint8Array => strToU8(JSON.stringify(value));
  return zipSync({
    [INDEX]: json({ format: "gridwright-library", version: VERSION, words }),
    ...Object.fromEntries(items.map((item) => [`puzzles/${item.id}.json`, json(item)])),
    ...Object.fromEntries(Object.entries(lists).map(([id, bytes]) => [`lists/${id}`, bytes])),
  });
}

/** A zip file names its first part at a fixed place. */
export function isArchive(start: Uint8Array): boolean {
  return strFromU8(start.subarray(30, 30 + INDEX.length), true) === INDEX;
}

export function unpackArchive(bytes: Uint8Array, file: string): Archive {
  let unpacked = 0;
  const filter = ({ originalSize }: { readonly originalSize: number }): boolean => {
    unpacked += originalSize;
    if (unpacked <= MOST_UNPACKED) return true;
    throw new InputError("the library is larger than the limit of 1 GB", { file });
  };
  try {
    const parts = unzipSync(bytes, { filter });
    const within = (folder: string): [string, Uint8Array][] =>
      Object.entries(parts).flatMap(([name, part]) =>
        name.startsWith(folder) && name !== folder ? [[name.slice(folder.length), part]] : [],
      );
    const { version, words } = v.parse(HEAD, JSON.parse(strFromU8(parts[INDEX])));
    if (version > VERSION) throw new InputError("this library is from a newer version of the studio", { file });
    const items = within("puzzles/").map(([, part]) => v.parse(ITEM, JSON.parse(strFromU8(part))));
    return { items, words, lists: Object.fromEntries(within("lists/")) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("this is not a whole library file; export it again", { file });
  }
}
