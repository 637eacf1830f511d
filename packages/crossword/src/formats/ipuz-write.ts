import { type Crossword, type Direction, type LetterCell, letterOf } from "../crossword.js";
import { inRows } from "../rows.js";
import { cellNumbers, clueTexts, entriesOf, placeKey } from "../slots.js";
import { themeNames } from "./draft.js";
import { type Fields, formatObject } from "./json-values.js";
import { losses, OWN_FEATURES, type Written } from "./losses.js";
import { escapeText, SHADE } from "./markup.js";

const HEADINGS: Readonly<Record<Direction, string>> = { across: "Across", down: "Down" };

/** Titles, notes and clues are HTML in this format. */
function html(text: string | undefined): string | undefined {
  return text ? escapeText(text).replaceAll("\n", "<br>") : undefined;
}

/** Bars go on the left and top of cells, which more programs read than the other two sides. */
function styleOf({ cells, width }: Crossword, cell: LetterCell, index: number): Fields | undefined {
  const [left, above] = [cells[index - 1], cells[index - width]];
  const sides = [
    above?.kind === "letter" && above.barBelow && "T",
    cell.barAfter && cells[index + 1]?.kind !== "letter" && "R",
    cell.barBelow && cells[index + width]?.kind !== "letter" && "B",
    index % width > 0 && left.kind === "letter" && left.barAfter && "L",
  ];
  const barred = sides.filter(Boolean).join("");
  const style = {
    ...(cell.circled && { shapebg: "circle" }),
    ...(cell.shaded && { color: SHADE }),
    ...(barred && { barred }),
  };
  return Object.keys(style).length > 0 ? style : undefined;
}

/**
 * Every slot has a clue, since many programs pair the two in order. A link is in "numbers", because some refuse a file
 * that has the later "continued" or "label".
 */
function cluesOf(crossword: Crossword): Fields {
  const entries = entriesOf(crossword);
  const texts = clueTexts(crossword);
  const numberAt = new Map(entries.map((entry) => [placeKey(entry), entry.number]));
  const list = (direction: Direction): unknown[] =>
    entries.flatMap((entry, index): unknown[] => {
      const { number, enumeration, continued } = entry;
      const clue = html(texts[index]) ?? "";
      if (entry.direction !== direction) return [];
      if (!enumeration && !continued) return [[number, clue]];
      const later = continued?.map((place) => {
        const next = numberAt.get(placeKey(place));
        return place.direction === direction ? next : `${next} ${HEADINGS[place.direction]}`;
      });
      return [{ number, numbers: later && [number, ...later], clue, enumeration }];
    });
  return { Across: list("across"), Down: list("down") };
}

export function writeIpuz(crossword: Crossword): Written {
  const { width, height, cells } = crossword;
  // The marks for a block and an empty cell must differ from every answer.
  const values = new Set(cells.map(letterOf));
  const block = values.has("#") ? "block" : "#";
  const empty = values.has("0") ? "" : 0;
  const numbers = cellNumbers(crossword);
  const puzzle = cells.map((cell, index) => {
    if (cell.kind !== "letter") return cell.kind === "block" ? block : null;
    const style = styleOf(crossword, cell, index);
    const [label, value] = [numbers[index] || empty, cell.given ? cell.value : undefined];
    return style || value ? { cell: label, style, value } : label;
  });
  const solution = cells.map((cell, index) => (cell.kind === "letter" ? cell.value || empty : puzzle[index]));
  const file = {
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/crossword#1"],
    origin: "Gridwright",
    title: html(crossword.title),
    author: html(crossword.author),
    copyright: html(crossword.copyright),
    notes: html(crossword.notes),
    showenumerations: crossword.clues.some((clue) => clue.enumeration) || undefined,
    dimensions: { width, height },
    block,
    empty,
    puzzle: inRows(puzzle, width),
    solution: inRows(solution, width),
    clues: cluesOf(crossword),
    "gridwright:theme": themeNames(crossword),
  };
  return { data: `${formatObject(file)}\n`, warnings: losses(crossword, "ipuz", OWN_FEATURES) };
}
