import type { Grid, Place, Position } from "../puzzle.js";
import { type Board, NONE } from "./board.js";

/** One change in the making of a puzzle. Applied in order, the events rebuild each state of the search. */
export type GenerateEvent =
  /** Work starts afresh on this grid, whose open cells hold "". */
  | { readonly type: "grid"; readonly grid: Grid }
  /** A word goes down. `word` numbers it, and `letters` are its cells. */
  | { readonly type: "place"; readonly word: number; readonly letters: readonly string[]; readonly place: Place }
  | { readonly type: "lift"; readonly word: number }
  /** A cell that no word uses gets its letter, or is put outside the shape. */
  | { readonly type: "fill"; readonly at: Position; readonly letter: string };

/** Turns the states of a board into events. */
export class Reporter {
  private board: Board | undefined;
  private shown = new Int32Array(0);

  constructor(
    private readonly spellings: readonly (readonly string[])[],
    private readonly emit: (event: GenerateEvent) => void,
  ) {}

  /** Reports how the words have moved since the last call. */
  show(board: Board): void {
    if (board !== this.board) {
      this.board = board;
      this.shown = new Int32Array(board.words.count).fill(NONE);
      this.emit({ type: "grid", grid: board.toGrid(false) });
    }
    const { shown } = this;
    board.placements.forEach((placement, word) => {
      if (shown[word] !== placement && shown[word] !== NONE) this.emit({ type: "lift", word });
    });
    board.placements.forEach((placement, word) => {
      if (shown[word] === placement || placement === NONE) return;
      this.emit({ type: "place", word, letters: this.spellings[word], place: board.placeOf(word) });
    });
    shown.set(board.placements);
  }

  showFilled(board: Board, cell: number): void {
    this.emit({ type: "fill", at: board.positionOf(cell), letter: board.textAt(cell) });
  }
}
