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

export interface MakeOptions extends Pick<SessionOptions, "label" | "progress"> {
  /** How many puzzles were asked for. */
  readonly wanted: number;
  /** Set if a text file holds one puzzle. By default it holds them all. */
  readonly textFileEach?: boolean;
}

const TEXT_FORMATS = ["txt", "kakuro"];
/** About what a puzzle's pages take to draw. That much of --timeout is kept back for each. */
const DRAWING_MS = 10;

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
  const { output, timeout = Infinity } = flags;
  keepInputs(output?.path);
  const kept: Made[] = [];
  let made = 0;
  const stoppedBy = withSession({ ...display, timeout }, (session): Session["stoppedBy"] => {
    for (const each of make(session)) {
      if (flags.json) printJson(each.json());
      else write((output === undefined ? each.text(made, true) : "") + (each.key?.() ?? ""));
      if (output !== undefined) kept.push(each);
      const drawing = isPageOutput(output) ? kept.length * DRAWING_MS : -Infinity;
      if (++made < wanted && performance.now() + drawing >= timeout * 1000) return "timeout";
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
