import { type Arrangement, cropped } from "./arrangement.js";
import { Board, NONE } from "./board.js";
import { boardPoints, placementPoints } from "./points.js";
import type { Task } from "./task.js";

/** The attempt with the most words, and among those the most points. The first is made whatever the budget says. */
export function greedy(task: Task, tries: number): Arrangement {
  const board = new Board(task.words, task.room);
  let best = attempt(task, board);
  for (let made = 1; made < tries && task.budget.spend(0); made++) {
    const next = attempt(task, board);
    const more = next.arrangement.placements.length - best.arrangement.placements.length;
    if (more > 0 || (more === 0 && next.points > best.points)) best = next;
    task.report(`try ${made + 1} of ${tries}`);
  }
  return best.arrangement;
}

/** Shuffles the words and gives each its highest-scoring place. It takes an empty board and leaves it empty. */
function attempt(task: Task, board: Board): { arrangement: Arrangement; points: number } {
  const { words, goal, random } = task;
  const [first, ...rest] = random.shuffle(words.all().slice(0, goal));
  board.placeInMiddle(first);
  const left = placeAll(task, board, rest);
  placeAll(task, board, [...left, ...words.all().slice(goal)]);
  const placements = board.placements();
  const points = boardPoints(board, task.weights);
  for (const { word } of placements) board.lift(word);
  return { arrangement: cropped(placements, words), points };
}

/** A word with no place waits for the others, which may give it a letter to cross. Returns those that never get one. */
function placeAll(task: Task, board: Board, order: readonly number[]): readonly number[] {
  for (let waiting = order; ; ) {
    const left = waiting.filter((word) => board.placed === task.goal || !placeBest(task, board, word));
    if (left.length === waiting.length) return left;
    waiting = left;
  }
}

function placeBest({ weights, random }: Task, board: Board, word: number): boolean {
  const count = board.findPlaces(word);
  let best = NONE;
  let most = -Infinity;
  let ties = 0;
  for (let i = 0; i < count; i++) {
    const points = placementPoints(board, word, board.found[i], weights);
    if (points < most) continue;
    ties = points > most ? 1 : ties + 1;
    most = points;
    if (random.int(ties) === 0) best = board.found[i];
  }
  if (best !== NONE) board.place(word, best);
  return best !== NONE;
}
