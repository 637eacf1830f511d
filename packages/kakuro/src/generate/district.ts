import type { Random } from "@gridwright/csp-core";
import type { Filling } from "./filling.js";
import type { Judge } from "./judge.js";

/** A grid with no more white cells than this is all one district. */
const MOST_WHITES = 600;
/** Patches start within this many rows and columns of a district's middle, and may spread a little further. */
const CORE = 7;
const REACH = 11;
const PATCHES = 40;

/**
 * The part of a large grid where the search stays for a while. Its judges then reason about the rest once for many
 * patches, and a patch costs no more than on a small grid.
 */
export class District {
  private readonly whole: boolean;
  private middle = 0;
  private core: readonly number[] = [];
  private patchesLeft = 0;

  constructor(
    private readonly filling: Filling,
    private readonly judges: readonly Pick<Judge, "enter">[],
    private readonly random: Random,
  ) {
    this.whole = filling.whites.length <= MOST_WHITES;
    for (const judge of judges) judge.enter([...filling.runs.keys()]);
  }

  has(cell: number): boolean {
    return this.whole || this.distanceTo(cell) <= REACH;
  }

  /** A cell that passes `wanted`, to start a patch from. The district moves when it has none, or has had its turn. */
  pick(wanted: (cell: number) => boolean): number {
    const { whites, runsAt } = this.filling;
    const near = this.patchesLeft-- > 0 ? this.core.filter(wanted) : [];
    if (near.length > 0) return this.random.pick(near);
    this.middle = this.random.pick(whites.filter(wanted));
    if (this.whole) return this.middle;
    const cells = whites.filter((cell) => this.has(cell));
    const runs = [...new Set(cells.flatMap((cell) => runsAt[cell]))];
    for (const judge of this.judges) judge.enter(runs);
    this.core = cells.filter((cell) => this.distanceTo(cell) <= CORE);
    this.patchesLeft = PATCHES;
    return this.middle;
  }

  private distanceTo(cell: number): number {
    const { width } = this.filling.pattern;
    const rows = Math.floor(cell / width) - Math.floor(this.middle / width);
    return Math.max(Math.abs(rows), Math.abs((cell % width) - (this.middle % width)));
  }
}
