import { bitCount } from "@gridwright/csp-core";
import { DIRECTIONS } from "../directions.js";
import type { Board } from "./board.js";

/**
 * What a diagonal place is worth, in shared letters. Diagonals are shorter, so left alone they fill last, and the
 * words that are hardest to place are then forced into them.
 */
const DIAGONAL_BONUS = 0.7;

/** How much more welcome a direction is than the others. Odd ones are diagonal. */
export function directionBonus(direction: number): number {
  return ((direction & 1) - 0.5) * DIAGONAL_BONUS;
}

/** Keeps the words of a board evenly spread over the directions. */
export class Spread {
  private fewest = 0;
  private most = 0;

  /** @param directions a bit for each direction in use */
  constructor(
    private readonly board: Board,
    private readonly directions: number,
  ) {
    this.allow(0);
  }

  /** Sets how many words a direction may have beyond its even share, or lack. */
  allow(slack: number): void {
    const share = this.board.words.count / bitCount(this.directions);
    this.fewest = Math.floor(share) - slack;
    this.most = Math.ceil(share) + slack;
  }

  /** The directions that the next word may take, as bits, if each is to end with its share. */
  open(): number {
    const { directionCounts, words, placedWords } = this.board;
    const limit = this.owed() < words.count - placedWords ? this.most : this.fewest;
    let open = 0;
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      if (directionCounts[direction] < limit) open |= 1 << direction;
    }
    return open & this.directions;
  }

  /** How hard the spread so far makes it to place the words that are left. */
  cost(): number {
    let cost = 0;
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      cost -= directionBonus(direction) * this.board.directionCounts[direction];
    }
    return cost;
  }

  /** The words that directions still lack. */
  private owed(): number {
    let owed = 0;
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      if (this.directions & (1 << direction)) owed += Math.max(0, this.fewest - this.board.directionCounts[direction]);
    }
    return owed;
  }
}
