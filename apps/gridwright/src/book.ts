import { availableParallelism } from "node:os";
import { type MadeBook, type Maker, makeBook, type Plan } from "@gridwright/book";
import * as kit from "@gridwright/cli-kit";
import { drawBook, makePlayable, saveRendered } from "@gridwright/cli-kit/internal";
import { readData } from "@gridwright/dictionaries/node";
import { counted, InputError } from "@gridwright/lexicon";
import { Tinypool } from "tinypool";
import type { BookFlags } from "./book-command.js";
import { planOf } from "./book-files.js";

/** About how long a puzzle takes to set and draw, which --timeout must leave time for. */
const DRAWING_MS = 20;
const POLL_MS = 100;
/** The default nursery is several times larger, for each of many threads. */
const resourceLimits = { maxYoungGenerationSizeMb: 8 };

export async function saveBook(paths: readonly string[], flags: BookFlags): Promise<kit.ExitCode> {
  const { output, answers, answersOnly, label, font, timeout, threads, ...given } = flags;
  if (output === undefined) throw new InputError("give the book's file, as in -o book.pdf");
  const read = await planOf(paths, flags.lang);
  kit.keepInputs(output.path);
  const isMade = read.sections.some((section) => "make" in section);
  const plan: Plan = {
    ...read,
    ...given,
    seed: isMade ? kit.chooseSeed(given.seed ?? read.seed) : undefined,
    answers: answersOnly ? "only" : answers && read.answers,
    labels: { ...read.labels, ...label },
    font: font ?? read.font,
  };
  const { book, isWhole, warnings } = await make(plan, flags);
  for (const warning of warnings) kit.warn(warning);
  const count = book.sections.reduce((sum, { puzzles }) => sum + puzzles.length, 0);
  if (count === 0) return kit.EXIT.outOfTime;

  const setup: kit.PuzzleFlags = { ...plan, answers: plan.answers !== false, answersOnly, label: plan.labels };
  const file = await (output.format === "html" ? makePlayable(book, output.format, setup) : drawBook(book, setup));
  saveRendered(output.path, file);
  kit.note(`Saved ${output.path}: ${counted(count, "puzzle")}${"pages" in file ? ` on ${file.pages} pages` : ""}`);
  return isWhole ? kit.EXIT.done : kit.EXIT.unsolved;
}

/** Makes the puzzles on threads, which start as they are needed and are gone before the pages are drawn. */
function make(plan: Plan, { timeout, threads: lanes = availableParallelism() }: BookFlags): Promise<MadeBook> {
  const batch = { made: 0, wanted: 0 };
  return kit.withSession(
    { label: "Making puzzles", timeout, keptBack: () => batch.made * DRAWING_MS },
    async (session) => {
      const filename = new URL("./book-thread.js", import.meta.url).href;
      const pool = new Tinypool({ filename, minThreads: 0, maxThreads: lanes, idleTimeout: 60_000, resourceLimits });
      const stop = new AbortController();
      const poll = setInterval(() => {
        if (session.aborted) stop.abort();
        const { made, wanted } = batch;
        session.showProgress({
          steps: made,
          fraction: made / (wanted || 1),
          note: wanted ? `${made} of ${wanted}` : undefined,
        });
      }, POLL_MS);
      const { signal } = stop;
      const make: Maker = (order) =>
        pool.run(order, { signal }).catch((error) => (signal.aborted ? {} : Promise.reject(error)));
      const onProgress = (made: number, wanted: number): void => void Object.assign(batch, { made, wanted });
      try {
        const result = await makeBook(plan, { readData, make, lanes, signal, onProgress });
        if (signal.aborted) kit.reportShortfall({ ...batch, stoppedBy: session.stoppedBy });
        return result;
      } finally {
        clearInterval(poll);
        await pool.destroy();
      }
    },
  );
}
