// The clues of an .xd file. Its reference parser fails on any line here that is not a clue, so enumerations and links
// are written into the clues' text, and two metadata fields say which they are.
import { InputError } from "@gridwright/lexicon";
import type { Crossword, SlotPlace } from "../crossword.js";
import type { Line } from "../picture.js";
import { clueTexts, entriesOf, placeKey } from "../slots.js";
import { type DraftClue, directionNamed, type Reference } from "./draft.js";
import { withoutControls } from "./losses.js";
import { scripted } from "./markup.js";

export const FIELD = /^([A-Za-z][\w -]*):(.*)$/;
export const CLUE = /^([A-Z]?)(\d[\w,/&-]*)(\.| \^)(.*)$/;

/** Markup is "{*bold*}", with any of these signs. The first four are the specification's, and the rest Puzzmo's. */
const SIGN = "[/*_\\-~^=@#!]";
const BRACKET = new RegExp(`(\\{${SIGN}|${SIGN}\\})`);
const OPENING = new RegExp(`\\{(?=${SIGN})`, "g");
const DEEPEST = 16;

function rendered(sign: string, inner: string): string {
  if (sign === "^" || sign === "~") return scripted(sign === "^" ? "sup" : "sub", inner);
  if (sign === "!") return `[${inner.replace(/\]$/, "").split("|")[1] || "picture"}]`;
  // A link's address and a colour follow the text.
  return sign === "@" || sign === "#" ? inner.split("|")[0] : inner;
}

function withoutMarkup(marked: string): string {
  const open = [{ bracket: "", text: "" }];
  const leave = (depth: number): string =>
    open
      .splice(depth)
      .map(({ bracket, text }) => bracket + text)
      .join("");
  for (const [index, piece] of marked.split(BRACKET).entries()) {
    const isBracket = index % 2 === 1;
    if (isBracket && piece[0] === "{" && open.length <= DEEPEST) {
      open.push({ bracket: piece, text: "" });
      continue;
    }
    const depth = isBracket ? open.findLastIndex(({ bracket }) => bracket === `{${piece[0]}`) : -1;
    const text = depth < 0 ? piece : rendered(piece[0], leave(depth).slice(2));
    open[open.length - 1].text += text;
  }
  return leave(0);
}

/** The format has no escape, but empty markup after a brace keeps that from opening any. */
const escaped = (text: string): string => (withoutMarkup(text) === text ? text : text.replace(OPENING, "{{**}"));

const references = (names: string): Reference[] =>
  Array.from(names.matchAll(/([AD])(\d+)/g), ([, group, label]) => ({ label, direction: directionNamed(group) }));

export type XdClue = DraftClue & { readonly answer: string };

export function readClues(lines: readonly Line[], fields: ReadonlyMap<string, string>): XdClue[] {
  const enumerated = new Set(fields.get("enumerated")?.split(" "));
  const linked = (fields.get("linked") ?? "").split(" ").map((names) => names.split("+"));
  const links = new Map(linked.map(([head, ...later]) => [head, references(later.join())]));
  const clues: XdClue[] = [];
  for (const { text, line } of lines) {
    const [, group, label, kind, rest] = CLUE.exec(text) ?? [];
    if (kind === undefined) throw new InputError('expected a clue, such as "A1. The clue ~ ANSWER"', { line });
    if (kind === ".") {
      const tilde = `${rest.replaceAll("\u00a0", " ")} `.lastIndexOf(" ~ ");
      const [whole, answer] = tilde < 0 ? [rest, ""] : [rest.slice(0, tilde), rest.slice(tilde + 3)];
      const lengths = enumerated.has(group + label) ? /\(([^()]*)\)$/.exec(whole) : null;
      clues.push({
        ...{ label, direction: directionNamed(group), answer },
        text: withoutMarkup(whole.slice(0, lengths?.index)).replace(/\\\\?/g, (found) => (found[1] ? "\\" : "\n")),
        enumeration: lengths?.[1],
        continued: links.get(group + label),
      });
      continue;
    }
    // Version 3 puts a clue's metadata on lines after it, as the first release of Gridwright did.
    const [, key = "", value = ""] = FIELD.exec(rest) ?? [];
    const last = clues.length - 1;
    if (clues[last]?.label !== label) continue;
    if (key.toLowerCase() === "enumeration") clues[last] = { ...clues[last], enumeration: value };
    if (key.toLowerCase() === "continued") clues[last] = { ...clues[last], continued: references(value) };
  }
  return clues;
}

export const oneLine = (text: string | undefined): string => withoutControls(text).replace(/[\n\u2028\u2029]/g, " ");

export function writeClues(crossword: Crossword): { lines: string; fields: Record<string, string> } {
  const entries = entriesOf(crossword);
  const texts = clueTexts(crossword);
  const names = new Map(
    entries.map((entry) => [placeKey(entry), `${entry.direction[0].toUpperCase()}${entry.number}`]),
  );
  const nameOf = (place: SlotPlace): string | undefined => names.get(placeKey(place));
  const enumerated = new Set(
    entries.filter(({ clue, enumeration }) => enumeration && !clue.endsWith(`(${enumeration})`)),
  );
  const lines = entries.map((entry, index) => {
    const text = escaped(withoutControls(texts[index])).replaceAll("\\", "\\\\").replace(/\n+/g, "\\");
    const lengths = enumerated.has(entry) ? ` (${entry.enumeration})` : "";
    const gap = index > 0 && entry.direction !== entries[index - 1].direction ? "\n" : "";
    return `${gap}${nameOf(entry)}. ${oneLine(text + lengths)} ~ ${entry.answer}`;
  });
  const links = entries.flatMap((entry) => (entry.continued ? [entry, ...entry.continued].map(nameOf).join("+") : []));
  return {
    lines: lines.join("\n"),
    fields: { Enumerated: Array.from(enumerated, nameOf).join(" "), Linked: links.join(" ") },
  };
}
