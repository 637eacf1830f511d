import { bitCount, fullMask, lowestBit } from "../bits.js";
import type { Trail } from "./trail.js";

/** The values that one variable may still take, out of 0, 1, 2 and so on. Changes are undone through the trail. */
export interface Domain {
  size(): number;
  has(value: number): boolean;
  /** Any one of the values, or -1 when there is none. */
  any(): number;
  /** The values in ascending order, as a new array. */
  values(): number[];
  /** Drops the values that fail `test`. */
  keep(test: (value: number) => boolean): void;
  remove(value: number): void;
  /** Drops every other value. */
  assign(value: number): void;
}

/** The most values that a domain can hold as a bit mask. */
export const MASK_VALUES = 32;

/** A small domain, as the bits of one integer. */
export class MaskDomain implements Domain {
  private readonly cell: number;

  constructor(
    private readonly trail: Trail,
    size: number,
  ) {
    this.cell = trail.add(fullMask(size));
  }

  mask(): number {
    return this.trail.get(this.cell);
  }

  keepMask(mask: number): void {
    this.trail.set(this.cell, this.mask() & mask);
  }

  size(): number {
    return bitCount(this.mask());
  }

  has(value: number): boolean {
    return value >>> 0 < MASK_VALUES && (this.mask() & (1 << value)) !== 0;
  }

  any(): number {
    return lowestBit(this.mask());
  }

  values(): number[] {
    const values: number[] = [];
    for (let rest = this.mask(); rest !== 0; rest &= rest - 1) values.push(lowestBit(rest));
    return values;
  }

  keep(test: (value: number) => boolean): void {
    let kept = 0;
    for (let rest = this.mask(); rest !== 0; rest &= rest - 1) {
      if (test(lowestBit(rest))) kept |= rest & -rest;
    }
    if (kept !== this.mask()) this.keepMask(kept);
  }

  remove(value: number): void {
    if (this.has(value)) this.keepMask(~(1 << value));
  }

  assign(value: number): void {
    this.keepMask(this.has(value) ? 1 << value : 0);
  }
}

/**
 * A large domain, as a sparse set (Briggs and Torczon, 1993). The live values are a prefix of `members`; removal
 * swaps a value behind it, so that only the prefix's length needs undoing.
 */
export class SetDomain implements Domain {
  private readonly cell: number;
  private readonly members: Int32Array;
  /** Where each value stands in `members`. */
  private readonly places: Int32Array;

  constructor(
    private readonly trail: Trail,
    size: number,
  ) {
    this.cell = trail.add(size);
    this.members = new Int32Array(size).map((_, value) => value);
    this.places = this.members.slice();
  }

  size(): number {
    return this.trail.get(this.cell);
  }

  has(value: number): boolean {
    return value >>> 0 < this.places.length && this.places[value] < this.size();
  }

  any(): number {
    return this.size() > 0 ? this.members[0] : -1;
  }

  values(): number[] {
    return Array.from(this.members.slice(0, this.size()).sort());
  }

  keep(test: (value: number) => boolean): void {
    const before = this.size();
    let size = before;
    for (let place = before - 1; place >= 0; place--) {
      if (!test(this.members[place])) this.move(this.members[place], --size);
    }
    if (size < before) this.trail.set(this.cell, size);
  }

  remove(value: number): void {
    if (!this.has(value)) return;
    const last = this.size() - 1;
    this.move(value, last);
    this.trail.set(this.cell, last);
  }

  assign(value: number): void {
    const present = this.has(value);
    if (present) this.move(value, 0);
    this.trail.set(this.cell, present ? 1 : 0);
  }

  private move(value: number, place: number): void {
    const { members, places } = this;
    const displaced = members[place];
    members[places[value]] = displaced;
    places[displaced] = places[value];
    members[place] = value;
    places[value] = place;
  }
}
