/** The alternatives at one node of a search. A space fills one in; the search owns and reuses it. */
export class Branch {
  variable = -1;
  /** The first `count` of these are tried, in order. */
  readonly values: number[] = [];
  /** The work that each value is guessed to hold, in any unit. Only progress estimates use it. */
  readonly weights: number[] = [];
  count = 0;
  /** Set when `values` leaves some of the domain out. The search then ends by banning them and choosing again. */
  partial = false;

  /** Starts a branch on `variable`, with no values yet. */
  on(variable: number): void {
    this.variable = variable;
    this.count = 0;
    this.partial = false;
  }

  add(value: number, weight = 1): void {
    this.values[this.count] = value;
    this.weights[this.count++] = weight;
  }
}

/** What backtracking, restarts and splitting need of a problem. `Network` and `TableNetwork` implement it. */
export interface SearchSpace {
  /** Draws the consequences of all changes so far. False means a contradiction, which lasts until `restore`. */
  propagate(): boolean;
  /** Fills in the next branch, or returns false when the state is a solution. Follows a successful `propagate`. */
  choose(branch: Branch): boolean;
  assign(variable: number, value: number): void;
  exclude(variable: number, value: number): void;
  /** Remembers the state. Follows a successful `propagate` or a `restore`. */
  save(): void;
  /** Returns to the last state saved, and forgets it. */
  restore(): void;
  /** Hears of each restart, to age what it has learnt. */
  restart?(): void;
}

/** How a search ended. */
export type Status = "solved" | "impossible" | "out-of-budget";

/** `variable` is `value`, or with `equal` false, is not. */
export interface Decision {
  readonly variable: number;
  readonly value: number;
  readonly equal: boolean;
}

export function apply(space: SearchSpace, { variable, value, equal }: Decision): void {
  if (equal) space.assign(variable, value);
  else space.exclude(variable, value);
}

/** The solutions that agree with some decisions. Plain data, so it can be stored or sent to another machine. */
export interface Part {
  readonly decisions: readonly Decision[];
  /** The estimated share of the whole search that this holds. */
  readonly share: number;
}

/** The part that holds every solution. */
export const WHOLE: Part = { decisions: [], share: 1 };
