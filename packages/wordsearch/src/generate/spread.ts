import { bitCount } from "@gridwright/csp-core";
import type { Board } from "./board.js";

/**
 * The directions that the next word may take, as bits, if each is to end with an even share of the words.
 * @param directions a bit for each direction in use
 * @param slack how many words a direction may have beyond its share, or lack
 */
export function openDirections(board: Board, directions: number, slack: number): number {
  const share = board.words.count / bitCount(directions);
  const fewest = Math.floor(share) - slack;
  const most = Math.ceil(share) + slack;
  let behind = 0;
  let notFull = 0;
  let owed = 0;
  for (let direction = 0; direction < 8; direction++) {
    if ((directions & (1 << direction)) === 0) continue;
    const count = board.directionCounts[direction];
    if (count < most) notFull |= 1 << direction;
    if (count >= fewest) continue;
    behind |= 1 << direction;
    owed += fewest - count;
  }
  return owed < board.words.count - board.placedWords ? notFull : behind;
}
