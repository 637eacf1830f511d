import type { Puzzle } from "@gridwright/puzzle";
import { decodePuzzles } from "@gridwright/puzzle/files";
import { describeRecord } from "../store/cards.js";
import { type Change, readCards, readStored, readVersions, write } from "../store/database.js";
import { newId } from "../store/id.js";
import { readList, writeList } from "../store/own-lists.js";
import { readRecord, writeRecord } from "../store/record.js";
import type { Saved } from "../store/schemas.js";
import { type OpenedList, readListFile } from "../word-list/list-file.js";
import { bytesOf } from "../work/data.js";
import { serve } from "../work/serve.js";
import { ARCHIVE_EXTENSION, type ArchivedItem, isArchive, packArchive, unpackArchive } from "./archive.js";

export interface Imported {
  readonly ids: readonly string[];
  /** How many the library had already. */
  readonly known: number;
  readonly words: Saved<"words"> | undefined;
}

type Opened =
  | { readonly puzzles: readonly Puzzle[]; readonly warnings: readonly string[] }
  | { readonly list: OpenedList }
  | { readonly imported: Imported };

async function exportAll(words: Saved<"words">): Promise<Uint8Array> {
  const items: ArchivedItem[] = [];
  for (const { id, kind, name, file, changed, deleted, blank } of await readCards()) {
    if (blank) continue;
    const [record = "", versions] = await Promise.all([readStored(id), readVersions(id)]);
    items.push({ id, kind, name, file, changed, deleted, record, versions });
  }
  const lists: Record<string, Uint8Array> = {};
  for (const { id } of words.own) {
    const bytes = await readList(id);
    if (bytes) lists[id] = bytes;
  }
  return packArchive({ items, words: writeRecord(words), lists });
}

/** A puzzle keeps its address, unless the library has another state of it there. Then both are kept. */
async function importAll(file: File): Promise<Imported> {
  const { items, words, lists } = unpackArchive(new Uint8Array(await file.arrayBuffer()), file.name);
  const present = await readCards();
  const changes: Change[] = [];
  for (const { record, versions, ...item } of items) {
    const twins = present.filter(({ id, changed }) => id === item.id || changed === item.changed);
    if ((await Promise.all(twins.map(({ id }) => readStored(id)))).includes(record)) continue;
    const id = twins.some(({ id }) => id === item.id) ? newId() : item.id;
    const card = { ...describeRecord(item.kind, record), ...item, id };
    changes.push({ card, record, versions: versions.map((version) => ({ ...version, id })) });
  }
  for (const [id, bytes] of Object.entries(lists)) if (!(await readList(id))) await writeList(id, bytes);
  await write(changes);
  const reading = readRecord("words", words ?? "");
  return {
    ids: changes.map(({ card }) => card.id),
    known: items.length - changes.length,
    words: "value" in reading ? reading.value : undefined,
  };
}

/** Opens a library, puzzles or a word list. Plain text is a list if it is no puzzle. */
async function open(file: File): Promise<Opened> {
  const start = new Uint8Array(await file.slice(0, 64).arrayBuffer());
  if (file.name.endsWith(ARCHIVE_EXTENSION) || isArchive(start)) return { imported: await importAll(file) };
  if (/\.(csv|tsv|xlsx)$/i.test(file.name)) return { list: await readListFile(file) };
  try {
    return decodePuzzles(await bytesOf(file), { file: file.name });
  } catch (error) {
    const list = /\.txt$/i.test(file.name) ? await readListFile(file).catch(() => undefined) : undefined;
    // A grid with a slip in it is not a list of words.
    if (list === undefined || /^[^ \n]*[#\\.]{2}|^[.#\\]\S/m.test(list.text)) throw error;
    return { list };
  }
}

const jobs = { open, exportAll };
export type LibraryJobs = typeof jobs;
serve(jobs);
