import type { Puzzle } from "@gridwright/puzzle";
import { keepInputs } from "../inputs.js";
import { reportShortfall, type Session, type SessionOptions, withSession } from "../session.js";
import { printJson, write } from "../streams.js";
import { isPageOutput } from "./formats.js";
import type { PuzzleFlags } from "./renderer.js";
import { savePuzzles, saveRendered } from "./save.js";

/** A new puzzle, and how its command shows it. Only the form that is wanted gets made. */
export interface Made {
  readonly puzzle: Puzzle;
  /** The line for --json. */
  json(): object;
  /** What is printed, or saved in a text file. `index` counts the puzzles from 0. */
  text(index: number, isForScreen: boolean): string;
  /** An answer key, which is printed even when the puzzle goes to a file. */
  readonly key?: (() => string) | undefined;
}

type Display = Pick<SessionOptions, "label" | "progress">;

export interface MakeOptions extends Display {
  /** How many puzzles were asked for. */
  readonly wanted: number;
  /** Set if a text file holds one puzzle. By default it holds them all. */
  readonly textFileEach?: boolean;
}

const TEXT_FORMATS = ["txt", "kakuro"];
/** About how many milliseconds one puzzle takes to save. */
const SAVING_MS = { pages: 10, file: 2 };

/** The options of a session that leaves enough of --timeout to save the puzzles gathered in `kept`. */
function leavingTime({ output, timeout }: PuzzleFlags, kept: readonly unknown[]): SessionOptions {
  const each = output === undefined ? 0 : SAVING_MS[isPageOutput(output) ? "pages" : "file"];
  return { timeout, keptBack: () => kept.length * each };
}

/** Gathers the results of a search for puzzles, and stops in time to save them. */
export function gatherResults<Result>(
  flags: PuzzleFlags,
  display: Display,
  search: (session: Session) => Iterable<Result>,
): Result[] {
  const results: Result[] = [];
  withSession({ ...display, ...leavingTime(flags, results) }, (session) => {
    for (const result of search(session)) {
      results.push(result);
      if (session.aborted) break;
    }
  });
  return results;
}

/**
 * Runs a command that makes puzzles. It prints each as `make` yields it, or saves them all at the end, and says so if
 * there are fewer than were wanted.
 * @returns how many were made
 */
export async function makePuzzles(
  flags: PuzzleFlags,
  { wanted, textFileEach, ...display }: MakeOptions,
  make: (session: Session) => Iterable<Made>,
): Promise<number> {
  const { output } = flags;
  keepInputs(output?.path);
  const kept: Made[] = [];
  let made = 0;
  const stoppedBy = withSession({ ...display, ...leavingTime(flags, kept) }, (session): Session["stoppedBy"] => {
    for (const each of make(session)) {
      if (flags.json) printJson(each.json());
      else write((output === undefined ? each.text(made, true) : "") + (each.key?.() ?? ""));
      if (output !== undefined) kept.push(each);
      if (++made < wanted && session.aborted) return session.stoppedBy;
    }
    return session.budget.interrupted ? session.stoppedBy : undefined;
  });
  reportShortfall({ made, wanted, stoppedBy });
  if (made > 0 && output !== undefined && TEXT_FORMATS.includes(output.format)) {
    const texts = kept.map((each, index) => each.text(textFileEach ? 0 : index, false));
    saveRendered(output.path, { files: textFileEach ? texts : [texts.join("")], warnings: [] });
  } else {
    await savePuzzles(
      kept.map(({ puzzle }) => puzzle),
      flags,
    );
  }
  return made;
}
