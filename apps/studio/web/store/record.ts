import * as v from "valibot";
import { type Part, type Saved, SCHEMAS } from "./schemas.js";
import { UPGRADES } from "./upgrades.js";

const ENVELOPE = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), value: v.unknown() });

export type Fault = "newer" | "damaged";
export type Reading<T> = { readonly value: T } | { readonly fault: Fault };

export const FAULTS: Readonly<Record<Fault, string>> = {
  newer: "is from a newer version of the studio",
  damaged: "cannot be read",
};

export function writeRecord<P extends Part>(value: Saved<P>): string {
  return JSON.stringify({ version: UPGRADES.length + 1, value });
}

/** Reads a stored part of this version or an earlier one. */
export function readRecord<P extends Part>(part: P, text: string, upgrades = UPGRADES): Reading<Saved<P>> {
  try {
    const { version, value } = v.parse(ENVELOPE, JSON.parse(text));
    if (version > upgrades.length + 1) return { fault: "newer" };
    const current = upgrades.slice(version - 1).reduce((older, step) => step[part]?.(older as never) ?? older, value);
    return { value: v.parse(SCHEMAS[part], current) as Saved<P> };
  } catch {
    return { fault: "damaged" };
  }
}
