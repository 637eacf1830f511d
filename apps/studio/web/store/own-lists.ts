// Users' word lists are too large for localStorage. They are stored as `WordList.toBytes`, which has its own version.
import { type IDBPDatabase, openDB } from "idb";

const STORE = "word-lists";

let opened: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  opened ??= openDB("gridwright", 1, { upgrade: (created) => created.createObjectStore(STORE) });
  return opened;
}

export const readList = async (id: string): Promise<Uint8Array | undefined> => (await database()).get(STORE, id);
export const writeList = async (id: string, bytes: Uint8Array): Promise<unknown> =>
  (await database()).put(STORE, bytes, id);
export const deleteList = async (id: string): Promise<void> => (await database()).delete(STORE, id);
