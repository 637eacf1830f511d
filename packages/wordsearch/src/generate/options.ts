import type { Budget } from "@gridwright/csp-core";
import { type CellOptions, InputError, LIMITS } from "@gridwright/lexicon";
import { DIRECTIONS, type Direction } from "../directions.js";
import type { LetterCase } from "./entries.js";
import type { GenerateEvent } from "./events.js";
import { checkMask, type MaskName, type MaskPicture } from "./masks.js";

/** What each level means: the directions of its words, and the share of the grid that their letters would fill. */
export const LEVELS = {
  easy: { directions: ["E", "S"], density: 0.5 },
  medium: { directions: ["E", "S", "SE", "NE"], density: 0.55 },
  hard: { directions: DIRECTIONS, density: 0.6 },
} as const satisfies Record<string, { directions: readonly Direction[]; density: number }>;

export type Level = keyof typeof LEVELS;

export interface GenerateOptions extends Pick<CellOptions, "lang" | "dropArticles"> {
  /** A fixed size, or "tight" for the smallest found. The default is a comfortable one, or that of a mask's picture. */
  readonly size?: { readonly width: number; readonly height: number } | "tight";
  /** The default is "hard": all eight directions. */
  readonly level?: Level;
  /** Overrides the level's directions. */
  readonly directions?: readonly Direction[];
  readonly mask?: MaskName | MaskPicture;
  /** The unused cells spell exactly this, without its spaces and punctuation. */
  readonly message?: string;
  /** More words, to be hidden but not listed. */
  readonly secret?: readonly string[];
  /** Words that must not appear by chance, in any direction or case. */
  readonly avoid?: readonly string[];
  /** False keeps words from sharing cells. */
  readonly overlap?: boolean;
  /** The default is "lower" for a list typed wholly in lower case, and otherwise "upper". */
  readonly letterCase?: LetterCase;
  readonly foldAccents?: boolean;
  /** The default is 1. */
  readonly seed?: number;
  /** Scales the work spent on a crowded grid. The default, 1, is about a second. */
  readonly effort?: number;
  /** Cuts the work short, by time or cancellation. */
  readonly budget?: Budget;
  /** Hears each change as the search makes it. Listening does not alter the result. */
  readonly onEvent?: (event: GenerateEvent) => void;
}

/** Throws an InputError that names the first bad option. */
export function checkOptions({ size, level, directions, mask, letterCase, effort }: GenerateOptions): void {
  if (size !== undefined && size !== "tight") checkSize(size.width, size.height, "size");
  if (level !== undefined) checkChoice("level", level, Object.keys(LEVELS));
  if (letterCase !== undefined) checkChoice("letter case", letterCase, ["upper", "lower", "keep"]);
  for (const direction of directions ?? []) checkChoice("direction", direction, DIRECTIONS);
  if (directions?.length === 0) throw new InputError("at least one direction is needed");
  if (mask !== undefined) checkMask(mask);
  if (typeof mask === "object") checkSize(mask[0].length, mask.length, "mask's size");
  if (effort !== undefined && !(effort > 0 && Number.isFinite(effort))) {
    throw new InputError(`the effort must be a number above 0, not ${effort}`);
  }
}

function checkSize(width: number, height: number, what: string): void {
  const most = LIMITS.wordSearchSide;
  if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= most)) return;
  throw new InputError(`the ${what} must be from 1x1 to ${most}x${most}, not ${width}x${height}`);
}

function checkChoice(what: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) throw new InputError(`"${value}" is not a ${what}; use ${choices.join(", ")}`);
}
