import { type Crossword, clueLines, type Slot, type SlotPlace, slotsOf } from "@gridwright/crossword";
import { withLengthsInOrder } from "@gridwright/lexicon";
import type { Words } from "../wording.js";

/** A slot as a solver meets it. */
export interface Light extends Slot {
  readonly label: string;
  readonly text: string;
  /** The indices of the slots that its answer takes, in order. All but a linked answer's have only their own. */
  readonly parts: readonly number[];
  /** The slots that its clue names, as in "See 17-Across". */
  readonly mentions: readonly number[];
}

export function lightsOf(crossword: Crossword, words: Words): Light[] {
  const slots = slotsOf(crossword);
  const indexOf = ({ direction, row, col }: SlotPlace): number =>
    slots.findIndex((slot) => slot.direction === direction && slot.row === row && slot.col === col);
  const links = crossword.clues.flatMap((clue) =>
    clue.continued?.length ? [[...new Set([clue, ...clue.continued].map(indexOf))].filter((index) => index >= 0)] : [],
  );
  const translated = (text: string): string => text.replace("Across", words.across).replace("Down", words.down);
  return clueLines(crossword).map(({ label, text }, index) => {
    const parts = links.find((link) => link.includes(index)) ?? [index];
    const isPointer = parts[0] !== index && /^See \d+( \w+)?$/.test(text);
    return {
      ...slots[index],
      label: translated(label),
      text: isPointer ? translated(text).replace("See", words.see) : withLengthsInOrder(text),
      parts,
      mentions: mentionsIn(text, slots, words),
    };
  });
}

/** Finds "17-Across", "3 down" and "17-, 25- and 40-Across", in English or the puzzle's language. */
function mentionsIn(text: string, slots: readonly Slot[], words: Words): number[] {
  const found = text.toLowerCase().matchAll(/(\d+(?:[-,&/\s]{1,4}(?:(?:and|or)\s)?\d+){0,9})[-\s]*(?=(\p{L}.*))/gu);
  return [...found].flatMap(([, list, rest]) => {
    const numbers = list.split(/\D+/).map(Number);
    const named = ({ number, direction }: Slot): boolean =>
      numbers.includes(number) && [direction, words[direction].toLowerCase()].some((name) => rest.startsWith(name));
    return slots.flatMap((slot, index) => (named(slot) ? [index] : []));
  });
}
