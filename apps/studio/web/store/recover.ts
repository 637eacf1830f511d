// Work that is waiting in localStorage. Each piece is removed from there only once the library has stored it.
import { describeRecord } from "./cards.js";
import type { Change } from "./database.js";
import { newId } from "./id.js";
import { cards, isRefused, JOURNAL, save } from "./library.js";

/** Version 1 kept one puzzle for each view. */
const SLOTS = ["solver", "kakuro", "wordList", "crossword"] as const;

/** A change that another tab has since overtaken is kept as an earlier version. */
function replayed(change: Change): Change {
  const { card, record, versions = [] } = change;
  const present = cards.peek().get(card.id);
  if (!present || present.changed <= card.changed) return change;
  return { card: present, versions: record ? [...versions, { id: card.id, time: card.changed, record }] : versions };
}

function changesIn(key: string, stored: string): readonly Change[] {
  if (key.startsWith(JOURNAL)) return JSON.parse(stored).map(replayed);
  // A slot moves as it stands, whether or not it can be read.
  return SLOTS.filter((kind) => key === `gridwright.${kind}`).map((kind) => ({
    card: { ...describeRecord(kind, stored), id: newId(), kind, changed: Date.now() },
    record: stored,
  }));
}

export async function recover(): Promise<void> {
  if (isRefused.peek()) return;
  for (const [key, stored] of Object.entries(localStorage)) {
    const changes = changesIn(key, stored);
    if (changes.length === 0) continue;
    await save(...changes);
    if (!isRefused.peek()) localStorage.removeItem(key);
  }
}
