/** The eight directions, by the compass with north at the top. Opposites stand four apart. */
export const DIRECTIONS = ["E", "SE", "S", "SW", "W", "NW", "N", "NE"] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** The first four directions run once along each line of a grid: across, down and the two diagonals. */
export const AXES = 4;

export const ROW_STEPS: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const COL_STEPS: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];
