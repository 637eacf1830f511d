import { type Arrangement, areaOf, fitsIn, liesWithin, type Placement, type Size, shifted } from "./arrangement.js";
import type { Task } from "./task.js";

/** Cells for each letter above which a layout is so loose that a tenth of its side can go at once. */
const LOOSE = 3;
/** How many rows or columns a box may gain or lose in a change of shape. */
const REACH = 2;
/** How many other shapes are worth trying. */
const SHAPES = 3;

/** The ratio of the sides up to which a grid counts as well-proportioned. A short list needs more shapes to choose from. */
function longestAspect(wordCount: number): number {
  return wordCount < 30 ? 1.5 : 1.35;
}

/** The area of the smallest well-proportioned box around `size`. A long thin grid gains nothing by being thin. */
function bulkOf({ width, height }: Size, { room, goal }: Task): number {
  const aspect = longestAspect(goal);
  const paddedWidth = Math.min(room.width, Math.max(width, height / aspect));
  return paddedWidth * Math.min(room.height, Math.max(height, width / aspect));
}

/** Negative when `a` is the better size: the less bulky, or failing that the smaller. */
function compareSizes(a: Size, b: Size, task: Task): number {
  return bulkOf(a, task) - bulkOf(b, task) || areaOf(a) - areaOf(b);
}

/**
 * The sizes to try next, each better than `best`. First comes the same shape with its longer side cut, which disturbs
 * the fewest words. Then come other shapes, from the one that asks for the least gain.
 */
export function smallerBoxes(task: Task, best: Arrangement): Size[] {
  const { words, room } = task;
  const { width, height } = best;
  const lengths = best.placements.map(({ word }) => words.lengths[word]);
  const longest = Math.max(...lengths);
  const letters = lengths.reduce((sum, length) => sum + length);
  const isUseful = (size: Size): boolean =>
    Math.min(size.width, size.height) >= 2 &&
    Math.max(size.width, size.height) >= longest &&
    fitsIn(size, room) &&
    compareSizes(size, best, task) < 0;

  const cut = areaOf(best) > LOOSE * letters ? Math.ceil(Math.max(width, height) / 10) : 1;
  const cuts = [
    { width: width - cut, height },
    { width, height: height - cut },
  ];
  if (height > width) cuts.reverse();
  const shapes: Size[] = [];
  for (let across = -REACH; across <= REACH; across++) {
    for (let down = -REACH; down <= REACH; down++) shapes.push({ width: width + across, height: height + down });
  }
  const nearest = shapes.filter(isUseful).sort((a, b) => compareSizes(b, a, task));
  return [...cuts.filter(isUseful).slice(0, 1), ...nearest.slice(0, SHAPES)];
}

/** The placements, moved to whichever corner of `box` leaves the most of them inside it. */
export function movedInto({ words, random }: Task, from: Arrangement, box: Size): Placement[] {
  const corners = [0, box.height - from.height].flatMap((rows) =>
    [0, box.width - from.width].map((cols) => shifted(from.placements, rows, cols)),
  );
  const inside = (placements: Placement[]): number => placements.filter((one) => liesWithin(one, words, box)).length;
  return random.shuffle(corners).reduce((best, next) => (inside(next) > inside(best) ? next : best));
}
