import { Budget, type Progress } from "@gridwright/csp-core";
import { catchInterrupt, wasInterrupted } from "./interrupt.js";
import { drawProgress } from "./progress-bar.js";
import { clearOverlay, flush, note, warn } from "./streams.js";
import { isTerminal, STDERR } from "./terminal.js";

export interface SessionOptions {
  /** The value of --timeout: seconds from the start of the process, so that successive sessions share it. */
  readonly timeout?: number | undefined;
  /** How many milliseconds before the timeout to stop, for work that is to follow. It is asked again as the search goes on. */
  readonly keptBack?: (() => number) | undefined;
  /** A limit for the budget, in steps. */
  readonly steps?: number | undefined;
  /** False hides the progress bar, and true shows it at once. By default it appears after half a second. */
  readonly progress?: boolean | undefined;
  /** Shown before the bar, such as "Filling". */
  readonly label?: string | undefined;
}

/** A stretch of searching. It serves as the `signal` of another `Budget`, and asynchronous code may poll it. */
export interface Session {
  /** Stops at the timeout or on Ctrl-C, and drives the progress bar. */
  readonly budget: Budget;
  /** Whether time is up or Ctrl-C has been pressed. */
  readonly aborted: boolean;
  readonly stoppedBy: "timeout" | "Ctrl-C" | undefined;
  /** Updates the bar, for work that does not spend from `budget`, such as waiting for threads. */
  showProgress(progress: Progress): void;
}

/** Ends a command whose time ran out with nothing to show. */
export class OutOfTime extends Error {}

const BAR_DELAY_MS = 500;

/** When the first session began. A run of short sessions is one long wait to the user. */
let began: number | undefined;

function createSession({ timeout, keptBack, steps, progress, label = "" }: SessionOptions): Session {
  began ??= performance.now();
  const start = began;
  const deadline = (timeout ?? Number.POSITIVE_INFINITY) * 1000;
  const stoppedBy = (): Session["stoppedBy"] => {
    if (wasInterrupted()) return "Ctrl-C";
    return performance.now() + (keptBack?.() ?? 0) >= deadline ? "timeout" : undefined;
  };
  const showProgress = (state: Progress): void => {
    flush();
    const elapsed = performance.now() - start;
    const wanted = progress ?? elapsed >= BAR_DELAY_MS;
    if (wanted && process.env.TERM !== "dumb" && isTerminal(STDERR)) drawProgress(label, state, elapsed / 1000);
  };
  const signal = {
    get aborted(): boolean {
      return stoppedBy() !== undefined;
    },
  };
  return {
    budget: new Budget({ steps, signal, onProgress: showProgress }),
    get aborted(): boolean {
      return signal.aborted;
    },
    get stoppedBy(): Session["stoppedBy"] {
      return stoppedBy();
    },
    showProgress,
  };
}

/**
 * Runs a search, synchronous or not, during which Ctrl-C stops the budget and not the process. Read input before
 * this, so that Ctrl-C still ends a command that is waiting for standard input.
 */
export function withSession<T>(options: SessionOptions, work: (session: Session) => T): T {
  const release = catchInterrupt();
  const finish = (): void => {
    clearOverlay();
    release();
  };
  let result: T | undefined;
  try {
    result = work(createSession(options));
    return result instanceof Promise ? (result.finally(finish) as T) : result;
  } finally {
    if (!(result instanceof Promise)) finish();
  }
}

/** The value of --seed, or else a new seed, which is named on standard error so that the run can be repeated. */
export function chooseSeed(given: number | undefined): number {
  if (given !== undefined) return given;
  const seed = 1 + Math.floor(Math.random() * 999_999_999);
  note(`Seed ${seed} (repeat this run with --seed ${seed})`);
  return seed;
}

/** What a command that makes puzzles achieved. */
interface Batch {
  readonly made: number;
  readonly wanted: number;
  /** What cut the work short, if anything did. */
  readonly stoppedBy: Session["stoppedBy"];
}

/** Says that the work was stopped, or that there were fewer different puzzles than -n asked for. */
export function reportShortfall({ made, wanted, stoppedBy }: Batch): void {
  const stopped = `Stopped by ${stoppedBy === "timeout" ? "the timeout" : stoppedBy}`;
  if (stoppedBy === undefined) {
    if (made > 0 && made < wanted) warn(`found only ${made} of ${wanted} different puzzles`);
  } else if (made === 0) note(`${stopped} before a puzzle was made`);
  else note(made < wanted ? `${stopped} after ${made} of ${wanted} puzzles` : `${stopped}; this is the best so far`);
}
