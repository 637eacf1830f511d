// Every puzzle that the user has, as this tab knows it. A change shows at once, is stored, and is told to other tabs.
import { computed, signal } from "@preact/signals";
import { nameOf } from "./cards.js";
import {
  type Card,
  type Change,
  erase,
  eraseVersions,
  readCard,
  readCards,
  readStored,
  type Version,
  write,
} from "./database.js";
import { newId } from "./id.js";
import { KINDS, type Kind } from "./kinds.js";
import { writeRecord } from "./record.js";
import type { Saved } from "./schemas.js";
import { surplus } from "./versions.js";

const BLANK_KEPT_MS = 30 * 24 * 3600_000;

/** The start of the localStorage keys under which closing tabs leave what they had yet to store. */
export const JOURNAL = "gridwright.unsaved.";

export const cards = signal<ReadonlyMap<string, Card>>(new Map());

/** Whether the browser turned down the last write. */
export const isRefused = signal(false);

/** The puzzles that another tab last changed. */
export const changedElsewhere = signal<readonly string[]>([]);

/** Changes stay here until they are stored, so they can be read back, and tried again after a refusal. */
const unsaved = new Map<string, Change>();
let writing = Promise.resolve();
const tabs = new BroadcastChannel("gridwright-library");

function setCards(entries: readonly (readonly [id: string, card: Card | undefined])[]): void {
  const next = new Map(cards.peek());
  for (const [id, card] of entries) {
    if (card) next.set(id, card);
    else next.delete(id);
  }
  cards.value = next;
}

async function reread(ids: readonly string[]): Promise<void> {
  const stored = await Promise.all(ids.map(readCard));
  setCards(ids.map((id, at) => [id, unsaved.get(id)?.card ?? stored[at]]));
}

/** Takes in what a worker has stored. */
export async function announce(ids: readonly string[]): Promise<void> {
  tabs.postMessage(ids);
  await reread(ids);
}

export async function openLibrary(): Promise<void> {
  tabs.onmessage = async ({ data: ids }: MessageEvent<readonly string[]>) => {
    await reread(ids);
    changedElsewhere.value = ids;
  };
  addEventListener("beforeunload", (event) => isRefused.peek() && event.preventDefault());
  // Otherwise a browser that is short of space may clear the library.
  const hasWork = computed(() => [...cards.value.values()].some(({ blank }) => !blank));
  hasWork.subscribe((isSo) => isSo && navigator.storage?.persist());
  // IndexedDB drops a write that is under way when the page goes. localStorage has finished before it returns.
  const journal = JOURNAL + newId();
  addEventListener(
    "pagehide",
    () => unsaved.size && localStorage.setItem(journal, JSON.stringify([...unsaved.values()])),
  );
  try {
    const all = await readCards();
    setCards(all.map((card) => [card.id, card]));
    const abandoned = all.filter(({ blank, changed }) => blank && changed < Date.now() - BLANK_KEPT_MS);
    if (abandoned.length > 0) await destroy(abandoned.map(({ id }) => id));
  } catch {
    isRefused.value = true;
  }
}

async function writeUnsaved(): Promise<void> {
  const changes = [...unsaved.values()];
  if (changes.length === 0 && !isRefused.peek()) return;
  try {
    await write(changes);
    isRefused.value = false;
    tabs.postMessage(changes.map(({ card }) => card.id));
    for (const change of changes) {
      if (unsaved.get(change.card.id) === change) unsaved.delete(change.card.id);
    }
    await Promise.all(changes.map(({ card, versions }) => versions?.length && eraseVersions(card.id, surplus)));
  } catch {
    isRefused.value = true;
  }
}

/** One write is under way at a time, and takes all the changes that have come since the last. */
export function saveAll(): Promise<void> {
  writing = writing.then(writeUnsaved);
  return writing;
}

export function save(...changes: readonly Change[]): Promise<void> {
  for (const { card, record, versions = [] } of changes) {
    const waiting = unsaved.get(card.id);
    unsaved.set(card.id, {
      card,
      record: record ?? waiting?.record,
      versions: [...(waiting?.versions ?? []), ...versions],
    });
  }
  setCards(changes.map(({ card }) => [card.id, card]));
  return saveAll();
}

export async function recordOf(id: string): Promise<string | undefined> {
  return unsaved.get(id)?.record ?? readStored(id);
}

/** Puts a puzzle in the library, and returns its id. */
export function add<K extends Kind>(
  kind: K,
  value: Saved<K>,
  marks: Pick<Card, "name" | "file" | "blank"> = {},
): string {
  const card = { ...KINDS[kind].describe(value), ...marks, id: newId(), kind, changed: Date.now() };
  save({ card, record: writeRecord(value) });
  return card.id;
}

/** Stores a puzzle's new value, and returns its card. `earlier` is what it replaces, if that is to be kept as a version. */
export function update<K extends Kind>(
  card: Card & { readonly kind: K },
  value: Saved<K>,
  earlier?: Pick<Version, "record" | "before">,
): Card {
  const { id, changed, blank } = card;
  // A version's key is its time, so no two states may share one.
  const time = Math.max(Date.now(), changed + 1);
  const next = {
    ...card,
    title: undefined,
    picture: undefined,
    ...KINDS[card.kind as K].describe(value),
    blank: false,
    changed: time,
  };
  save({
    card: next,
    record: writeRecord(value),
    versions: earlier && !blank ? [{ ...earlier, id, time: changed }] : [],
  });
  return next;
}

export function relabel(id: string, changes: Pick<Card, "name" | "deleted">): void {
  const card = cards.peek().get(id);
  if (card) save({ card: { ...card, ...changes, blank: false } });
}

/** Returns the copy's id. */
export async function duplicate(card: Card): Promise<string> {
  const copy = {
    ...card,
    id: newId(),
    name: `${nameOf(card)} (copy)`,
    changed: Date.now(),
    blank: false,
    deleted: false,
  };
  save({ card: copy, record: await recordOf(card.id) });
  return copy.id;
}

/** There is no way back from this. */
export async function destroy(ids: readonly string[]): Promise<void> {
  for (const id of ids) unsaved.delete(id);
  await erase(ids);
  await announce(ids);
}
