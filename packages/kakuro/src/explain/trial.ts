// The last resort: suppose a digit, and follow the other techniques to a contradiction.
import { bitCount } from "@gridwright/csp-core";
import { bitOf, digitsIn, lowestDigit } from "../digits.js";
import { cellNetwork, postRuns, Tally } from "../solve/run-constraint.js";
import { refuter } from "../solve/search.js";
import { anyOf, cellName, listOf } from "../words.js";
import { contradicts, type Deduction, places } from "./deduction.js";
import { essentials, reason, replay } from "./reasoning.js";
import type { Worksheet } from "./worksheet.js";

/** How many of the quickest trials are worked out in words, to choose the shortest. */
const FINALISTS = 6;

interface Supposition {
  readonly cell: number;
  readonly digit: number;
  /** Lower is better: a quick contradiction, in a cell with few candidates. */
  readonly cost: number;
}

/** The suppositions that propagation refutes, cheapest first. The other techniques must have run dry. */
export function refutable(sheet: Worksheet): Supposition[] {
  const tally = new Tally();
  const network = postRuns(cellNetwork(sheet.masks), sheet.board.runs, tally);
  network.propagate();
  const isRefuted = refuter(network, tally, sheet.masks.length);
  const found: Supposition[] = [];
  for (const cell of sheet.emptyCells()) {
    for (const digit of digitsIn(sheet.masks[cell])) {
      tally.revisions = 0;
      if (isRefuted(cell, digit)) found.push({ cell, digit, cost: tally.revisions * bitCount(sheet.masks[cell]) });
    }
  }
  return found.sort((a, b) => a.cost - b.cost);
}

export function shortestTrial(sheet: Worksheet): Deduction | undefined {
  const trials = refutable(sheet)
    .slice(0, FINALISTS)
    .map(({ cell, digit }) => {
      const supposed = supposing(sheet, cell, digit);
      const line = reason(supposed.copy(), cell, contradicts);
      return trial(sheet, cell, digit, essentials(line, supposed, contradicts));
    });
  const cost = ({ consequences = [], changes }: Deduction): number => consequences.length * bitCount(changes[0].from);
  return trials.sort((a, b) => cost(a) - cost(b))[0];
}

function supposing(sheet: Worksheet, cell: number, digit: number): Worksheet {
  const supposed = sheet.copy();
  supposed.write(cell, digit);
  return supposed;
}

function trial(sheet: Worksheet, cell: number, digit: number, consequences: readonly Deduction[]): Deduction {
  const from = sheet.masks[cell];
  const name = (at: number): string => cellName(sheet.board.puzzle, at);
  const because = (): string => {
    const forced = consequences
      .filter(places)
      .map(({ changes: [{ cell, to }] }) => `${name(cell)} = ${lowestDigit(to)}`);
    const chain = forced.length === 0 ? "" : `force ${listOf(forced)}, and then `;
    const victim = name(consequences[consequences.length - 1].changes[0].cell);
    return `${name(cell)} is ${anyOf(from)}, but ${digit} would ${chain}leave no digit for ${victim}`;
  };
  return {
    technique: "trial",
    reads: [...new Set([cell, ...consequences.flatMap(({ reads }) => reads)])],
    changes: [{ cell, from, to: from & ~bitOf(digit) }],
    because,
    consequences,
    again(other) {
      if (!other.isEmpty(cell) || (other.masks[cell] & bitOf(digit)) === 0) return undefined;
      const line = replay(consequences, supposing(other, cell, digit), contradicts);
      return line && trial(other, cell, digit, line);
    },
  };
}

/** Where no single supposition fails, a digit of the only solution, in the cell with the fewest candidates. */
export function bySearch(sheet: Worksheet, solution: readonly number[]): Deduction {
  const size = (cell: number): number => bitCount(sheet.masks[cell]);
  const cell = sheet.emptyCells().reduce((best, each) => (size(each) < size(best) ? each : best));
  const from = sheet.masks[cell];
  const to = bitOf(solution[cell]);
  const found = `only a search of the whole grid shows that ${anyOf(from & ~to)} leads nowhere`;
  return {
    technique: "search",
    reads: [cell],
    changes: [{ cell, from, to }],
    because: () => `${cellName(sheet.board.puzzle, cell)} is ${anyOf(from)}; no single trial fails, and ${found}`,
    again: () => undefined,
  };
}
