// Estimates how many fills a pattern has, as if its crossings were independent: the product of the number of words for
// each entry and, for each cell, the chance that its two words agree.

import { letterOf } from "@gridwright/crossword";
import { codesOf } from "../model.js";
import { type Board, cellsOf, type Run } from "./board.js";
import type { Entry, Shape } from "./shape.js";
import { ANY, type Supplies, type Supply } from "./supplies.js";

/** An answer that the user gave needs no word from the list. */
const GIVEN: Supply = { count: Infinity, logCount: 0, scarcity: 0, firstColumn: 0, shares: new Float32Array(0) };

export class Odds {
  /** The log of the expected number of fills. */
  logFills = 0;
  /** Grows with each entry that has few words. */
  scarcity = 0;
  /** The number of entries that no word fits. */
  deadEntries = 0;

  /** For each cell, the codes of its letters, or `ANY`. */
  private readonly codes: number[][];
  private readonly isOpen: Uint8Array;
  /** By an entry's first cell and direction, and then by its length. */
  private readonly byPlace: (Supply | undefined)[][];
  private readonly current: Supply[] = [];

  /** @param given the answers that need not be listed, besides those that the board's base has in full */
  constructor(
    board: Board,
    private readonly supplies: Supplies,
    given: readonly Run[] = [],
  ) {
    const { list } = supplies;
    // A letter that no word has gets a code that matches nothing.
    this.codes = board.base.cells.map((cell) => {
      const letter = letterOf(cell);
      if (letter === undefined) return [ANY];
      return codesOf(letter, list).map((code) => (code >= 0 ? code : list.alphabet.length));
    });
    this.isOpen = Uint8Array.from(this.codes, ([code]) => Number(code === ANY));
    this.byPlace = Array.from({ length: 2 * this.codes.length }, () => []);
    for (const run of given) this.byPlace[placeOf(run)][run.length] = GIVEN;
  }

  measure({ entryAt, entries, entryCount }: Shape): void {
    const { current, isOpen, supplies } = this;
    let logFills = 0;
    let scarcity = 0;
    this.deadEntries = 0;
    // The across entries come first, so each down entry finds those that it crosses.
    for (let number = 0; number < entryCount; number++) {
      const entry = entries[number];
      const supply = this.byPlace[placeOf(entry)][entry.length] ?? this.supplyOf(entry);
      current[number] = supply;
      if (supply.count === 0) this.deadEntries++;
      scarcity += supply.scarcity;
      logFills += supply.logCount;
      if (entry.step === 1) continue;
      for (let at = 0, cell = entry.start; at < entry.length; at++, cell += entry.step) {
        const across = entryAt[2 * cell];
        if (across < 0 || !isOpen[cell]) continue;
        logFills += supplies.logAgreement(current[across], cell - entries[across].start, supply, at);
      }
    }
    this.logFills = logFills;
    this.scarcity = scarcity;
  }

  private supplyOf(entry: Entry): Supply {
    const cells = cellsOf(entry);
    const isGiven = entry.original && !cells.some((cell) => this.isOpen[cell]);
    const supply = isGiven ? GIVEN : this.supplies.of(cells.map((cell) => this.codes[cell]));
    this.byPlace[placeOf(entry)][entry.length] = supply;
    return supply;
  }
}

const placeOf = ({ start, step }: Run): number => 2 * start + (step > 1 ? 1 : 0);
