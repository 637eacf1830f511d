/** Integers whose changes can be taken back. Everything reversible in a network is one of these cells. */
export class Trail {
  private readonly cells: number[] = [];
  /** Pairs of a cell and its earlier value. Only the first `logged` numbers count. */
  private readonly log: number[] = [];
  private logged = 0;
  /** The log's length at each save. */
  private readonly marks: number[] = [];

  /** How many saves are outstanding. */
  get depth(): number {
    return this.marks.length;
  }

  /** Makes a cell, and returns its handle. */
  add(value: number): number {
    return this.cells.push(value) - 1;
  }

  get(cell: number): number {
    return this.cells[cell];
  }

  set(cell: number, value: number): void {
    if (this.marks.length > 0) {
      this.log[this.logged++] = cell;
      this.log[this.logged++] = this.cells[cell];
    }
    this.cells[cell] = value;
  }

  save(): void {
    this.marks.push(this.logged);
  }

  restore(): void {
    const mark = this.marks.pop();
    if (mark === undefined) throw new RangeError("restore was called with nothing saved");
    const { cells, log } = this;
    for (let at = this.logged - 2; at >= mark; at -= 2) cells[log[at]] = log[at + 1];
    this.logged = mark;
  }
}
