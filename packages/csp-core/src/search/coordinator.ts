import { type Part, WHOLE } from "./search-space.js";
import type { SliceResult } from "./slice.js";

/** Somewhere that parts can be searched: this thread, another, or a queue with many machines behind it. */
export interface Runner<Result extends SliceResult = SliceResult> {
  /** How many slices it should have in hand at once. It may change as the search goes on. */
  readonly capacity: number;
  /** Searches `parts` for a while. `scarce` asks it to return soon, because others are short of work. */
  run(parts: readonly Part[], scarce: boolean): Promise<Result>;
  /** Asks it to return the slices in hand soon, because another runner has nothing to do. */
  hurry?(): void;
}

/** The whole state of an exhaustive search: the solutions counted, and the parts that hold all the others. */
export interface Frontier {
  readonly count: number;
  readonly parts: readonly Part[];
}

export interface CoordinateOptions<Result> {
  /** Hears of each result just after it has been counted. Nothing more is counted until it has finished. */
  readonly onResult?: (result: Result) => void | Promise<void>;
  /** Called after each round of results, and at least ten times a second. False ends the run. */
  readonly proceed?: () => boolean | Promise<boolean>;
}

const TICK_MS = 100;
const MOST_PARTS_PER_SLICE = 256;

/**
 * Shares an exhaustive search among runners.
 *
 * Invariant: every solution is either counted or in exactly one part of the frontier. A part stays there, even while
 * a runner has it, until the result that replaces it is counted. So the frontier can be saved at any moment, and work
 * in hand can be dropped.
 */
export class Coordinator {
  private count: number;
  /** A stack, so that the search stays depth-first and the frontier small. */
  private waiting: Part[];
  private readonly leases = new Set<readonly Part[]>();

  constructor(start: Frontier = { count: 0, parts: [WHOLE] }) {
    this.count = start.count;
    this.waiting = start.parts.toReversed();
  }

  get frontier(): Frontier {
    return { count: this.count, parts: [...[...this.leases].flat(), ...this.waiting.toReversed()] };
  }

  get finished(): boolean {
    return this.waiting.length === 0 && this.leases.size === 0;
  }

  /** Runs until the search is finished or `proceed` ends it. A runner's error ends it too, and is thrown. */
  async run<Result extends SliceResult>(
    runners: readonly Runner<Result>[],
    options: CoordinateOptions<Result> = {},
  ): Promise<void> {
    const loads = runners.map(() => 0);
    const arrivals: (() => Promise<void>)[] = [];
    let wake = (): void => {};
    const arrive = (handle: () => Promise<void>): void => {
      arrivals.push(handle);
      wake();
    };
    const start = (index: number, lease: readonly Part[], scarce: boolean): void => {
      loads[index]++;
      runners[index].run(lease, scarce).then(
        (result) =>
          arrive(async () => {
            loads[index]--;
            this.settle(lease, result);
            await options.onResult?.(result);
          }),
        (error: unknown) => arrive(() => Promise.reject(error)),
      );
    };

    const ticker = setInterval(() => wake(), TICK_MS);
    try {
      while (!this.finished && ((await options.proceed?.()) ?? true)) {
        this.deal(runners, loads, start);
        if (arrivals.length === 0)
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        for (const handle of arrivals.splice(0)) await handle();
      }
    } finally {
      clearInterval(ticker);
      this.waiting = this.frontier.parts.toReversed();
      this.leases.clear();
    }
  }

  /** Fills the runners' hands, a slice to each in turn. */
  private deal(
    runners: readonly Runner[],
    loads: readonly number[],
    start: (index: number, lease: readonly Part[], scarce: boolean) => void,
  ): void {
    const capacity = runners.reduce((sum, runner) => sum + runner.capacity, 0);
    const scarce = this.waiting.length < capacity;
    for (let dealt = true; dealt; ) {
      dealt = false;
      for (const [index, runner] of runners.entries()) {
        if (loads[index] >= runner.capacity || this.waiting.length === 0) continue;
        // Some parts are always kept back for whoever asks next, unless there is nobody else.
        start(index, this.lease(capacity === 1 ? 1 : Math.max(2, capacity - this.leases.size)), scarce);
        dealt = true;
      }
    }
    if (runners.some((runner, index) => runner.capacity > 0 && loads[index] === 0))
      for (const runner of runners) runner.hurry?.();
  }

  /** Takes every `stride`th part from the top of the stack, which mixes small parts with large ones. */
  private lease(stride: number): readonly Part[] {
    const top = this.waiting.splice(-stride * MOST_PARTS_PER_SLICE).reverse();
    // Parts come back from several runners in any order. Unless the smallest go first, large ones are split before
    // their turn and the frontier swells.
    if (stride > 1) top.sort((a, b) => a.share - b.share);
    const lease = top.filter((_, index) => index % stride === 0);
    for (let index = top.length - 1; index > 0; index--) if (index % stride !== 0) this.waiting.push(top[index]);
    this.leases.add(lease);
    return lease;
  }

  private settle(lease: readonly Part[], { count, remaining }: SliceResult): void {
    this.leases.delete(lease);
    this.count += count;
    for (let index = remaining.length - 1; index >= 0; index--) this.waiting.push(remaining[index]);
  }
}
