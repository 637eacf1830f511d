import { answerOf, type Crossword, type Slot, type SlotPlace, slotsOf } from "@gridwright/crossword";
import { Budget, exp, ln, Random, type TableNetwork } from "@gridwright/csp-core";
import type { WordList } from "@gridwright/lexicon";
import { firstFill, firstFillNetwork } from "../first-fill.js";
import { FillModel, type Obstacle } from "../model.js";
import { checkWhole, type QualityOptions } from "../options.js";
import { costsOf, PREFERRED_COST } from "../polish/costs.js";
import { stockFor } from "../prepared.js";
import { stemOf } from "../relatives.js";
import { isVast } from "../sweep.js";
import { explain } from "./conflict.js";
import { reopen, UNLISTED_SCORE } from "./reopen.js";

export interface SuggestOptions extends QualityOptions {
  /** The cells, by index, whose letters must stay, as those of theme answers always do. */
  readonly locked?: readonly number[] | undefined;
  /** The most answers to return. The default is 20. */
  readonly limit?: number | undefined;
  /** A multiple of the default work spent on proving that answers complete. 0 skips that, and is quick enough to type by. */
  readonly effort?: number | undefined;
  /**
   * For a grid that is still getting its blocks, where nearly every word fails somewhere far off: after the usual
   * number of tries, makes up the `limit` with words that suit the slot's own crossings. No time goes on narrowing
   * down an `obstacle`.
   */
  readonly topUp?: boolean | undefined;
}

export interface Suggestion {
  readonly answer: string;
  /** The letter for each of the slot's cells. */
  readonly letters: readonly string[];
  readonly score: number;
  /** The number of words that it leaves a typical crossing slot (their geometric mean). Null if none is unfinished. */
  readonly room: number | null;
  /** Whether a fill of the whole grid was found with it. False means only that none was found. */
  readonly completes: boolean;
  /** An answer in the grid that it is a form of. */
  readonly relative?: string;
  /** It was added by `topUp`. */
  readonly crossingsOnly?: boolean;
}

export interface Suggestions {
  /** Best first. Answers that were proved not to complete are left out. */
  readonly suggestions: readonly Suggestion[];
  /** How many words have not been ruled out, listed or not. */
  readonly total: number;
  /** Set when the grid has no fill. Any suggestions then suit only the slot's own crossings. */
  readonly obstacle?: Obstacle;
}

const LIMIT = 20;
/** In the ranking, e times the room is worth this many standard deviations of score. */
const ROOM_WEIGHT = 0.7;
const PREFERRED_BONUS = 10;
const RELATIVE_PENALTY = 3;
const FAILURES_PER_PROOF = 300;
/** Once one word has been found, at most this many are tried for each one wanted. */
const TRIES_PER_SUGGESTION = 10;

/**
 * The answers for one slot that leave the grid fillable as far as can be seen, ranked by score and by the room that
 * they leave the crossing slots. Calls with the same list and filters share their preparation.
 */
export function suggest(grid: Crossword, place: SlotPlace, words: WordList, options: SuggestOptions = {}): Suggestions {
  checkWhole("limit", options.limit, 1);
  const slot = slotsOf(grid).find(
    ({ direction, row, col }) => direction === place.direction && row === place.row && col === place.col,
  );
  if (slot === undefined)
    throw new RangeError(`no ${place.direction} slot starts at row ${place.row}, column ${place.col}`);
  const { budget = new Budget(), maxSharedSubstring, limit = LIMIT } = options;
  const { open, slots, stock } = reopen(grid, slot, stockFor(words, options), options.locked ?? []);

  const whole = new Adviser(new FillModel(open, stock, { maxSharedSubstring, slots }), slot, words, {
    ...options,
    budget,
  });
  const advice = whole.advise();
  if (advice && !(options.topUp && advice.suggestions.length < Math.min(limit, advice.total))) return advice;
  const naming = options.topUp ? budget.within({ steps: 0 }) : budget;
  const obstacle = advice ? undefined : explain(whole.model, whole.network, naming);
  // A crossing that no word fits may be on its way to an answer of the constructor's own.
  const hopeless = whole.model.openSlots.filter(({ candidates }) => candidates.words.length === 0);
  const near = slots
    .filter((other) => other.cells.some((cell) => slot.cells.includes(cell)) || !answerOf(open, other).includes("."))
    .filter((other) => other === slot || !hopeless.some((each) => each.slot === other));
  const local = new FillModel(open, stock, { maxSharedSubstring, slots: near });
  const nearby = new Adviser(local, slot, words, { ...options, budget, effort: 0 }).advise();
  if (advice === undefined) return { suggestions: [], total: 0, ...nearby, obstacle };
  const extra = (nearby?.suggestions ?? [])
    .filter(({ answer }) => !advice.suggestions.some((other) => other.answer === answer))
    .map((suggestion) => ({ ...suggestion, crossingsOnly: true }));
  return { ...advice, suggestions: [...advice.suggestions, ...extra].slice(0, limit) };
}

class Adviser {
  readonly network: TableNetwork;
  private readonly table: number;
  private readonly random: Random;

  constructor(
    readonly model: FillModel,
    private readonly slot: Slot,
    private readonly words: WordList,
    private readonly options: SuggestOptions & { readonly budget: Budget },
  ) {
    this.random = new Random(options.seed ?? 1);
    this.network = firstFillNetwork(model, this.random, options);
    this.table = model.openSlots.findIndex((open) => open.slot === slot);
  }

  /** Undefined if the model is proved to have no fill. */
  advise(): Suggestions | undefined {
    const { network, table } = this;
    const { limit = LIMIT, budget, topUp } = this.options;
    if (this.model.obstacle !== undefined || !network.propagate()) return undefined;
    if (table < 0) return { suggestions: [], total: 0 };
    const rows = this.likeliestRows().filter((row) => this.isListed(row));
    const found: { suggestion: Suggestion; merit: number }[] = [];
    let total = rows.length;
    const usualTries = Math.max(limit * TRIES_PER_SUGGESTION, 200);
    for (const [tried, row] of rows.entries()) {
      const isLate = tried >= usualTries;
      if (found.length > 0 || topUp ? found.length === limit || isLate || budget.exhausted : isLate && !budget.spend())
        break;
      budget.report(found.length / limit);
      const suggestion = this.tryRow(row);
      if (suggestion === undefined) total--;
      else {
        const merit = this.merit(row, ln(suggestion.room ?? 1)) - (suggestion.relative ? RELATIVE_PENALTY : 0);
        found.push({ suggestion, merit });
      }
    }
    if (total === 0) return undefined;
    found.sort((a, b) => Number(b.suggestion.completes) - Number(a.suggestion.completes) || b.merit - a.merit);
    return { suggestions: found.map(({ suggestion }) => suggestion), total };
  }

  /** False for an answer that is in the stock only because a crossing has it. */
  private isListed(row: number): boolean {
    const { stock, openSlots } = this.model;
    const { length, words } = openSlots[this.table].candidates;
    return stock.list.ofLength(length).scores[words[row]] !== UNLISTED_SCORE;
  }

  private merit(row: number, logRoom: number): number {
    const { stock, openSlots } = this.model;
    const { length, words } = openSlots[this.table].candidates;
    const costs = costsOf(stock);
    const bonus = stock.preferred && costs.ofLength(length)[words[row]] === PREFERRED_COST ? PREFERRED_BONUS : 0;
    return stock.list.ofLength(length).scores[words[row]] / costs.deviation + ROOM_WEIGHT * logRoom + bonus;
  }

  /** The slots that cross this one at an open cell: where in this table, and where in theirs. */
  private crossings(): { column: number; table: number; position: number }[] {
    const { model, network } = this;
    return model.problem.tables[this.table].scope.flatMap((variable, column) =>
      network.occurrences[variable]
        .filter(({ table }) => table !== this.table && table < model.openSlots.length)
        .map((other) => ({ column, ...other })),
    );
  }

  /** The live rows, best first by a guess at their room that takes each crossing on its own. */
  private likeliestRows(): number[] {
    const { network, table } = this;
    const { tables, valueCount } = this.model.problem;
    const crossings = this.crossings().map(({ column, table: other, position }) => {
      const { arity, values } = tables[other].relation;
      const counts = new Float64Array(valueCount);
      for (let at = network.rowCount(other) - 1; at >= 0; at--)
        counts[values[network.row(other, at) * arity + position]]++;
      return { column, logs: counts.map((count) => ln(Math.max(count, 0.5))) };
    });
    const { arity, values } = tables[table].relation;
    const ranked = Array.from({ length: network.rowCount(table) }, (_, at) => {
      const row = network.row(table, at);
      let sum = 0;
      for (const { column, logs } of crossings) sum += logs[values[row * arity + column]];
      return { row, merit: this.merit(row, sum / Math.max(crossings.length, 1)) };
    });
    return ranked.sort((a, b) => b.merit - a.merit).map(({ row }) => row);
  }

  /** Writes a row in and sees what follows. Undefined if that is a contradiction. */
  private tryRow(row: number): Suggestion | undefined {
    const { network, model } = this;
    const effort = isVast(model) ? 0 : (this.options.effort ?? 1);
    const { scope, relation } = model.problem.tables[this.table];
    const values = relation.values.subarray(row * scope.length, (row + 1) * scope.length);
    network.save();
    try {
      for (const [column, variable] of scope.entries()) network.assign(variable, values[column]);
      if (!network.propagate()) return undefined;
      const logs = this.crossings().map(({ table }) => ln(network.rowCount(table)));
      const room = logs.length > 0 ? Math.round(exp(logs.reduce((a, b) => a + b) / logs.length)) : null;
      const setup = { ...this.options, random: this.random, maxFailures: FAILURES_PER_PROOF * effort };
      const status = effort > 0 ? firstFill(model, network, setup).status : "out-of-budget";
      return status === "impossible"
        ? undefined
        : { ...this.describe(row, values), room, completes: status === "solved" };
    } finally {
      network.restore();
    }
  }

  private describe(row: number, values: ArrayLike<number>): Omit<Suggestion, "room" | "completes"> {
    const { model, slot } = this;
    const { list } = model.stock;
    const { length, words } = model.openSlots[this.table].candidates;
    const answer = list.word(length, words[row]);
    const { scope } = model.problem.tables[this.table];
    const letters = slot.cells.map((index) => {
      const [cell, variable] = [model.grid.cells[index], model.variableOf(index)];
      if (variable !== undefined) return list.alphabet[values[scope.indexOf(variable)]];
      return (cell.kind === "letter" && cell.value) || "";
    });
    const listed = list.ofLength(length).scores[words[row]];
    const score = model.stock.preferred ? (this.words.scoreOf(answer) ?? listed) : listed;
    const stem = stemOf(answer);
    const relative = this.options.allowRelated ? undefined : model.typed.find((typed) => stemOf(typed.answer) === stem);
    return { answer, letters, score, ...(relative && { relative: relative.answer }) };
  }
}
