import { InputError } from "@gridwright/lexicon";
import { BLOCK, type Cell, checkSize, createCrossword, type Direction, VOID } from "../crossword.js";
import { slotsOf } from "../slots.js";
import {
  addBar,
  DIAGRAMLESS_WARNING,
  type Draft,
  type DraftClue,
  directionNamed,
  joinReadings,
  letterCell,
  type Side,
} from "./draft.js";
import { type Fields, fieldsOf, isFields, listOf, textOf } from "./json-values.js";
import { htmlToText, isShade } from "./markup.js";

const SIDES: readonly (readonly [string, Side])[] = [
  ["T", "top"],
  ["R", "right"],
  ["B", "bottom"],
  ["L", "left"],
];

export function isIpuz(file: Fields): boolean {
  return file.grid === undefined && (file.dimensions ?? file.puzzle ?? file.kind) !== undefined;
}

const plain = (html: unknown): string => htmlToText(textOf(html) ?? "");

/** One of the file's grids, row by row. Rows may stop short, and a cell past the end is undefined. */
function flatGrid(file: Fields, name: string, width: number, height: number): unknown[] {
  const rows = listOf(file[name]).map(listOf);
  if (rows.length > 0 && (rows.length !== height || rows.some((row) => row.length > width))) {
    throw new InputError(`"${name}" does not have the ${height} rows of ${width} cells that "dimensions" gives`);
  }
  return Array.from({ length: width * height }, (_, index) => rows[Math.floor(index / width)]?.[index % width]);
}

function readCells(file: Fields, width: number, height: number): { cells: Cell[]; labels: Map<string, number> } {
  const block = textOf(file.block) ?? "#";
  const empty = textOf(file.empty) ?? "0";
  const puzzle = flatGrid(file, "puzzle", width, height);
  const solution = flatGrid(file, "solution", width, height);
  const styles = puzzle
    .map(fieldsOf)
    .map(({ style }) => fieldsOf(typeof style === "string" ? fieldsOf(file.styles)[style] : style));
  const labels = new Map<string, number>();
  const otherLabels = new Map<string, number>();

  const cells = puzzle.map((item, index): Cell => {
    const raw = isFields(item) ? item.cell : item;
    const label = textOf(raw);
    const answer = solution[index];
    // An array lists the cell's alternatives, and an object may give one for each direction.
    const { value, Across, Down } = fieldsOf(answer);
    const [chosen, ...others] = [value, Across, Down, answer].flat().filter((next) => textOf(next) !== undefined);
    if (raw === null || (item === undefined && chosen === undefined)) return VOID;
    if (label === block || chosen === block) return BLOCK;

    const given = textOf(fieldsOf(item).value);
    if (label && label !== empty && label !== "0") labels.set(label, index);
    for (const mark of [given, ...Object.values(fieldsOf(styles[index].mark))])
      otherLabels.set(textOf(mark) ?? "", index);
    // Some programs repeat the numbering as the solution of an unfilled grid.
    const known = textOf(chosen) !== empty && !(typeof chosen === "number" && String(chosen) === label);
    const { shapebg, highlight, color } = styles[index];
    const marks = { circled: shapebg === "circle", shaded: highlight === true || isShade(textOf(color)) };
    const letter = (known && joinReadings([chosen, ...others].map(textOf))) || given;
    return letterCell(letter, { ...marks, given: given?.toUpperCase() === letter?.toUpperCase() });
  });

  styles.forEach(({ barred }, index) => {
    for (const [letter, side] of SIDES)
      if (textOf(barred)?.toUpperCase().includes(letter)) addBar(cells, width, index, side);
  });
  // Old puzzles name slots by corner marks and given letters too. Those count only where a clue needs them.
  const used = new Set(clueItems(file).map(({ label }) => label.split("-")[0]));
  for (const [label, index] of otherLabels)
    if (label && used.has(label) && !labels.has(label)) labels.set(label, index);
  return { cells, labels };
}

interface ClueItem {
  readonly direction: Direction | undefined;
  readonly label: string;
  readonly fields: Fields;
  /** Its place in its list, which is all that identifies a clue given as a bare string. */
  readonly position: number;
}

/** A clue is a string, a [number, text] pair or an object. A list is named "Across", or "Across:its own heading". */
function clueItems(file: Fields): ClueItem[] {
  return Object.entries(fieldsOf(file.clues)).flatMap(([heading, items]) =>
    listOf(items).map((item, position) => {
      const fields: Fields = Array.isArray(item)
        ? { number: item[0], clue: item[1] }
        : isFields(item)
          ? item
          : { clue: item };
      const numbers = [fields.numbers ?? fields.number].flat().map(textOf).join(",");
      const label = numbers || (textOf(fields.label) ?? "");
      return { direction: directionNamed(heading.split(":")[0]), label, fields, position };
    }),
  );
}

function readClues(file: Fields, width: number, height: number, cells: readonly Cell[]): DraftClue[] {
  const slots = slotsOf(createCrossword(width, height, cells));
  const lists = {
    across: slots.filter((slot) => slot.direction === "across"),
    down: slots.filter((slot) => slot.direction === "down"),
  };
  const items = clueItems(file);
  const pairsOf = ({ cells }: Fields): number[][] =>
    listOf(cells).map((pair) => listOf(pair).map((at) => Number(textOf(at))));
  // The specification counts [column, row] from 1, but some programs count from 0.
  const origin = items.some(({ fields }) => pairsOf(fields).some((pair) => pair.includes(0))) ? 0 : 1;
  return items.map(({ direction, label, fields, position }) => {
    const listed = pairsOf(fields).map(([col, row]) => (row - origin) * width + col - origin);
    const byPosition = label === "" && direction ? lists[direction][position]?.cells : undefined;
    return {
      label,
      direction,
      text: plain(fields.clue),
      enumeration: textOf(fields.enumeration)?.replace(/(\d) +(?=\d)/g, "$1,"),
      cells: listed.length > 0 ? listed : byPosition,
      continued: listOf(fields.continued)
        .map(fieldsOf)
        .map((part) => ({
          label: textOf(part.number) ?? "",
          direction: directionNamed(textOf(part.direction)?.split(":")[0] ?? ""),
        })),
    };
  });
}

export function readIpuz(file: Fields): Draft {
  const kinds = (Array.isArray(file.kind) ? file.kind : [file.kind]).flatMap((kind) => textOf(kind) ?? []);
  if (kinds.length > 0 && !kinds.some((kind) => kind.includes("crossword"))) {
    throw new InputError(`this .ipuz file is not a crossword: its kind is ${kinds[0].slice(0, 60)}`);
  }
  const [width, height] = ["width", "height"].map((side) => Number(textOf(fieldsOf(file.dimensions)[side])));
  if (Number.isNaN(width + height)) throw new InputError('the .ipuz file has no "dimensions" with a width and height');
  checkSize(width, height);
  if (listOf(file.puzzle).length === 0) throw new InputError('the .ipuz file has no "puzzle" grid');
  const { cells, labels } = readCells(file, width, height);
  // The numbers in a diagramless "puzzle" are few, or are those of a grid without blocks.
  const isDiagramless = kinds.some((kind) => kind.includes("diagramless"));
  return {
    ...{ width, height, cells, clues: readClues(file, width, height, cells), spellsOutLinks: true },
    ...(isDiagramless ? { warnings: [DIAGRAMLESS_WARNING] } : { labels }),
    ...{ title: plain(file.title), author: plain(file.author), copyright: plain(file.copyright) },
    theme: textOf(file["gridwright:theme"]),
    notes: [...new Set([plain(file.intro), plain(file.notes)])].filter(Boolean).join("\n\n"),
  };
}
