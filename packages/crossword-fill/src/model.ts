// A crossword as a constraint problem: a variable for each open cell, a table for each slot that has one.

import {
  type Crossword,
  type LetterCell,
  type Slot,
  slotName,
  slotsOf,
  toRows,
  withLetters,
} from "@gridwright/crossword";
import {
  distinctRows,
  relation,
  type Table,
  TableNetwork,
  type TableNetworkOptions,
  type TableProblem,
  type TableRule,
} from "@gridwright/csp-core";
import { graphemes, type WordList } from "@gridwright/lexicon";
import { type Candidates, OPEN, type Pattern, UNFILLED, type WordStock } from "./candidates.js";
import type { SearchOptions } from "./options.js";
import { sharedSubstringRule } from "./shared-substrings.js";

/** Why a grid cannot be filled. */
export interface Obstacle {
  /** A sentence for the user. */
  readonly reason: string;
  /** The slots at fault, where they are known. */
  readonly slots: readonly Slot[];
}

/** A slot that the search has to decide. */
export interface OpenSlot {
  readonly slot: Slot;
  readonly candidates: Candidates;
  /** Whether it has a `*` cell, so that its word is not an answer of the fill. */
  readonly partial: boolean;
}

export interface ModelOptions extends Pick<SearchOptions, "maxSharedSubstring"> {
  /** The only slots that must hold words. The default is all of them. */
  readonly slots?: readonly Slot[] | undefined;
}

const isOpen = (cell: LetterCell): boolean => !cell.value && !cell.unfilled;

export class FillModel {
  readonly problem: TableProblem;
  /** The slot of each of the first tables. Any further tables limit single cells. */
  readonly openSlots: OpenSlot[] = [];
  /** The cell of each variable. */
  readonly cells: number[] = [];
  /** What rules a fill out before any search. */
  obstacle: Obstacle | undefined;
  /** The answers that the grid already has in full, with their letters' codes. */
  readonly typed: { readonly slot: Slot; readonly answer: string; readonly codes: Pattern }[] = [];
  /** The ids of those that are listed. */
  readonly taken = new Set<number>();
  readonly maxSharedSubstring: number | undefined;

  private readonly variables = new Map<number, number>();
  /** Letters for the open cells that are in no slot. */
  private readonly loose: [number, string][] = [];

  constructor(
    readonly grid: Crossword,
    readonly stock: WordStock,
    { maxSharedSubstring, slots = slotsOf(grid) }: ModelOptions = {},
  ) {
    this.maxSharedSubstring = maxSharedSubstring;
    const tables: Table[] = [];
    const typed = new Map<string, Slot>();
    const byPattern = new Map<string, Candidates>();
    for (const slot of slots) {
      const pattern = this.patternOf(slot);
      if (!pattern.includes(OPEN)) {
        this.checkClosed(slot, pattern, typed);
        continue;
      }
      const candidates = byPattern.get(pattern.join()) ?? stock.candidates(pattern);
      byPattern.set(pattern.join(), candidates);
      if (candidates.words.length === 0) this.noWordFits(slot, pattern);
      this.openSlots.push({ slot, candidates, partial: pattern.includes(UNFILLED) });
      const scope = slot.cells.filter((cell) => isOpen(this.cell(cell))).map((cell) => this.variableFor(cell));
      tables.push({ scope, relation: candidates.relation });
    }
    this.checkSupply();
    tables.push(...this.limitCells(new Set(slots.flatMap((slot) => slot.cells))));
    this.problem = { variableCount: this.cells.length, valueCount: stock.list.alphabet.length, tables };
  }

  /** The variable of a cell, if the search decides that cell. */
  variableOf(cell: number): number | undefined {
    return this.variables.get(cell);
  }

  /** The id of the answer in a table's row, or -1 when the table does not stand for an answer. */
  answerId(table: number, row: number): number {
    const open = this.openSlots[table];
    if (open === undefined || open.partial) return -1;
    return this.stock.idOf(open.candidates.length, open.candidates.words[row]);
  }

  /** The letters' codes of the answer in a table's row, if the table stands for an answer. */
  answerCodes(table: number, row: number): ArrayLike<number> | undefined {
    const open = this.openSlots[table];
    if (open === undefined || open.partial) return undefined;
    const { length, words } = open.candidates;
    return this.stock.list.ofLength(length).letters.subarray(words[row] * length, (words[row] + 1) * length);
  }

  /** A network for this problem in which no answer is repeated. It ends the life of the stock's last one. */
  network(options: TableNetworkOptions = {}): TableNetwork {
    const { stock, taken } = this;
    const rules: TableRule[] = [distinctRows(stock.list.size, (table, row) => this.answerId(table, row))];
    if (taken.size > 0) rules.push({ settled: (_, table, row) => !taken.has(this.answerId(table, row)) });
    if (this.maxSharedSubstring !== undefined) {
      const fixed = this.typed.map(({ codes }) => codes);
      rules.push(sharedSubstringRule(this.maxSharedSubstring, fixed, (table, row) => this.answerCodes(table, row)));
    }
    return new TableNetwork(this.problem, {
      ...options,
      rules: [...rules, ...(options.rules ?? [])],
      workspace: stock.workspace,
    });
  }

  /** The grid with a value for each variable written in. */
  crossword(values: ArrayLike<number>): Crossword {
    const { alphabet } = this.stock.list;
    return withLetters(this.grid, [
      ...this.cells.map((cell, i) => [cell, alphabet[values[i]]] as const),
      ...this.loose,
    ]);
  }

  /** A slot as the user typed it, such as "C??T". */
  shown(slot: Slot): string {
    const texts = toRows(this.grid).flat();
    return slot.cells.map((cell) => (texts[cell] === "." ? "?" : texts[cell])).join("");
  }

  private cell(index: number): LetterCell {
    return this.grid.cells[index] as LetterCell;
  }

  private variableFor(cell: number): number {
    const variable = this.variables.get(cell) ?? this.cells.push(cell) - 1;
    this.variables.set(cell, variable);
    return variable;
  }

  private patternOf(slot: Slot): Pattern {
    return slot.cells.flatMap((index) => {
      const { value, unfilled } = this.cell(index);
      if (value) return codesOf(value, this.stock.list);
      return unfilled ? UNFILLED : OPEN;
    });
  }

  /** A slot with no open cell is an answer typed in full, or has `*` cells and needs only some word to fit. */
  private checkClosed(slot: Slot, pattern: Pattern, typed: Map<string, Slot>): void {
    const { stock } = this;
    if (pattern.includes(UNFILLED)) {
      if (stock.matches(pattern).length === 0) this.noWordFits(slot, pattern);
      return;
    }
    const answer = slot.cells.map((cell) => this.cell(cell).value).join("");
    const twin = typed.get(answer);
    if (twin !== undefined) this.block(() => `${answer} is both ${slotName(twin)} and ${slotName(slot)}`, [twin, slot]);
    typed.set(answer, slot);
    this.typed.push({ slot, answer, codes: pattern });
    const index = stock.list.indexOf(pattern.map((code) => stock.list.alphabet[code]));
    if (index >= 0) this.taken.add(stock.idOf(pattern.length, index));
  }

  private noWordFits(slot: Slot, { length }: Pattern): void {
    const article = /^(8|11$|18$)/.test(String(length)) ? "an" : "a";
    const need = (): string =>
      this.stock.list.ofLength(length).count === 0
        ? `${article} ${length}-letter word`
        : `a word that fits ${this.shown(slot)}`;
    this.block(() => `${slotName(slot)} needs ${need()}, and the list has none`, [slot]);
  }

  /** More slots than words is a contradiction that a search would take for ever to find. */
  private checkSupply(): void {
    const demand = new Map<Candidates | number, OpenSlot[]>();
    for (const open of this.openSlots.filter(({ partial }) => !partial)) {
      for (const kind of [open.candidates.length, open.candidates]) {
        if (!demand.get(kind)?.push(open)) demand.set(kind, [open]);
      }
    }
    for (const [kind, opens] of demand) {
      const supply = typeof kind === "number" ? this.stock.list.ofLength(kind).count : kind.words.length;
      if (opens.length <= supply) continue;
      const slots = opens.map(({ slot }) => slot);
      const what = (): string => (typeof kind === "number" ? `of ${kind} letters` : `that fit ${this.shown(slots[0])}`);
      this.block(() => `the grid needs ${slots.length} different words ${what()}, and the list has ${supply}`, slots);
    }
  }

  /** Returns a table for each limited cell. A cell in no slot just gets the first letter that it allows. */
  private limitCells(inSlots: ReadonlySet<number>): Table[] {
    const { list } = this.stock;
    return this.grid.cells.flatMap((cell, index) => {
      if (cell.kind !== "letter" || !isOpen(cell)) return [];
      if (!inSlots.has(index)) this.loose.push([index, cell.allowed?.[0] ?? list.alphabet[0] ?? "A"]);
      if (!inSlots.has(index) || cell.allowed === undefined) return [];
      const codes = [...new Set(cell.allowed.map((letter) => list.codeOf(letter)))].filter((code) => code >= 0);
      return {
        scope: [this.variableFor(index)],
        relation: relation(
          1,
          codes.map((code) => [code]),
        ),
      };
    });
  }

  private block(reason: () => string, slots: readonly Slot[]): void {
    this.obstacle ??= { reason: reason(), slots };
  }
}

/** The codes of a cell's letter, or of each letter in a rebus. */
export function codesOf(value: string, list: WordList): number[] {
  const code = list.codeOf(value);
  return code >= 0 ? [code] : graphemes(value).map((letter) => list.codeOf(letter));
}

/** Propagates, and says what stands in the way of a fill if that much shows it. */
export function quickObstacle(model: FillModel, network: TableNetwork): Obstacle | undefined {
  if (model.obstacle !== undefined || network.propagate()) return model.obstacle;
  const { openSlots, problem } = model;
  const limited = problem.tables[network.lastFailed]?.scope[0];
  const open = openSlots[network.lastFailed] ?? openSlots[network.occurrences[limited]?.[0].table];
  if (open === undefined) return EXHAUSTED;
  const { slot } = open;
  return {
    reason: `no word for ${slotName(slot)} (${model.shown(slot)}) goes with the rest of the grid`,
    slots: [slot],
  };
}

/** The obstacle when only a whole search showed it. */
export const EXHAUSTED: Obstacle = { reason: "every way of combining the list's words fails", slots: [] };
