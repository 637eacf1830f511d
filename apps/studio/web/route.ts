// The address says what is on show: nothing for the home screen, #puzzle/ID, or #puzzle/ID/play.
import { signal } from "@preact/signals";
import type { Card } from "./store/database.js";
import { desks } from "./store/desks.js";
import { KINDS, type Kind } from "./store/kinds.js";
import { add, cards, recordOf } from "./store/library.js";
import { type Fault, readRecord } from "./store/record.js";
import type { Saved } from "./store/schemas.js";
import { dismissAll } from "./ui/notices.js";

export type Screen =
  | { readonly at: "home" | "nowhere" }
  | { readonly at: "work" | "play"; readonly card: Card }
  | { readonly at: "unreadable"; readonly card: Card; readonly fault: Fault; readonly record: string };

/** A view's own address leads to its latest puzzle, or to a blank one. */
const VIEWS = new Map<string, Kind>([
  ["crossword", "crossword"],
  ["word-list", "wordList"],
  ["kakuro", "kakuro"],
  ["solver", "solver"],
]);

export const HOME = "#";
export const addressOf = (id: string, at?: "play"): string => `#puzzle/${id}${at ? `/${at}` : ""}`;

export const screen = signal<Screen>({ at: "home" });

function latest(kind: Kind): string {
  const all = [...cards.peek().values()].filter((card) => card.kind === kind && !card.deleted);
  return all.sort((a, b) => b.changed - a.changed)[0]?.id ?? add(kind, KINDS[kind].blank, { blank: true });
}

function opened<K extends Kind>(kind: K, card: Card, record: string, at: "work" | "play"): Screen {
  const reading = readRecord(kind, record);
  if ("fault" in reading) return { at: "unreadable", card, record, ...reading };
  desks[kind].open(card, reading.value);
  return { at, card };
}

export async function followAddress(): Promise<void> {
  const view = VIEWS.get(location.hash.slice(1));
  if (view) history.replaceState(null, "", addressOf(latest(view)));
  const { hash } = location;
  const [, id, play] = hash.split("/");
  const card = cards.peek().get(id);
  const record = card && (await recordOf(id));
  if (hash !== location.hash) return;
  dismissAll();
  if (card) scrollTo(0, 0);
  if (card) screen.value = opened(card.kind, card, record ?? "", play ? "play" : "work");
  else screen.value = { at: id ? "nowhere" : "home" };
}

addEventListener("hashchange", followAddress);

/** Resolves once the screen has changed. */
export function goTo(address: string): Promise<void> {
  history.pushState(null, "", address);
  return followAddress();
}

/** Adds a puzzle to the library, and opens it. */
export function create<K extends Kind>(kind: K, value: Saved<K>): Promise<void> {
  return goTo(addressOf(add(kind, value)));
}

/** Opens a puzzle that joins the library once it is changed. */
export function createBlank<K extends Kind>(kind: K, value: Saved<K> = KINDS[kind].blank): Promise<void> {
  return goTo(addressOf(add(kind, value, { blank: true })));
}
