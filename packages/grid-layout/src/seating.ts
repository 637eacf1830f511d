import { type Branch, type SearchSpace, solve } from "@gridwright/csp-core";
import {
  type Arrangement,
  type Bounds,
  boundsOf,
  centred,
  cropped,
  fitsIn,
  type Placement,
  type Size,
  sizeOf,
} from "./arrangement.js";
import { type Board, boardWith, NONE } from "./board.js";
import { placementPoints, type Weights } from "./points.js";
import type { Task } from "./task.js";

/** Backtracking is tried for at most this many missing words. */
const MOST_MISSING = 3;
/** How many outlying words are taken up to make way for them. */
const LOOSENED = 5;
const MOST_NODES = 150;

/**
 * Seats the last few of the `wanted` words by backtracking, moving some outlying words too if that helps.
 * @param placements a connected layout inside `size`
 */
export function seatLast(
  task: Task,
  size: Size,
  placements: readonly Placement[],
  wanted: readonly number[],
): Arrangement | undefined {
  if (wanted.length - placements.length > MOST_MISSING) return undefined;
  const core = loosened(task, cropped(placements, task.words));
  // The words may grow out on any side, so long as the whole stays within the size.
  const room = { width: 2 * size.width - core.width, height: 2 * size.height - core.height };
  const board = boardWith(task.words, room, centred(core, room));
  const waiting = wanted.filter((word) => board.starts[word] === NONE);
  const outcome = solve(
    new Seating(board, size, waiting, task.weights),
    () => cropped(board.placements(), task.words),
    {
      budget: task.budget.within({ steps: MOST_NODES }),
    },
  );
  return outcome.status === "solved" ? outcome.solution : undefined;
}

/** The layout without some of its outlying words: those with one crossing, which hold no other in place. */
function loosened({ words, random }: Task, layout: Arrangement): Arrangement {
  const board = boardWith(words, layout, layout.placements);
  for (let lifted = 0; lifted < LOOSENED && board.placed > 1; lifted++) {
    const outlying = layout.placements.filter(({ word }) => board.degrees[word] === 1);
    if (outlying.length > 0) board.lift(random.pick(outlying).word);
  }
  return cropped(board.placements(), words);
}

/**
 * A variable is a word, and its values are its starts. They are listed afresh at each node, since every word placed
 * offers new letters to cross. So every branch is partial: its last alternative leaves the word for later.
 */
class Seating implements SearchSpace {
  private readonly seated: number[] = [];
  /** The layout's bounds with none of the `seated` words, then with each in turn. */
  private readonly bounds: Bounds[];
  private readonly bans: number[] = [];
  private readonly banned = new Set<number>();
  private readonly saved: [seated: number, bans: number][] = [];

  /** The word with the fewest places, among those with any, and its places. */
  private next = NONE;
  private places: number[] = [];

  constructor(
    private readonly board: Board,
    private readonly size: Size,
    private readonly waiting: readonly number[],
    private readonly weights: Weights,
  ) {
    this.bounds = [boundsOf(board.placements(), board.words)];
  }

  propagate(): boolean {
    const { board } = this;
    this.next = NONE;
    for (const word of this.waiting) {
      if (board.starts[word] !== NONE) continue;
      const found = board.found.subarray(0, board.findPlaces(word));
      const places = [...found].filter(
        (start) => !this.banned.has(this.keyOf(word, start)) && fitsIn(sizeOf(this.boundsWith(word, start)), this.size),
      );
      if (places.length === 0 || (this.next !== NONE && places.length >= this.places.length)) continue;
      this.next = word;
      this.places = places;
    }
    return this.next !== NONE || this.seated.length === this.waiting.length;
  }

  choose(branch: Branch): boolean {
    if (this.next === NONE) return false;
    const points = (start: number): number => placementPoints(this.board, this.next, start, this.weights);
    branch.on(this.next);
    for (const start of this.places.sort((a, b) => points(b) - points(a))) branch.add(start);
    branch.partial = true;
    return true;
  }

  assign(word: number, start: number): void {
    this.board.place(word, start);
    this.bounds[this.seated.length + 1] = this.boundsWith(word, start);
    this.seated.push(word);
  }

  exclude(word: number, start: number): void {
    this.bans.push(this.keyOf(word, start));
    this.banned.add(this.keyOf(word, start));
  }

  save(): void {
    this.saved.push([this.seated.length, this.bans.length]);
  }

  restore(): void {
    const [seated, bans] = this.saved.pop() ?? [0, 0];
    for (const word of this.seated.splice(seated)) this.board.lift(word);
    for (const key of this.bans.splice(bans)) this.banned.delete(key);
  }

  private boundsWith(word: number, start: number): Bounds {
    return boundsOf([this.board.placementOf(word, start)], this.board.words, this.bounds[this.seated.length]);
  }

  private keyOf(word: number, start: number): number {
    return start * this.board.words.count + word;
  }
}
