// Exolve's text, alone or within a web page: sections such as "exolve-grid:" between exolve-begin and exolve-end.
import { InputError, numberedLines } from "@gridwright/lexicon";
import { BLOCK, type Cell, createCrossword } from "../crossword.js";
import type { Line } from "../picture.js";
import { slotsOf } from "../slots.js";
import { addBar, DIAGRAMLESS_WARNING, type Draft, joinReadings, letterCell, sizeOf } from "./draft.js";
import { readClues } from "./exolve-clues.js";
import { htmlToText } from "./markup.js";

/** What changes the meaning of the grid or of its numbers, so that a plain reading would be wrong. */
const UNREADABLE = ["3d", "reversals", "shaped-cell"];
/** A cell's signs follow it. "&" makes a sign an ordinary character. */
const SIGNS = String.raw`((?:[\s|_+@*!~]|\{[^{}]*\}|\[[^\][]*\])*)`;
const LETTER_CELL = new RegExp(String.raw`(&?\S\p{M}*)${SIGNS}`, "gu");
const REBUS_CELL = new RegExp(String.raw`(\.|(?:&.|[^\s|_+@*!~.{[])+)${SIGNS}`, "gu");

/** The lines of each section of the first puzzle. What follows the colon is the first, and repeats are joined. */
function splitSections(text: string): Map<string, Line[]> {
  const sections = new Map<string, Line[]>();
  let lines: Line[] = [];
  const begin = text.search(/exolve-begin\s*$/m);
  const skipped = text.slice(0, Math.max(begin, 0)).replace(/[^\n]+/g, "");
  for (const { text: raw, number } of numberedLines(skipped + text.slice(Math.max(begin, 0)))) {
    const whole = raw.replace(/(?:^|\s)#(?:\s.*)?$/, "").trim();
    if (whole.startsWith("exolve-end")) break;
    const [, name, value = whole] = /^exolve-([\w-]+)(?::\s*|$)(.*)$/.exec(whole) ?? [];
    if (name !== undefined) {
      if (UNREADABLE.includes(name))
        throw new InputError(`a puzzle with exolve-${name} cannot be read`, { line: number });
      lines = sections.get(name) ?? [];
      sections.set(name, lines);
    }
    if (value !== "") lines.push({ text: value, line: number });
  }
  return sections;
}

/** The cell that "a3", "c1r3" or "r3c1" names. Rows count from the bottom. */
function cellNamed(name: string, width: number, height: number): number | undefined {
  const [, letter, rank] = /^([a-z])(\d+)$/.exec(name) ?? [];
  const [col, row] = letter
    ? [Number.parseInt(letter, 36) - 9, Number(rank)]
    : [/^(?:r\d+)?c(\d+)/, /^(?:c\d+)?r(\d+)/].map((part) => Number(part.exec(name)?.[1]));
  return col >= 1 && col <= width && row >= 1 && row <= height ? (height - row) * width + col - 1 : undefined;
}

export function readExolve(text: string): Draft {
  const sections = splitSections(text);
  const linesOf = (...names: string[]): Line[] => names.flatMap((name) => sections.get(name) ?? []);
  const field = (...names: string[]): string =>
    linesOf(...names)
      .map((line) => line.text)
      .join(" ");
  const rows = linesOf("grid").map(({ text, line }) => {
    // Where a cell has several letters, spaces keep the cells apart.
    const [letters, rebuses] = [LETTER_CELL, REBUS_CELL].map((cell) => [...text.matchAll(cell)]);
    const found = rebuses.length === Number(field("width")) ? rebuses : letters;
    return { line, marks: found.map(([, mark, signs]) => ({ mark, signs })) };
  });
  const { width, height } = sizeOf(rows);
  const stated = `${field("width")}x${field("height")}`;
  if (stated !== `${width}x${height}`) {
    throw new InputError(`the grid is ${width}x${height}, but its width and height say ${stated}`, rows[0]);
  }

  const marks = rows.flatMap((row) => row.marks);
  const hasZeros =
    /allow-digits|allow-chars:\S*0/.test(field("option")) && marks.some(({ mark }) => !"0.".includes(mark));
  const cells = marks.map(({ mark, signs }): Cell => {
    if (mark === ".") return BLOCK;
    const isOpen = mark === "?" || (mark === "0" && !hasZeros);
    return letterCell(isOpen ? undefined : mark.replace(/&(.)/g, "$1"), {
      circled: signs.includes("@"),
      given: signs.includes("!"),
    });
  });
  marks.forEach(({ signs }, index) => {
    if (/[|+]/.test(signs)) addBar(cells, width, index, "right");
    if (/[_+]/.test(signs)) addBar(cells, width, index, "bottom");
  });

  // A cell marked "~" takes no number.
  const slots = slotsOf(createCrossword(width, height, cells));
  const starts = [...new Set(slots.map((slot) => slot.cells[0]))].sort((a, b) => a - b);
  const labels = new Map(starts.filter((at) => !marks[at].signs.includes("~")).map((at, nth) => [`${nth + 1}`, at]));
  const slotCells = new Map(slots.map((slot) => [`${slot.direction[0]}${slot.cells[0]}`, slot.cells]));
  const cellsNamed = (name: string): readonly number[] => {
    const [, way, label] = /^([AD])(\d+)$/.exec(name.replace(/^(\d+)([ad])$/i, (_, n, d) => d.toUpperCase() + n)) ?? [];
    if (way) return slotCells.get(`${way.toLowerCase()}${labels.get(label)}`) ?? [];
    return [cellNamed(name, width, height) ?? []].flat();
  };
  for (const index of [...new Set(field("colour", "color").split(/\s+/))].flatMap(cellsNamed)) {
    if (cells[index].kind === "letter") cells[index] = { ...cells[index], shaded: true };
  }
  for (const [, name, other] of field("alternatives").matchAll(/\b(\w+):(\S+)/g)) {
    const index = cellNamed(name, width, height) ?? -1;
    const cell = cells[index];
    if (cell?.kind === "letter" && cell.value)
      cells[index] = { ...cell, value: joinReadings([cell.value, other]) as string };
  }

  const clues = (["across", "down", "nodir"] as const).flatMap((name) =>
    readClues(linesOf(name), name === "nodir" ? undefined : name, (cell) => cellNamed(cell, width, height)),
  );
  const [title, author, copyright] = ["title", "setter", "copyright"].map((name) => htmlToText(field(name)));
  return {
    ...{ width, height, cells, labels, clues, title, author, spellsOutLinks: true },
    copyright: copyright && `© ${copyright}`,
    notes: htmlToText(field("preamble", "prelude")).replace(/ ?\n ?/g, "\n"),
    warnings: marks.some(({ signs }) => signs.includes("*")) ? [DIAGRAMLESS_WARNING] : [],
  };
}
