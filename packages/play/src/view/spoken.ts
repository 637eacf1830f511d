// What a screen reader says.
import type { Game } from "../game/game.js";

/** The parts that are set, as one phrase. */
export const spoken = (...parts: readonly unknown[]): string => parts.filter(Boolean).join(", ");

export function placeOf({ words, setup: { width }, cursor }: Game, cell = cursor): string {
  return `${words.row} ${Math.floor(cell / width) + 1}, ${words.column} ${(cell % width) + 1}`;
}
