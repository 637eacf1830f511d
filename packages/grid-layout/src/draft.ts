import type { Random } from "@gridwright/csp-core";
import { type Board, NONE } from "./board.js";

/** A board under local search: the words waiting for a place, and the changes of the move under way. */
export class Draft {
  /** The first `waitingCount` of these have no place. Those lifted last stand last. */
  readonly waiting: Int32Array;
  waitingCount = 0;
  /** For each word, what it costs to leave it waiting. */
  readonly prices: Float64Array;
  /** The sum of the waiting words' prices. */
  debt = 0;

  /** The first `changedCount` of these are the lines where the move may have opened a place. */
  readonly changedLines: Int32Array;
  changedCount = 0;
  /** How many times the move has placed or lifted a word. */
  edits = 0;

  private readonly waitingIndex: Int32Array;
  // Each edit's word, and where it lay before.
  private readonly editedWords: number[] = [];
  private readonly formerStarts: number[] = [];
  // The last move that changed each line, and that lifted each word.
  private move = 0;
  private readonly lineMoves: Float64Array;
  private readonly wordMoves: Float64Array;

  constructor(
    readonly board: Board,
    wanted: readonly number[],
  ) {
    const { count } = board.words;
    this.waiting = new Int32Array(count);
    this.waitingIndex = new Int32Array(count);
    this.prices = new Float64Array(count);
    this.wordMoves = new Float64Array(count);
    this.changedLines = new Int32Array(board.lineCount);
    this.lineMoves = new Float64Array(board.lineCount);
    for (const word of wanted) if (board.starts[word] === NONE) this.addWaiting(word);
  }

  setPrice(word: number, price: number): void {
    if (this.board.starts[word] === NONE) this.debt += price - this.prices[word];
    this.prices[word] = price;
  }

  beginMove(): void {
    this.move++;
    this.edits = this.changedCount = 0;
  }

  wasJustLifted(word: number): boolean {
    return this.wordMoves[word] === this.move;
  }

  place(word: number, start: number): void {
    const { board } = this;
    this.record(word);
    board.place(word, start);
    this.removeWaiting(word);
    this.noteLines(board.lineOf(board.twins[start]), board.words.lengths[word]);
  }

  /** Takes up a word if it is down, and with it any that this leaves touching another or crossing none. */
  lift(word: number, random: Random): void {
    const { board } = this;
    if (word === NONE || board.starts[word] === NONE) return;
    const start = board.starts[word];
    const length = board.words.lengths[word];
    this.record(word);
    board.lift(word);
    this.addWaiting(word);
    this.wordMoves[word] = this.move;
    this.noteLines(board.lineOf(start) - 1, 3);
    this.noteLines(board.lineOf(board.twins[start]) - 1, length + 2);
    for (let at = start; at < start + length; at++) {
      const crosser = board.crosserAt(at);
      if (crosser === NONE) continue;
      if (board.touchingAt(at)) this.lift(board.crosserAt(at + random.int(2)), random);
      if (board.degrees[crosser] === 0 && board.placed > 1) this.lift(crosser, random);
    }
  }

  undoMove(): void {
    while (this.edits > 0) {
      const word = this.editedWords[--this.edits];
      const start = this.formerStarts[this.edits];
      if (start === NONE) {
        this.board.lift(word);
        this.addWaiting(word);
      } else {
        this.board.place(word, start);
        this.removeWaiting(word);
      }
    }
  }

  private record(word: number): void {
    this.editedWords[this.edits] = word;
    this.formerStarts[this.edits++] = this.board.starts[word];
  }

  private noteLines(first: number, count: number): void {
    for (let line = first; line < first + count; line++) {
      if (this.lineMoves[line] === this.move) continue;
      this.lineMoves[line] = this.move;
      this.changedLines[this.changedCount++] = line;
    }
  }

  private addWaiting(word: number): void {
    this.waitingIndex[word] = this.waitingCount;
    this.waiting[this.waitingCount++] = word;
    this.debt += this.prices[word];
  }

  private removeWaiting(word: number): void {
    const last = this.waiting[--this.waitingCount];
    this.waiting[this.waitingIndex[word]] = last;
    this.waitingIndex[last] = this.waitingIndex[word];
    this.debt -= this.prices[word];
  }
}
