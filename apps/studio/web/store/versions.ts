// Which earlier states of a puzzle are kept.

/** While a puzzle is being worked on, a version is kept this often. */
export const VERSION_EVERY_MS = 3 * 60_000;

const RECENT = 50;

const dayOf = (time: number): string => new Date(time).toDateString();

/** Of times in order, those to let go: the newest stay, and before them the last of each day. */
export function surplus(times: readonly number[]): number[] {
  return times.slice(0, -RECENT).filter((time, at) => dayOf(time) === dayOf(times[at + 1]));
}
