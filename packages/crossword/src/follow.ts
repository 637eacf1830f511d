// Keeps clues with their answers while a grid is edited. Each change takes every clue as it was written, with the
// entries that it was written for, and lays it on the new grid. Those that no longer fit exactly are remembered as they
// were written, so that taking a change back gives the same puzzle.

import { type Anchor, type Answered, anchorOf, EntryIndex, isFinished, placeOf } from "./anchors.js";
import type { Cell, Clue, Crossword, SlotPlace } from "./crossword.js";
import { withClues } from "./edit.js";
import { enumerationFault, splitEnumeration } from "./enumeration.js";
import { mentionsIn, replaceMentions } from "./mentions.js";
import { placeKey, slotName } from "./slots.js";

/** A clue as it was written. It is plain data, to be stored with the crossword. */
export interface WrittenClue extends Pick<Clue, "text" | "enumeration" | "theme"> {
  /** Its entry, then any that are linked to it. */
  readonly parts: readonly Anchor[];
  /** The entry that each number in its text named, or null if there was none. */
  readonly mentions?: readonly (Anchor | null)[];
  /** Where the crossword has it now, if anywhere. */
  readonly shownAt?: SlotPlace;
  /** Its slot has been given another clue, so only its own answer brings it back. */
  readonly replaced?: boolean;
}

/** A crossword that is being edited. */
export interface ClueDraft {
  readonly crossword: Crossword;
  /** The clues whose entries have changed or gone. Start with none. */
  readonly remembered?: readonly WrittenClue[];
}

/** The crossword's own clues in order, then the others, the latest first. */
function writtenClues({ crossword, remembered = [] }: ClueDraft, entries: EntryIndex): WrittenClue[] {
  const shown = new Map(remembered.flatMap((clue) => (clue.shownAt ? [[placeKey(clue.shownAt), clue]] : [])));
  const own = crossword.clues.flatMap((clue): WrittenClue | [] => {
    if (!entries.at(clue)) return [];
    const { text, enumeration, theme, continued = [] } = clue;
    const parts = [clue, ...continued].flatMap((place) => entries.at(place) ?? []).map(anchorOf);
    const mentions = mentionsIn(text)
      .map((mention) => entries.mentioned(mention, clue))
      .map((entry) => (entry ? anchorOf(entry) : null));
    return { text, enumeration, theme, parts, mentions, shownAt: placeOf(clue), ...shown.get(placeKey(clue)) };
  });
  return [...own, ...remembered.filter(({ shownAt }) => !shownAt)];
}

/** Gives each entry at most one clue. The claims are tried from the strongest to the weakest. */
function seat(clues: readonly WrittenClue[], entries: EntryIndex): Map<WrittenClue, Answered> {
  const isWhole = ({ parts }: WrittenClue): boolean => parts.every((part) => entries.matching(part).length > 0);
  const inPlace = ({ parts: [head] }: WrittenClue): Answered[] => [entries.at(head) ?? []].flat();
  // Word breaks and a theme mark, with no text, say nothing of another answer.
  const outlivesAnswer = ({ text, parts }: WrittenClue): boolean =>
    text !== "" || parts.length > 1 || !isFinished(parts[0]);
  const claims: ((clue: WrittenClue) => Answered[])[] = [
    (clue) => (isWhole(clue) ? inPlace(clue).filter(({ answer }) => answer === clue.parts[0].answer) : []),
    (clue) => (isWhole(clue) || !clue.replaced ? entries.matching(clue.parts[0]) : []),
    (clue) => (outlivesAnswer(clue) && !clue.replaced ? inPlace(clue) : []),
  ];
  const seats = new Map<WrittenClue, Answered>();
  const taken = new Set<Answered>();
  for (const claim of claims) {
    for (const clue of clues) {
      const entry = seats.has(clue) ? undefined : claim(clue).find((each) => !taken.has(each));
      if (entry === undefined) continue;
      seats.set(clue, entry);
      taken.add(entry);
    }
  }
  return seats;
}

/** A clue's parts as they are now, and the entries that it mentions. A mention cannot follow one that has turned. */
function resolve({ parts, mentions = [] }: WrittenClue, head: Answered, entries: EntryIndex) {
  return {
    parts: [...new Set([head, ...parts.slice(1).flatMap((part) => entries.successor(part) ?? [])])],
    mentioned: mentions.map((anchor) => {
      const entry = anchor && entries.successor(anchor);
      return entry && entry.direction === anchor.direction ? entry : undefined;
    }),
  };
}

const spelled = (parts: readonly Anchor[]): string => parts.map(({ answer }) => answer.replaceAll(".", "·")).join(" ");

/** How the grid differs from the one that a clue was written for. Each is a clause that follows "the clue". */
function changesUnder(clue: WrittenClue, head: Answered, entries: EntryIndex): string[] {
  const { parts, mentioned } = resolve(clue, head, entries);
  const own = spelled(parts) === spelled(clue.parts) ? [] : [`was written for ${spelled(clue.parts)}`];
  const others = (clue.mentions ?? []).flatMap((anchor, nth) => {
    const entry = mentioned[nth];
    if (anchor === null || (entry && (entry.answer === anchor.answer || !isFinished(anchor)))) return [];
    return entry
      ? `refers to ${slotName(entry)}, which was ${anchor.answer}`
      : `refers to ${spelled([anchor])}, which is no longer there`;
  });
  return [...own, ...others];
}

/**
 * Changes a grid's cells. A clue goes wherever its answer is, or else stays in its slot, or else is remembered until
 * one of them comes back. Cross-references are renumbered, and one whose entry has gone reads "?-Down".
 */
export function followAnswers<Draft extends ClueDraft>(draft: Draft, cells: readonly Cell[]): Draft {
  const grid = { ...draft.crossword, cells, clues: [] };
  if (draft.crossword.clues.length === 0 && !draft.remembered?.length) return { ...draft, crossword: grid };
  const written = writtenClues(draft, new EntryIndex(draft.crossword));
  const entries = new EntryIndex(grid);
  const seats = seat(written, entries);
  const clues = Array.from(seats, ([clue, head]): Clue => {
    const { parts, mentioned } = resolve(clue, head, entries);
    const renumber = (_: unknown, nth: number): string | undefined =>
      clue.mentions?.[nth] ? `${mentioned[nth]?.number ?? "?"}` : undefined;
    return { ...clue, ...head, text: replaceMentions(clue.text, renumber), continued: parts.slice(1) };
  });
  const remembered = written.flatMap((clue): WrittenClue | [] => {
    const { shownAt: _before, ...rest } = clue;
    const head = seats.get(clue);
    if (head === undefined) return rest;
    // A number that named no entry must not be taken for the entry that now has it.
    const fits = changesUnder(clue, head, entries).length === 0 && !clue.mentions?.includes(null);
    return fits ? [] : { ...rest, shownAt: placeOf(head), replaced: false };
  });
  return { ...draft, crossword: withClues(grid, clues), remembered };
}

/**
 * `withClues` for a draft: the clues count as written for the grid as it is, and any that they replace come back with
 * their own answers. An enumeration at the end of a new text becomes the clue's enumeration.
 */
export function rewriteClues<Draft extends ClueDraft>(draft: Draft, clues: readonly Clue[]): Draft {
  const entries = new EntryIndex(draft.crossword);
  const before = new Map(draft.crossword.clues.map((clue) => [placeKey(clue), clue.text]));
  const split = clues.map((clue) => {
    const [text, typed] = splitEnumeration(clue.text);
    const isNew = clue.text !== before.get(placeKey(clue));
    return { ...clue, text, enumeration: isNew ? (typed ?? clue.enumeration) : (clue.enumeration ?? typed) };
  });
  const places = new Set(clues.map(placeKey));
  const remembered = draft.remembered?.flatMap((clue): WrittenClue | [] => {
    const { shownAt, ...rest } = clue;
    if (!places.has(placeKey(shownAt ?? clue.parts[0]))) return clue;
    const isOfNoMoreUse =
      !clue.parts.every(isFinished) || clue.parts.every((part) => entries.at(part)?.answer === part.answer);
    return isOfNoMoreUse ? [] : { ...rest, replaced: true };
  });
  return { ...draft, crossword: withClues(draft.crossword, split), remembered };
}

/** The clues that need another look, each with a clause that follows "the clue", such as "was written for CAT". */
export function clueDoubts(draft: ClueDraft): (SlotPlace & { readonly number: number; readonly doubt: string })[] {
  const entries = new EntryIndex(draft.crossword);
  return writtenClues(draft, entries).flatMap((clue) => {
    const head = clue.shownAt && entries.at(clue.shownAt);
    if (!head) return [];
    const changes = clue.text === "" ? [] : changesUnder(clue, head, entries);
    const fault = enumerationFault(clue, resolve(clue, head, entries).parts);
    return [...changes, ...(fault ? [fault] : [])].map((doubt) => ({ ...placeOf(head), number: head.number, doubt }));
  });
}
