import { bitCount, lowestBit } from "../bits.js";
import { type Relation, rowCount } from "../relation.js";
import { KERNEL } from "./kernel.generated.js";
import type { Kernel, KernelSetup } from "./kernel.js";

/** What assembly/index.ts exports. Records are passed by address. */
interface Exports {
  memory: WebAssembly.Memory;
  top: WebAssembly.Global;
  allocate(bytes: number): number;
  setTop(address: number): void;
  setFrequencies(address: number, planes: number): void;
  addRelation(arity: number, count: number, planes: number): number;
  encodeRelation(relation: number, arity: number): void;
  addTable(relation: number, index: number): number;
  addColumn(table: number, lane: number, ring: number): number;
  start(tables: number, forward: boolean): number;
  restrict(column: number, mask: number): void;
  writableList(table: number): number;
  replaceList(table: number, list: number, count: number): void;
  propagate(): number;
  save(): void;
  restore(): void;
}

// Fields of the records in assembly/layout.ts, in 32-bit words.
const TABLE_LIST = 0;
const TABLE_COUNT = 1;
const TABLE_WIDTH = 2;
const TABLE_ROWS = 7;
const COLUMN_MASK = 0;
const COLUMN_NEXT = 3;

const MOST_PLANES = 8;
const MOST_LANES = 128;

/** A row has a plane of lanes for each 32 values. */
const planesFor = (valueCount: number): number => Math.max(1, Math.ceil(valueCount / 32));
const lanesInPlane = (arity: number): number => (arity + 3) & ~3;

let compiled: WebAssembly.Module | null | undefined;

/** The kernel's module, or null on a platform without WebAssembly SIMD. */
function kernelModule(): WebAssembly.Module | null {
  if (compiled === undefined) {
    const bytes = Uint8Array.from(atob(KERNEL), (character) => character.charCodeAt(0));
    compiled = typeof WebAssembly === "object" && WebAssembly.validate(bytes) ? new WebAssembly.Module(bytes) : null;
  }
  return compiled;
}

/** Whether the SIMD kernel can run this problem here. */
export function fitsSimd({ valueCount, tables, propagation }: KernelSetup): boolean {
  const planes = planesFor(valueCount);
  // Forward checking has to see that a variable is fixed, and the kernel looks at one lane at a time.
  if (planes > (propagation === "forward" ? 1 : MOST_PLANES)) return false;
  return tables.every(({ scope }) => lanesInPlane(scope.length) * planes <= MOST_LANES) && kernelModule() !== null;
}

/** An instance of the kernel. The relations at the bottom of its memory outlast the problems loaded above them. */
export class SimdMemory {
  readonly wasm = new WebAssembly.Instance(kernelModule() as WebAssembly.Module).exports as unknown as Exports;
  private readonly kept = new Map<Relation, number>();
  private readonly bottom: number = this.wasm.top.value;
  private keptTop = this.bottom;
  private planes = 1;

  /** Forgets the last problem, and returns the address of each of the next one's relations. */
  load(
    relations: ReadonlySet<Relation>,
    planes: number,
    keeps: (relation: Relation) => boolean,
  ): Map<Relation, number> {
    if (planes !== this.planes) {
      this.planes = planes;
      this.keptTop = this.bottom;
      this.kept.clear();
    }
    this.wasm.setTop(this.keptTop);
    for (const relation of relations) {
      if (keeps(relation) && !this.kept.has(relation)) this.kept.set(relation, this.encode(relation));
    }
    this.keptTop = this.wasm.top.value;
    return new Map([...relations].map((relation) => [relation, this.kept.get(relation) ?? this.encode(relation)]));
  }

  private encode(relation: Relation): number {
    const { wasm } = this;
    const address = wasm.addRelation(relation.arity, rowCount(relation), this.planes);
    new Uint8Array(wasm.memory.buffer).set(relation.values, wasm.top.value >>> 0);
    wasm.encodeRelation(address, relation.arity);
    return address;
  }
}

/** Drives the WebAssembly kernel, and reads its state straight from its memory. */
export class SimdKernel implements Kernel {
  private readonly wasm: Exports;
  /** The address of each table. */
  private readonly tables: Int32Array;
  private readonly planes: number;
  /** For each variable, the address of its first column in each plane. */
  private readonly columns: Int32Array;
  /** The masks of those columns, and the settled list, as indices into `words`. */
  private readonly masks: Int32Array;
  private readonly settled: number;
  private words = new Int32Array(0);
  /** Scratch for `keepRows`. */
  private kept = new Int32Array(0);

  constructor(setup: KernelSetup, memory: SimdMemory, keeps: (relation: Relation) => boolean) {
    const wasm = memory.wasm;
    const planes = planesFor(setup.valueCount);
    this.wasm = wasm;
    this.planes = planes;
    const relations = memory.load(new Set(setup.tables.map((table) => table.relation)), planes, keeps);
    this.tables = Int32Array.from(setup.tables, ({ relation }, index) =>
      wasm.addTable(relations.get(relation) as number, index),
    );
    this.columns = this.linkColumns(setup);

    const frequencies = wasm.allocate(planes * 32 * 4) >>> 2;
    this.settled = wasm.start(setup.tables.length, setup.propagation === "forward") >>> 2;
    this.refresh();
    this.masks = this.columns.map((column) => this.words[(column >>> 2) + COLUMN_MASK] >>> 2);
    this.words.fill(1, frequencies, frequencies + planes * 32).set(setup.frequencies, frequencies);
    wasm.setFrequencies(frequencies * 4, planes);
    for (const column of this.columns) wasm.restrict(column, -1);
  }

  assign(variable: number, value: number): void {
    for (let plane = 0; plane < this.planes; plane++) {
      this.wasm.restrict(this.columns[variable * this.planes + plane], plane === value >> 5 ? 1 << value : 0);
    }
  }

  exclude(variable: number, value: number): void {
    this.wasm.restrict(this.columns[variable * this.planes + (value >> 5)], ~(1 << value));
  }

  keepRows(table: number, test: (row: number) => boolean): boolean {
    const { words } = this;
    const record = this.tables[table] >>> 2;
    const from = words[record + TABLE_LIST] >>> 2;
    const first = words[record + TABLE_ROWS];
    const width = words[record + TABLE_WIDTH];
    const count = this.rowCount(table);
    if (this.kept.length < count) this.kept = new Int32Array(count);
    const { kept } = this;
    let size = 0;
    for (let at = from; at < from + count; at++) {
      kept[size] = words[at];
      size += Number(test((((words[at] - first) >>> 0) / width) | 0));
    }
    if (size === 0 || size === count) return size > 0;
    const list = this.wasm.writableList(this.tables[table]);
    this.refresh();
    this.words.set(kept.subarray(0, size), list >>> 2);
    this.wasm.replaceList(this.tables[table], list, size);
    return true;
  }

  propagate(): number {
    const failed = this.wasm.propagate();
    this.refresh();
    return failed;
  }

  nextSettled(): number {
    const { words, settled } = this;
    return words[settled] === 0 ? -1 : words[settled + words[settled]--];
  }

  save(): void {
    this.wasm.save();
    this.refresh();
  }

  restore(): void {
    this.wasm.restore();
  }

  size(variable: number): number {
    const { words, masks, planes } = this;
    let size = bitCount(words[masks[variable * planes]]);
    for (let plane = 1; plane < planes; plane++) size += bitCount(words[masks[variable * planes + plane]]);
    return size;
  }

  values(variable: number, into: number[]): number {
    let count = 0;
    for (let plane = 0; plane < this.planes; plane++) {
      const mask = this.commonMask(this.columns[variable * this.planes + plane]);
      for (let rest = mask; rest !== 0; rest &= rest - 1) into[count++] = plane * 32 + lowestBit(rest);
    }
    return count;
  }

  rowCount(table: number): number {
    return this.words[(this.tables[table] >>> 2) + TABLE_COUNT];
  }

  row(table: number, index: number): number {
    const words = this.words;
    const record = this.tables[table] >>> 2;
    const address = words[(words[record + TABLE_LIST] >>> 2) + index];
    return (((address - words[record + TABLE_ROWS]) >>> 0) / words[record + TABLE_WIDTH]) | 0;
  }

  /** Joins each variable's columns into a ring for each plane, and returns the first of each ring. */
  private linkColumns({ tables, variableCount }: KernelSetup): Int32Array {
    const { wasm, planes } = this;
    const first = new Int32Array(variableCount * planes);
    const last = new Int32Array(variableCount * planes);
    tables.forEach(({ scope }, table) => {
      for (let plane = 0; plane < planes; plane++) {
        for (let position = 0; position < scope.length; position++) {
          const ring = scope[position] * planes + plane;
          last[ring] = wasm.addColumn(this.tables[table], plane * lanesInPlane(scope.length) + position, last[ring]);
          first[ring] ||= last[ring];
        }
      }
    });
    return first;
  }

  /** The values that all the columns of a ring have. */
  private commonMask(first: number): number {
    const words = this.words;
    let mask = -1;
    let column = first;
    do {
      mask &= words[words[(column >>> 2) + COLUMN_MASK] >>> 2];
      column = words[(column >>> 2) + COLUMN_NEXT];
    } while (column !== first);
    return mask;
  }

  /** Growing the memory empties the views of it, so this follows every call that can allocate. */
  private refresh(): void {
    if (this.words.length === 0) this.words = new Int32Array(this.wasm.memory.buffer);
  }
}
