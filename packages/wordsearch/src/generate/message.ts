// With a hidden message the words must leave exactly its cells, so the grid's size follows from the two together.
// A whole rectangle or mask is best, and then a rectangle whose last row stops short. Failing those, filler follows the
// message. Only a message that spells a stray wherever it is put gets a grid with gaps.

import { LIMITS } from "@gridwright/lexicon";
import { Board, WALL } from "./board.js";
import { fillWithMessage } from "./filler.js";
import { type Attempt, crowdedSlack, fewestCells } from "./fixed-size.js";
import { placeWithRoom, type Scalable, sideFor } from "./free-size.js";
import type { Job } from "./job.js";
import { placeWithFiller } from "./message-first.js";
import { Packing } from "./packing.js";
import { longestRun, remoteness, type Shape, shapeOf } from "./shape.js";

/** The cells that words cover, for each of their letters: what comes easily, and the least worth trying. */
const EASY_COVER = 0.9;
const LOW_COVER = 0.8;
const LOWEST_COVER = 0.6;
const WIDEST = 1.6;
const WHOLE_SHAPES_TRIED = 3;
/** In a larger grid, the words are too few for their moves to clear it of strays. */
const LARGEST_SEARCHED = 20_000;

/**
 * @param mask the outline to keep, if the grid is not to be a rectangle
 * @param room the cells that the words would have without a message
 */
export function placeWithMessage(mask: Scalable | undefined, tight: boolean, room: number, job: Job): Attempt {
  for (const shape of tidyShapes(mask, job)) {
    const { board, isFinished } = pack(new Board(shape, job.words), job);
    if (isFinished) return { status: "placed", board: tight ? shrink(board, mask, job) : board };
  }
  const { letters, message } = job.words;
  const shapeAt = mask ?? ((side: number): Shape => shapeOf(side, side));
  const area = Math.max(tight ? 0 : room, letters.length + message.length);
  const filled = placeWithFiller(() => placeWithRoom(shapeAt, area, job), job);
  return filled.status === "placed" ? filled : placeWithGaps(shapeAt, job);
}

/** The shapes worth searching for an exact fit, the tidiest first. */
function tidyShapes(mask: Scalable | undefined, job: Job): Shape[] {
  const { letters, message, longest } = job.words;
  const area = message.length + (job.overlap ? Math.round(letters.length * EASY_COVER) : letters.length);
  if (area > LARGEST_SEARCHED) return [];
  const untidiness = (shape: Shape): number =>
    (shape.width / shape.height - 1) / 4 + Math.abs(shape.area - area) / letters.length;
  const whole = wholeShapes(mask, LOW_COVER, job).sort((a, b) => untidiness(a) - untidiness(b));
  const clipped = mask ? [] : [area, message.length + letters.length].map((cells) => clippedShape(cells, job));
  return [...whole.slice(0, WHOLE_SHAPES_TRIED), ...clipped].filter(
    (shape) => longestRun(shape, job.directions) >= longest,
  );
}

function pack(board: Board, job: Job): Packing {
  const packing = new Packing(board, job, true);
  if (!packing.start("pack", 0) && !packing.improve(job.steps / 8, 0))
    packing.improve(job.steps / 8, crowdedSlack(job));
  return packing;
}

function shrink(first: Board, mask: Scalable | undefined, job: Job): Board {
  let best = first;
  const deadline = job.budget.steps + job.steps;
  for (const shape of wholeShapes(mask, LOWEST_COVER, job).sort((a, b) => b.area - a.area)) {
    if (job.budget.steps >= deadline || job.budget.exhausted) break;
    if (shape.area >= best.shape.area) continue;
    const packing = pack(new Board(shape, job.words), job);
    if (packing.isFinished) best = packing.board;
  }
  return best;
}

/** The uncut shapes that the words could fill but for the message, covering at least `cover` cells a letter. */
function wholeShapes(mask: Scalable | undefined, cover: number, job: Job): Shape[] {
  const { letters, message } = job.words;
  const least = message.length + Math.max(fewestCells(job), Math.ceil(letters.length * cover));
  const most = message.length + letters.length;
  const shapes: Shape[] = [];
  if (mask !== undefined) {
    for (let side = sideFor(mask, least, job); side <= LIMITS.wordSearchSide && mask(side).area <= most; side++) {
      shapes.push(mask(side));
    }
    return shapes;
  }
  for (let height = 1; height * height <= most; height++) {
    const widest = Math.min(most / height, height * WIDEST);
    for (let width = Math.max(height, Math.ceil(least / height)); width <= widest; width++) {
      shapes.push(shapeOf(width, height));
    }
  }
  return shapes.filter((shape) => longestRun(shape, job.directions) >= job.words.longest);
}

/** A rectangle of exactly `area` cells, whose last row stops short. */
function clippedShape(area: number, job: Job): Shape {
  const width = Math.max(job.words.longest, Math.ceil(Math.sqrt(area)));
  return shapeOf(width, Math.ceil(area / width), (row, col) => row * width + col < area);
}

/** Places the words with room to spare, then gives up the outermost unused cells until the message just fits. */
function placeWithGaps(shapeAt: Scalable, job: Job): Attempt {
  const { letters, message } = job.words;
  for (let room = message.length + letters.length; ; room *= 1.1) {
    const attempt = placeWithRoom(shapeAt, room, job);
    if (attempt.status !== "placed" || closeSpareCells(attempt.board, job)) return attempt;
    const { width, height } = attempt.board.shape;
    if (job.budget.exhausted || Math.max(width, height) === LIMITS.wordSearchSide) {
      return { ...attempt, status: "gave-up" };
    }
  }
}

/** Walls off as many cells as the message can do without. False if even all of them are too few. */
function closeSpareCells(board: Board, job: Job): boolean {
  job.reporter?.show(board);
  const open = board.cells.slice();
  const far = new Float32Array(board.end);
  const unused = board.unusedCells();
  for (const cell of unused) far[cell] = remoteness(...board.positionOf(cell), board.shape);
  unused.sort((a, b) => far[a] - far[b]);
  const { length } = board.words.message;
  for (let gaps = 0; ; gaps = Math.ceil(gaps * 1.3 + 1 + length / 500)) {
    const closed = unused.subarray(length + gaps);
    for (const cell of closed) board.cells[cell] = WALL;
    const fits = fillWithMessage(board);
    board.cells.set(open);
    if (!fits && closed.length > 0) continue;
    for (const cell of closed) {
      board.cells[cell] = WALL;
      job.reporter?.showFilled(board, cell);
    }
    return fits;
  }
}
