/** How far a piece of work has come. */
export interface Progress {
  /** Steps spent so far. */
  readonly steps: number;
  /** The share done, from 0 to 1, where the work can tell. */
  readonly fraction?: number;
  /** A few words on the current state, such as "mean score 48.2". */
  readonly note?: string;
}

export interface BudgetOptions {
  /** The most steps to spend. A limit in steps gives the same result on every machine. */
  readonly steps?: number;
  /** The most wall time to spend, counted from the budget's creation. */
  readonly seconds?: number;
  /** Polled as the work goes on. An `AbortSignal` fits, and so does a getter over shared memory. */
  readonly signal?: { readonly aborted: boolean };
  /** Called about ten times a second. */
  readonly onProgress?: (progress: Progress) => void;
}

const PROGRESS_INTERVAL_MS = 100;
const LONGEST_STRIDE = 256;

/** Limits work by steps, time and cancellation, and reports its progress. Once spent, it stays spent. */
export class Budget {
  private readonly options: BudgetOptions;
  private readonly maxSteps: number;
  private readonly deadline: number;
  private parent: Budget | undefined;
  private spent = 0;
  private stopped = false;

  // The clock is read once in `stride` calls, which adapts so that reads come about a millisecond apart.
  private stride = 1;
  private untilPoll = 1;
  private lastPoll = performance.now();

  private lastReport = this.lastPoll;
  private fraction: number | undefined;
  private note: string | undefined;

  constructor(options: BudgetOptions = {}) {
    for (const name of ["steps", "seconds"] as const) {
      const value = options[name] ?? 0;
      if (!(value >= 0)) throw new RangeError(`${name} must be 0 or more, not ${value}`);
    }
    this.options = options;
    this.maxSteps = options.steps ?? Number.POSITIVE_INFINITY;
    this.deadline = this.lastPoll + (options.seconds ?? Number.POSITIVE_INFINITY) * 1000;
  }

  /** Steps spent so far. */
  get steps(): number {
    return this.spent;
  }

  /** Whether time ran out or the work was cancelled, as opposed to the steps being used up. */
  get interrupted(): boolean {
    return this.stopped || (this.parent?.interrupted ?? false);
  }

  /** Whether the work must stop, for any reason. */
  get exhausted(): boolean {
    return this.stopped || this.spent >= this.maxSteps || (this.parent?.exhausted ?? false);
  }

  /** Asks leave for `steps` more steps. False means stop. */
  spend(steps = 1): boolean {
    if (this.spent >= this.maxSteps) return false;
    if (this.parent !== undefined) {
      if (!this.parent.spend(steps)) return false;
    }
    if (--this.untilPoll <= 0) this.poll();
    if (this.stopped) return false;
    this.spent += steps;
    return true;
  }

  /** A budget with limits of its own, whose steps also count against this one. */
  within(limits: BudgetOptions): Budget {
    const child = new Budget(limits);
    child.parent = this;
    return child;
  }

  /** Says how far the work has come. Cheap: the listener hears of it at its own pace. */
  report(fraction: number | undefined, note?: string): void {
    this.fraction = fraction;
    this.note = note;
    if (this.options.onProgress === undefined) this.parent?.report(fraction, note);
  }

  private poll(): void {
    const now = performance.now();
    const gap = now - this.lastPoll;
    this.lastPoll = now;
    if (gap < 0.5) this.stride = Math.min(this.stride * 2, LONGEST_STRIDE);
    else if (gap > 4) this.stride = 1;
    this.untilPoll = this.stride;

    if (now >= this.deadline || this.options.signal?.aborted) this.stopped = true;
    if (now - this.lastReport >= PROGRESS_INTERVAL_MS) {
      this.lastReport = now;
      this.options.onProgress?.({ steps: this.spent, fraction: this.fraction, note: this.note });
    }
  }
}
