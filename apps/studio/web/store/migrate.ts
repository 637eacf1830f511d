// Version 1 kept one puzzle for each view, in localStorage.
import { describeRecord } from "./cards.js";
import { newId } from "./id.js";
import { isRefused, save } from "./library.js";

const SLOTS = ["solver", "kakuro", "wordList", "crossword"] as const;

/** Moves each into the library as it stands, readable or not. A slot is emptied only once the library has stored it. */
export async function migrate(): Promise<void> {
  for (const kind of SLOTS) {
    const key = `gridwright.${kind}`;
    const record = isRefused.peek() ? null : localStorage.getItem(key);
    if (record === null) continue;
    await save({ card: { ...describeRecord(kind, record), id: newId(), kind, changed: Date.now() }, record });
    if (!isRefused.peek()) localStorage.removeItem(key);
  }
}
