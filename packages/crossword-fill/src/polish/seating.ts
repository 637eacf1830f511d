// Works preferred words into a fill. A word is forced into its likeliest slot, and the patch round it grows for as long
// as it is quickly shown to be too small. Any fill of the patch will do, as the polishing that follows tidies it.

import { type Budget, ln, type Random } from "@gridwright/csp-core";
import { PREFERRED_COST, UNIT } from "./costs.js";
import type { Neighbourhoods } from "./neighbourhoods.js";
import { type RankedTable, rowsWithin } from "./ranked-table.js";
import type { Refiller, RefillRequest } from "./refill.js";
import type { ScoredFill } from "./scored-fill.js";

const PATCH_SIZES = [40, 170];
/** How much harder a seat is for each cell of the slots that cross it. */
const REACH_COST = 0.3;
/** The best words of a slot that are counted for its letters' shares. */
const SAMPLE = 2000;
/** Of a long list of preferred words, this many are tried. Polishing takes in others where they happen to fit. */
const MOST_WORDS = 300;

interface Seat {
  readonly table: number;
  readonly row: number;
  /** The higher, the likelier that the slots round it can be filled. */
  readonly ease: number;
}

/** For each column of a table and each letter, the log of the share of its better words that have the letter there. */
function letterOdds({ index, costs }: RankedTable, span: number): Float64Array {
  const { arity, values } = index.relation;
  const rows = Math.min(costs.length, SAMPLE);
  const counts = new Float64Array(arity * span);
  for (let at = 0; at < rows * arity; at++) counts[(at % arity) * span + values[at]]++;
  return counts.map((count) => ln((count + 0.1) / rows));
}

/** Some of the preferred words, by id, each with its seats, the easiest last. */
function seatsOf(fill: ScoredFill, patches: Neighbourhoods, random: Random): [number, Seat[]][] {
  const { tables, valueCount } = fill.model.problem;
  const odds = new Map(Array.from(new Set(fill.tables), (ranked) => [ranked, letterOdds(ranked, valueCount)]));
  const idsIn = (table: number): number[] =>
    Array.from({ length: rowsWithin(fill.tables[table], PREFERRED_COST) }, (_, row) => fill.idOf(table, row));
  const unlike = new Map(fill.tables.map((ranked, table) => [ranked, table]));
  const ids = random.shuffle([...new Set([...unlike.values()].flatMap(idsIn))]).slice(0, MOST_WORDS);
  const seats = new Map(ids.map((id): [number, Seat[]] => [id, []]));
  for (const [table, { scope }] of tables.entries()) {
    const { values } = fill.tables[table].index.relation;
    const crossings = patches.crossingsOf(table).map(({ table: other, variable }) => ({
      column: scope.indexOf(variable),
      length: tables[other].scope.length,
      odds: (odds.get(fill.tables[other]) as Float64Array).subarray(tables[other].scope.indexOf(variable) * valueCount),
    }));
    for (const [row, id] of idsIn(table).entries()) {
      seats.get(id)?.push({
        table,
        row,
        ease: crossings.reduce(
          (sum, { column, length, odds }) => sum + odds[values[row * scope.length + column]] - REACH_COST * length,
          random.float(),
        ),
      });
    }
  }
  for (const own of seats.values()) own.sort((a, b) => a.ease - b.ease);
  return [...seats];
}

export function seatPreferred(refiller: Refiller, patches: Neighbourhoods, random: Random, budget: Budget): void {
  const { fill } = refiller;
  const lengthOf = ([{ table }]: Seat[]): number => fill.model.openSlots[table].candidates.length;
  // Long words have the fewest seats and disturb the most, so they go first.
  let words = seatsOf(fill, patches, random).sort(([, a], [, b]) => lengthOf(b) - lengthOf(a));
  for (; words.length > 0; words = words.filter(([id, seats]) => fill.used[id] === 0 && seats.length > 0)) {
    for (const [id, seats] of words) {
      if (budget.exhausted) return;
      const seat = seats.pop() as Seat;
      if (fill.used[id] === 1 || fill.wordCost(seat.table) === PREFERRED_COST) continue;
      for (const size of PATCH_SIZES) {
        const patch = patches.around(seat.table, size, random);
        const choose = chooser(fill, seat, Math.max(fill.worstOf(patch.tables), UNIT));
        const request = { ...patch, choose, limit: Infinity, maxFailures: size };
        const { complete } = refiller.improve(request, budget);
        if (!complete || patch.variables.length === fill.values.length) break;
      }
    }
  }
}

/** The seat's word, the preferred words that are already seated, and elsewhere anything up to a ceiling. */
function chooser(fill: ScoredFill, seat: Seat, ceiling: number): RefillRequest["choose"] {
  return (table, matching) => {
    if (table === seat.table) return [seat.row];
    if (fill.wordCost(table) === PREFERRED_COST) return [fill.rows[table]];
    return matching(rowsWithin(fill.tables[table], ceiling));
  };
}
