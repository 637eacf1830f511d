import { Budget } from "@gridwright/csp-core";
import {
  type Difficulty,
  type Explanation,
  generateKakuro,
  gradeKakuro,
  hintKakuro,
  parseKakuro,
  withDigits,
} from "@gridwright/kakuro";
import { InputError } from "@gridwright/lexicon";
import type { OnProgress } from "../work/protocol.js";
import { serve } from "../work/serve.js";
import { type Game, givenAt, newGame } from "./game.js";

export interface Order {
  readonly width: number;
  readonly height: number;
  readonly difficulty: Difficulty;
  readonly seed: number;
}

export interface Started {
  readonly game: Game;
  readonly warning?: string;
}

function generate(order: Order, onProgress: OnProgress): Started {
  const made = generateKakuro({ ...order, budget: new Budget({ onProgress }) });
  if (made.status === "generated") return { game: newGame(made) };
  if (made.easier === undefined) throw new Error(made.reason);
  return { game: newGame(made.easier), warning: `${made.reason}. This one is ${made.easier.difficulty}` };
}

function read({ text, file }: { readonly text: string; readonly file?: string }): Started {
  const puzzle = parseKakuro(text, { file });
  if (puzzle.kind !== "grid")
    throw new InputError("a list of runs has no grid to play on; kakuro-file solves it", { file });
  const graded = gradeKakuro(puzzle);
  if (graded.status === "unique") return { game: newGame({ ...graded, puzzle }) };
  if (graded.status === "multiple") {
    return { game: newGame({ ...graded, puzzle }), warning: "this puzzle has more than one solution" };
  }
  if (graded.status !== "impossible") throw new Error("stopped before the puzzle was solved");
  const bare = withDigits(puzzle, []);
  const unaided = gradeKakuro(bare);
  if (unaided.status !== "unique" && unaided.status !== "multiple")
    throw new InputError(graded.conflict.reason, { file });
  // Digits that cannot all be right are a player's, and so stay open to change.
  const entries = puzzle.cells.map((_, cell) => givenAt(puzzle, cell) ?? 0);
  return { game: { ...newGame({ ...unaided, puzzle: bare }), entries }, warning: graded.conflict.reason };
}

function hint({ puzzle, entries, marks }: Game): Explanation {
  return hintKakuro(puzzle, { entries, marks });
}

const jobs = { generate, read, hint };
export type KakuroJobs = typeof jobs;
serve(jobs);
