// What every reader produces, and the one place where a file's clues are matched to the grid's slots.
import { type CellOptions, counted, InputError } from "@gridwright/lexicon";
import {
  type Cell,
  type Clue,
  type Crossword,
  checkSize,
  createCrossword,
  type Direction,
  withScriptDirection,
} from "../crossword.js";
import { withClues } from "../edit.js";
import { cellNumbers, entriesOf, placeKey, type Slot, slotsOf } from "../slots.js";
import { readingsOf, spell } from "../spelling.js";

/** A crossword, with what the reader could not keep or had to assume. */
export interface ReadResult {
  readonly crossword: Crossword;
  readonly warnings: readonly string[];
}

/** A slot as a file names it. */
export interface Reference {
  readonly label: string;
  readonly direction?: Direction | undefined;
}

export interface DraftClue extends Reference {
  readonly text: string;
  readonly enumeration?: string | undefined;
  /** The answer's cells, where the file lists them. They count for more than the label. */
  readonly cells?: readonly number[] | undefined;
  readonly continued?: readonly Reference[] | undefined;
  readonly theme?: boolean;
}

export const TEXT_FIELDS = ["title", "author", "copyright", "notes"] as const;
type Texts = Partial<Record<(typeof TEXT_FIELDS)[number], string | undefined>>;

export interface Draft extends Texts {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly Cell[];
  readonly clues: readonly DraftClue[];
  /** The cell that bears each label, where the file numbers its own cells. */
  readonly labels?: ReadonlyMap<string, number>;
  readonly rightToLeft?: boolean;
  /** What `themeNames` wrote. */
  readonly theme?: string | undefined;
  /** The later slots of a linked answer have clues such as "See 1", which say no more than the link does. */
  readonly spellsOutLinks?: boolean;
  readonly warnings?: readonly string[];
}

const shortName = ({ direction, number }: Pick<Slot, "direction" | "number">): string =>
  `${direction[0].toUpperCase()}${number}`;

/** The theme's entries, as in "A17 D3", for a format that has no place for them among its clues. */
export function themeNames(crossword: Crossword): string | undefined {
  return (
    entriesOf(crossword)
      .filter(({ theme }) => theme)
      .map(shortName)
      .join(" ") || undefined
  );
}

export const DIAGRAMLESS_WARNING = "this diagramless puzzle is read with its blocks shown";

export type Side = "left" | "right" | "top" | "bottom";

/** Puts a bar on one side of a cell. One at the edge of the grid means nothing and is dropped. */
export function addBar(cells: Cell[], width: number, index: number, side: Side): void {
  const across = side === "left" || side === "right";
  const at = index - (side === "left" ? 1 : side === "top" ? width : 0);
  const cell = cells[at];
  if (cell?.kind !== "letter" || (across ? (at + 1) % width === 0 : at + width >= cells.length)) return;
  cells[at] = across ? { ...cell, barAfter: true } : { ...cell, barBelow: true };
}

type Marks = Partial<Record<"given" | "circled" | "shaded", boolean>>;

export function letterCell(value: string | undefined, marks: Marks = {}): Cell {
  return {
    kind: "letter",
    ...(value && { value }),
    ...(value && marks.given && { given: true }),
    ...(marks.circled && { circled: true }),
    ...(marks.shaded && { shaded: true }),
  };
}

/** The value of a cell that has several answers. A rebus's first letter is only a short way to type it. */
export function joinReadings(readings: readonly (string | undefined)[]): string | undefined {
  const [first, ...others] = new Set(readings.flatMap((reading) => reading || []));
  const joined = [first, ...others.filter((other) => other.toUpperCase() !== first[0].toUpperCase())].join("/");
  return readingsOf(joined).length > 1 ? joined : first;
}

/** The size of a grid whose rows must all be as long as the first. */
export function sizeOf(rows: readonly { readonly marks: readonly unknown[]; readonly line?: number }[]): {
  width: number;
  height: number;
} {
  if (rows.length === 0) throw new InputError("the file has no grid");
  const width = rows[0].marks.length;
  checkSize(width, rows.length, { line: rows[0].line });
  const odd = rows.findIndex(({ marks }) => marks.length !== width);
  if (odd < 0) return { width, height: rows.length };
  const { marks, line } = rows[odd];
  const row = line === undefined ? `row ${odd + 1} of the grid` : "this row";
  throw new InputError(`${row} has ${counted(marks.length, "cell")}, but the first has ${width}`, { line });
}

export function directionNamed(name: string): Direction | undefined {
  if (/^\s*(?:a|ac|across\b.*|horizontal.*|waagerecht|orizzontali)\s*$/is.test(name)) return "across";
  return /^\s*(?:d|dn|down\b.*|vertical.*|senkrecht)\s*$/is.test(name) ? "down" : undefined;
}

function agreeing(labels: ReadonlyMap<string, number>, numbers: readonly number[]): number {
  return [...labels].filter(([label, index]) => String(numbers[index]) === label).length;
}

function gridOf({ width, height, cells }: Draft): Crossword {
  return createCrossword(width, height, cells);
}

/** A right-to-left puzzle may be stored as it is drawn. Its numbers give it away, and it is put into reading order. */
function inReadingOrder(draft: Draft): Draft {
  const { width, labels } = draft;
  if (!labels || agreeing(labels, cellNumbers(gridOf(draft))) === labels.size) return draft;
  const flip = (index: number): number => index + width - 1 - 2 * (index % width);
  const cells = draft.cells.map((_, index): Cell => {
    const cell = draft.cells[flip(index)];
    if (cell.kind !== "letter") return cell;
    const { barAfter: _old, ...rest } = cell;
    return rest;
  });
  draft.cells.forEach((cell, index) => {
    if (cell.kind === "letter" && cell.barAfter) addBar(cells, width, flip(index), "left");
  });
  const flipped = new Map([...labels].map(([label, index]) => [label, flip(index)]));
  const clues = draft.clues.map((clue) => ({ ...clue, cells: clue.cells?.map(flip) }));
  const mirrored = { ...draft, cells, clues, labels: flipped, rightToLeft: true };
  return labels.size > 1 && agreeing(flipped, cellNumbers(gridOf(mirrored))) === labels.size ? mirrored : draft;
}

class SlotFinder {
  private readonly starting = new Map<number, Slot[]>();
  private readonly labels: ReadonlyMap<string, number>;

  constructor(slots: readonly Slot[], labels: ReadonlyMap<string, number> | undefined) {
    for (const slot of slots) this.starting.set(slot.cells[0], [...(this.starting.get(slot.cells[0]) ?? []), slot]);
    this.labels = labels?.size ? labels : new Map(slots.map((slot) => [String(slot.number), slot.cells[0]]));
  }

  /** The slots of a clue's answer, in order. Empty when they are not all in the grid. */
  find(clue: DraftClue): Slot[] {
    const along = this.along(clue.cells ?? []);
    if (along.length > 1) return along;
    const [first, ...rest] = this.split(clue);
    const head = along[0] ?? (first && this.named(first));
    if (!head) return [];
    const others = (clue.continued?.length ? clue.continued : rest).map(
      (part) => this.named({ ...part, direction: part.direction ?? head.direction }) ?? this.named(part),
    );
    return others.every((slot) => slot !== undefined) ? [head, ...others] : [head];
  }

  private along(cells: readonly number[]): Slot[] {
    const found: Slot[] = [];
    for (let at = 0; at < cells.length; at += found[found.length - 1].cells.length) {
      const slot = this.starting.get(cells[at])?.find((next) => next.cells.every((cell, i) => cell === cells[at + i]));
      if (!slot) return [];
      found.push(slot);
    }
    return found;
  }

  /** "5, 3 down" and "5/3D" name several slots. "2-3" names one by its first and last cells. */
  private split({ label, direction }: Reference): Reference[] {
    if (this.labels.has(label)) return [{ label, direction }];
    return label.split(/[,/&]/, 100).map((part, index) => {
      const [, name = "", suffix = ""] = /^\s*(\d+|[^\s-]+)[\s-]*(\D*)/.exec(part) ?? [];
      return { label: name, direction: index === 0 && direction ? direction : directionNamed(suffix) };
    });
  }

  private named({ label, direction }: Reference): Slot | undefined {
    const slots = this.starting.get(this.labels.get(label) ?? -1) ?? [];
    return direction || slots.length > 1 ? slots.find((slot) => slot.direction === direction) : slots[0];
  }
}

const POINTER = /^see \d+[\s-]*(?:a|ac|across|d|dn|down)?\.?$/i;

/** Makes the crossword. A clue that fits no slot is kept in the notes, so that nothing is lost. */
export function assemble(given: Draft, options: CellOptions): ReadResult {
  const draft = inReadingOrder(given);
  const warnings = [...(draft.warnings ?? [])];
  const cells = draft.cells.map((cell) => {
    if (cell.kind !== "letter" || cell.value === undefined) return cell;
    const { value, ...rest } = cell;
    return value.trim() ? { ...rest, value: spell(value, options) } : rest;
  });
  const grid = gridOf({ ...draft, cells });
  const finder = new SlotFinder(slotsOf(grid), draft.labels);
  const clues = new Map<string, Clue>();
  const strays: string[] = [];
  for (const clue of draft.clues) {
    const [head, ...continued] = finder.find(clue);
    const text = clue.text.trim().normalize("NFC");
    if (head && !clues.get(placeKey(head))?.text) {
      clues.set(placeKey(head), { ...head, text, enumeration: clue.enumeration?.trim(), continued, theme: clue.theme });
    } else if (text) strays.push(`${[clue.label, clue.direction].filter(Boolean).join(" ")}: ${text}`);
  }
  for (const place of draft.spellsOutLinks ? [...clues.values()].flatMap((clue) => clue.continued ?? []) : []) {
    const clue = clues.get(placeKey(place));
    if (clue && POINTER.test(clue.text)) clues.set(placeKey(place), { ...clue, text: "" });
  }
  const theme = new Set(draft.theme?.split(" "));
  for (const slot of slotsOf(grid).filter((slot) => theme.has(shortName(slot)))) {
    clues.set(placeKey(slot), { ...slot, text: "", ...clues.get(placeKey(slot)), theme: true });
  }

  if (strays.length > 0) warnings.push(`${counted(strays.length, "clue")} fitted no slot and went into the notes`);
  if (draft.labels && agreeing(draft.labels, cellNumbers(grid)) < draft.labels.size) {
    warnings.push("the file numbers its cells in its own way; they are renumbered in the standard way");
  }
  const texts: Texts = { ...draft, notes: [draft.notes?.trim(), strays.join("\n")].filter(Boolean).join("\n\n") };
  const kept = TEXT_FIELDS.map((field) => [field, texts[field]?.replace(/\r\n?/g, "\n").trim()]).filter(
    ([, text]) => text,
  );
  const crossword = { ...withClues(grid, clues.values()), ...Object.fromEntries(kept) };
  return {
    crossword: draft.rightToLeft ? { ...crossword, rightToLeft: true } : withScriptDirection(crossword),
    warnings,
  };
}
