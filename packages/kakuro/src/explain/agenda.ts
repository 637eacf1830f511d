import { lowestBit } from "@gridwright/csp-core";

/** For each technique, the runs where it may still find something, as a bit set. */
export class Agenda {
  private constructor(
    private readonly runs: number,
    /** Integers to a technique. */
    private readonly chunks: number,
    private readonly bits: Int32Array,
  ) {}

  static empty(techniques: number, runs: number): Agenda {
    const chunks = (runs >> 5) + 1;
    return new Agenda(runs, chunks, new Int32Array(techniques * chunks));
  }

  copy(): Agenda {
    return new Agenda(this.runs, this.chunks, this.bits.slice());
  }

  /** Drops all runs but these. */
  keepOnly(runs: Iterable<number>): void {
    const kept = new Int32Array(this.chunks);
    for (const run of runs) kept[run >> 5] |= 1 << run;
    for (let at = 0; at < this.bits.length; at++) this.bits[at] &= kept[at % this.chunks];
  }

  /** Lists a run for every technique. */
  add(run: number): void {
    for (let at = run >> 5; at < this.bits.length; at += this.chunks) this.bits[at] |= 1 << run;
  }

  remove(technique: number, run: number): void {
    this.bits[technique * this.chunks + (run >> 5)] &= ~(1 << run);
  }

  /** A technique's run whose number is nearest to `start`, the last being next to the first. -1 if it has none. */
  nearest(technique: number, start: number): number {
    const { runs } = this;
    let above = this.after(technique, start);
    if (above < 0) above = this.after(technique, 0);
    if (above < 0 || above === start) return above;
    let below = this.before(technique, start);
    if (below < 0) below = this.before(technique, runs);
    return (start - below + runs) % runs <= (above - start + runs) % runs ? below : above;
  }

  /** A technique's first run from `run` on, or -1. */
  private after(technique: number, run: number): number {
    for (let chunk = run >> 5, mask = -1 << run; chunk < this.chunks; chunk++, mask = -1) {
      const bits = this.bits[technique * this.chunks + chunk] & mask;
      if (bits !== 0) return chunk * 32 + lowestBit(bits);
    }
    return -1;
  }

  /** A technique's last run before `run`, or -1. */
  private before(technique: number, run: number): number {
    for (let chunk = run >> 5, mask = ~(-1 << run); chunk >= 0; chunk--, mask = -1) {
      const bits = this.bits[technique * this.chunks + chunk] & mask;
      if (bits !== 0) return chunk * 32 + 31 - Math.clz32(bits);
    }
    return -1;
  }
}
