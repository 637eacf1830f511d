import type { Random } from "@gridwright/csp-core";
import { AXES } from "../directions.js";
import { type Board, EMPTY, WALL } from "./board.js";
import { Strays } from "./strays.js";

/** Letters are drawn this many times before each is tried in turn. */
const DRAWS = 4;

/**
 * Gives every empty cell a letter that makes no stray: one of the words' own, as often as they use it, or failing
 * that another of their script. Any message comes first. False if some cell can take no letter, or the cells run out.
 */
export function fillByChance(board: Board, random: Random): boolean {
  const { letters, spare, message } = board.words;
  const own = [...new Set(letters)];
  const sweep = new Sweep(board, false);
  const tryEach = (cell: number, choices: readonly number[]): boolean => {
    const from = random.int(choices.length);
    return choices.some((_, i) => sweep.tryLetter(cell, choices[(from + i) % choices.length]));
  };
  let written = 0;
  const isFilled = sweep.run((cell) => {
    sweep.strays.holdsMessage = written < message.length;
    if (written < message.length) return sweep.tryLetter(cell, message[written++]);
    for (let draw = 0; draw < DRAWS; draw++) if (sweep.tryLetter(cell, random.pick(letters))) return true;
    return tryEach(cell, own) || tryEach(cell, spare);
  });
  return isFilled && written === message.length;
}

/**
 * Writes the message into the empty cells. A cell where its next letter would make a stray is put outside the shape,
 * and so are any after its end. False if the cells run out.
 */
export function fillWithMessage(board: Board): boolean {
  const { message } = board.words;
  const sweep = new Sweep(board, true);
  let written = 0;
  sweep.run((cell) => {
    if (written < message.length && sweep.tryLetter(cell, message[written])) written++;
    else board.cells[cell] = WALL;
    return true;
  });
  return written === message.length;
}

/** Visits the empty cells in reading order. All before a cell is final, so the automaton's states carry over. */
class Sweep {
  readonly strays: Strays;
  /** The state along each axis at the latest cells, as a ring that holds more than a row. */
  private readonly states: Int32Array;
  private readonly ring: number;

  constructor(
    private readonly board: Board,
    holdsMessage: boolean,
  ) {
    this.strays = new Strays(board);
    this.strays.holdsMessage = holdsMessage;
    this.ring = -1 >>> Math.clz32(board.stride + 1);
    this.states = new Int32Array((this.ring + 1) * AXES);
  }

  /** Stops, and returns false, as soon as `fill` does. */
  run(fill: (cell: number) => boolean): boolean {
    const { cells, first, end, words } = this.board;
    for (let cell = first; cell < end; cell++) {
      if (cells[cell] === EMPTY && !fill(cell)) return false;
      const letter = Math.max(cells[cell], EMPTY);
      for (let axis = 0; axis < AXES; axis++) {
        this.states[(cell & this.ring) * AXES + axis] = words.automaton.next(this.stateBefore(cell, axis), letter);
      }
    }
    return true;
  }

  /** Writes a letter in a cell, and tells whether it may stay. */
  tryLetter(cell: number, letter: number): boolean {
    this.board.cells[cell] = letter;
    for (let axis = 0; axis < AXES; axis++) {
      if (this.strays.through(cell, axis, this.stateBefore(cell, axis))) return false;
    }
    return true;
  }

  private stateBefore(cell: number, axis: number): number {
    return this.states[((cell - this.board.steps[axis]) & this.ring) * AXES + axis];
  }
}
