// The library in IndexedDB. The home screen reads only the cards, which is why it opens at once.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Description } from "./description.js";
import type { Kind } from "./kinds.js";

export interface Card extends Description {
  readonly id: string;
  readonly kind: Kind;
  /** What the user has called it. Without this it goes by its title, or else by its file. */
  readonly name?: string | undefined;
  readonly file?: string | undefined;
  readonly changed: number;
  /** Set while it is in the bin. */
  readonly deleted?: boolean | undefined;
  /** Set until a new one is first changed, so that looking round the studio does not clutter the library. */
  readonly blank?: boolean | undefined;
}

/** A state that a puzzle was in. */
export interface Version {
  readonly id: string;
  /** When it was reached. */
  readonly time: number;
  /** What ended it, such as "Shuffle". */
  readonly before?: string | undefined;
  readonly record: string;
}

/** Records are the text of `writeRecord`, so one that cannot be read can still be handed back as it is. */
interface Library extends DBSchema {
  cards: { key: string; value: Card };
  records: { key: string; value: string };
  versions: { key: [id: string, time: number]; value: Version };
}

/** What is to be stored of one puzzle. */
export interface Change {
  readonly card: Card;
  readonly record?: string | undefined;
  readonly versions?: readonly Version[];
}

const STORES = ["cards", "records", "versions"] as const;

let opened: Promise<IDBPDatabase<Library>> | undefined;

function database(): Promise<IDBPDatabase<Library>> {
  opened ??= openDB<Library>("gridwright-library", 1, {
    upgrade(created) {
      created.createObjectStore("cards", { keyPath: "id" });
      created.createObjectStore("records");
      created.createObjectStore("versions", { keyPath: ["id", "time"] });
    },
    terminated() {
      opened = undefined;
    },
  });
  return opened;
}

const versionKeys = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export const readCards = async (): Promise<Card[]> => (await database()).getAll("cards");
export const readCard = async (id: string): Promise<Card | undefined> => (await database()).get("cards", id);
export const readStored = async (id: string): Promise<string | undefined> => (await database()).get("records", id);

/** Oldest first. */
export const readVersions = async (id: string): Promise<Version[]> =>
  (await database()).getAll("versions", versionKeys(id));

/** Stores all of the changes or none. */
export async function write(changes: readonly Change[]): Promise<void> {
  const transaction = (await database()).transaction(STORES, "readwrite");
  const puts = changes.flatMap(({ card, record, versions = [] }) => [
    transaction.objectStore("cards").put(card),
    record !== undefined && transaction.objectStore("records").put(record, card.id),
    ...versions.map((version) => transaction.objectStore("versions").put(version)),
  ]);
  await Promise.all([...puts, transaction.done]);
}

export async function erase(ids: readonly string[]): Promise<void> {
  const transaction = (await database()).transaction(STORES, "readwrite");
  const deletions = ids.flatMap((id) =>
    STORES.map((name) => transaction.objectStore(name).delete(name === "versions" ? versionKeys(id) : id)),
  );
  await Promise.all([...deletions, transaction.done]);
}

/** Erases the versions of a puzzle whose times `choose` picks, from all their times in order. */
export async function eraseVersions(id: string, choose: (times: number[]) => number[]): Promise<void> {
  const { store } = (await database()).transaction("versions", "readwrite");
  const times = (await store.getAllKeys(versionKeys(id))).map(([, time]) => time);
  await Promise.all(choose(times).map((time) => store.delete([id, time])));
}
