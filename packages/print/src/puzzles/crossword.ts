import {
  answerOf,
  type Crossword,
  cellNumbers,
  clueLines,
  givensOf,
  letterOf,
  type Slot,
  slotsOf,
} from "@gridwright/crossword";
import { secureFillIn } from "@gridwright/grid-layout";
import { answerCells, InputError, LIMITS, withLengthsInOrder } from "@gridwright/lexicon";
import type { LetterPuzzle } from "@gridwright/puzzle";
import { type Labels, pageLanguage, withNumber } from "../labels.js";
import type { Settings } from "../options.js";
import type { PrintableCrossword } from "../printable.js";
import { codeKey } from "./code-key.js";
import { alphabetical, type Content, type Item, type Section, type Side } from "./content.js";
import { crosswordFigure } from "./crossword-grid.js";
import { ANSWER_SIZES, PUZZLE_SIZES } from "./sizes.js";
import { starterCells } from "./starters.js";

/** The cells of a mini grow until the grid is this many points across. */
const MINI_SIDE = 270;

export function crosswordContent(printable: PrintableCrossword, settings: Settings): Content {
  const { crossword, code } = printable;
  const { labels } = settings;
  checkCrossword(crossword);
  const slots = slotsOf(crossword);
  const kind = kindOf(printable, slots, settings);
  const starters = starterCells(crossword, slots, settings.starters);
  const secured = kind === "fill-in" ? secureFillIn(withGiven(crossword, starters)) : crossword;
  for (const [row, col] of givensOf(secured)) starters.add(row * crossword.width + col);
  const values = crossword.cells.flatMap((cell) => letterOf(cell) ?? []);
  const text = puzzleText(printable, kind, slots, settings);
  const usual = PUZZLE_SIZES[kind];
  const grown = Math.min(usual.most * 1.5, MINI_SIDE / Math.max(crossword.width, crossword.height));
  const sizes = { ...usual, most: Math.max(usual.most, grown) };
  const coded = code && crossword.cells.map((cell) => code[letterOf(cell) ?? ""] ?? 0);
  const numbers = coded ?? (kind === "fill-in" ? undefined : cellNumbers(crossword));
  const look = { freeform: printable.style === "freeform", numbers };
  const figure = crosswordFigure(crossword, { ...look, isAnswer: false, sizes, shows: (index) => starters.has(index) });
  const answer: Side = {
    figure: crosswordFigure(crossword, { ...look, isAnswer: true, sizes: ANSWER_SIZES, shows: () => true }),
    notes: [],
    sections: byDirection(answerItems(printable, slots, kind === "crossword"), labels),
    listing: "words",
    codeKey: code && codeKey(crossword, code, crossword.cells.keys()),
  };
  return {
    kind: kind === "fill-in" ? "fillIn" : kind,
    title: printable.title || crossword.title,
    subtitle: [printable.subtitle, crossword.author].filter(Boolean).join(" · "),
    copyright: crossword.copyright ?? "",
    puzzle: { ...text.side, figure, codeKey: code && codeKey(crossword, code, starters) },
    answer: values.length > 0 ? answer : undefined,
    letters: new Set(settings.answers ? values : [...starters].flatMap((at) => letterOf(crossword.cells[at]) ?? [])),
    warnings: settings.answers === "only" ? [] : text.warnings,
  };
}

function withGiven(crossword: Crossword, given: ReadonlySet<number>): Crossword {
  return { ...crossword, cells: crossword.cells.map((cell, at) => (given.has(at) ? { ...cell, given: true } : cell)) };
}

function checkCrossword({ width, height, cells }: Crossword): void {
  const fits = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= LIMITS.layoutSide;
  if (fits(width) && fits(height) && cells.length === width * height) return;
  throw new InputError(`a crossword of ${width}x${height} with ${cells.length} cells cannot be printed`);
}

const hasClues = ({ clues }: Crossword): boolean => clues.some((clue) => clue.text.trim() !== "");

/** A finished crossword that has no clues becomes a fill-in. */
function kindOf(
  { crossword, code, fillIn }: PrintableCrossword,
  slots: readonly Slot[],
  { wordBank }: Settings,
): LetterPuzzle["kind"] {
  if (code) return "codeword";
  const isFinished = slots.length > 0 && filledSlots(crossword, slots).length === slots.length;
  return isFinished && (fillIn || (!hasClues(crossword) && wordBank !== false)) ? "fill-in" : "crossword";
}

/** The clues, or a fill-in's answers by length. */
function puzzleText(
  printable: PrintableCrossword,
  kind: LetterPuzzle["kind"],
  slots: readonly Slot[],
  { labels, wordBank, lang }: Settings,
): { side: Omit<Side, "figure">; warnings: string[] } {
  const { crossword, words } = printable;
  const notes = crossword.notes?.split(/[\r\n]+/) ?? [];
  const bank = alphabetical(words ?? filledSlots(crossword, slots).map((slot) => answerOf(crossword, slot)), lang);
  if (kind === "crossword" && hasClues(crossword)) {
    const lines = clueLines(crossword).map((line) => ({ ...line, text: withLengthsInOrder(line.text) }));
    const blank = lines.filter((line) => /^(\(\d[^\p{L}]*\))?$/u.test(line.text.trim())).length;
    return {
      side: { notes, sections: byDirection(lines, labels), listing: "clues", wordBank: wordBank ? bank : undefined },
      warnings: blank > 0 ? [`${blank === 1 ? "1 entry has" : `${blank} entries have`} no clue`] : [],
    };
  }
  if (kind !== "fill-in") {
    const rules = kind === "codeword" ? [labels.codewordRules] : [];
    return { side: { notes: [...notes, ...rules], sections: [], listing: "words" }, warnings: [] };
  }
  return {
    side: { notes: [...notes, labels.fillInRules], sections: byLength(bank, printable, labels), listing: "words" },
    warnings:
      wordBank || printable.fillIn ? [] : ["there are no clues, so the page lists the words to fit into the grid"],
  };
}

function filledSlots(crossword: Crossword, slots: readonly Slot[]): Slot[] {
  return slots.filter((slot) => slot.cells.every((index) => letterOf(crossword.cells[index])));
}

type DirectedItem = Item & { readonly direction: Slot["direction"] };

function byDirection(items: readonly DirectedItem[], labels: Labels): Section[] {
  return (["across", "down"] as const)
    .map((direction) => ({ heading: labels[direction], items: items.filter((item) => item.direction === direction) }))
    .filter((section) => section.items.length > 0);
}

/** The ways in which a typed word may stand in the grid. */
function spellingsOf(word: string, code: string | undefined): string[] {
  const lang = code === undefined ? undefined : pageLanguage(code);
  const ways = [
    { lang },
    { lang, foldAccents: true },
    { lang, dropArticles: true },
    { lang, dropArticles: true, foldAccents: true },
    {},
  ];
  return ways.map((way) => answerCells(word, way).join(""));
}

function byLength(words: readonly string[], { crossword, lang }: PrintableCrossword, labels: Labels): Section[] {
  const cellCounts = new Map(slotsOf(crossword).map((slot) => [answerOf(crossword, slot), slot.cells.length]));
  const groups: Item[][] = [];
  for (const text of words) {
    const length =
      [text, ...spellingsOf(text, lang)].map((own) => cellCounts.get(own)).find(Boolean) ?? answerCells(text).length;
    groups[length] ??= [];
    groups[length].push({ text });
  }
  return groups.flatMap((items, length) => ({ heading: withNumber(labels.letters, length, "before"), items }));
}

/** Each finished entry, spelled as in the word bank where that has it. */
function answerItems(
  { crossword, words = [], lang }: PrintableCrossword,
  slots: readonly Slot[],
  numbered: boolean,
): DirectedItem[] {
  const typed = new Map(words.flatMap((word) => spellingsOf(word, lang).map((answer) => [answer, word] as const)));
  for (const word of words) typed.set(answerCells(word).join(""), word);
  return filledSlots(crossword, slots).map((slot) => {
    const answer = answerOf(crossword, slot);
    return {
      direction: slot.direction,
      label: numbered ? `${slot.number}` : undefined,
      text: typed.get(answer) ?? answer,
    };
  });
}
