import type { Puzzle } from "@gridwright/puzzle";
import type { Card } from "./database.js";
import type { Description } from "./description.js";
import { KINDS, type Kind } from "./kinds.js";
import { readRecord } from "./record.js";

/** Describes a stored record, even one that cannot be read. */
export function describeRecord<K extends Kind>(kind: K, record: string): Description {
  const reading = readRecord(kind, record);
  const { describe, blank } = KINDS[kind];
  return "value" in reading ? describe(reading.value) : { label: describe(blank).label, facts: ["cannot be opened"] };
}

export function puzzleIn<K extends Kind>(kind: K, record: string): Puzzle | undefined {
  const reading = readRecord(kind, record);
  return "value" in reading ? KINDS[kind].puzzleOf(reading.value) : undefined;
}

export function nameOf({ name, title, file, label }: Card): string {
  return name?.trim() || title || file || `Untitled ${label.toLowerCase()}`;
}
