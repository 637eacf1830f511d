// Users' word lists are too large for localStorage. They are stored as `WordList.toBytes`, which has its own version.
import { createStore, del, get, set } from "idb-keyval";

const store = createStore("gridwright", "word-lists");

export const readList = (id: string): Promise<Uint8Array | undefined> => get(id, store);
export const writeList = (id: string, bytes: Uint8Array): Promise<void> => set(id, bytes, store);
export const deleteList = (id: string): Promise<void> => del(id, store);
