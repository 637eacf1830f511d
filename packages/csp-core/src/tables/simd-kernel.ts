import { bitCount, lowestBit } from "../bits.js";
import { type Relation, rowCount } from "../relation.js";
import { KERNEL } from "./kernel.generated.js";
import type { Kernel, KernelSetup } from "./kernel.js";

/** What assembly/index.ts exports. Records are passed by address. */
interface Exports {
  memory: WebAssembly.Memory;
  top: WebAssembly.Global;
  WEIGHTS: WebAssembly.Global;
  allocate(bytes: number): number;
  setTop(address: number): void;
  setFrequencies(address: number): void;
  addRelation(arity: number, count: number): number;
  encodeRelation(relation: number, arity: number): void;
  addTable(relation: number, index: number): number;
  addColumn(table: number, position: number, ring: number): number;
  start(tables: number, forward: boolean): number;
  restrict(column: number, mask: number): void;
  writableList(table: number): number;
  replaceList(table: number, list: number, count: number): void;
  propagate(): number;
  save(): void;
  restore(): void;
  weigh(column: number, sample: number): number;
}

// Fields of the records in assembly/layout.ts, in 32-bit words.
const TABLE_LIST = 0;
const TABLE_COUNT = 1;
const TABLE_WIDTH = 2;
const TABLE_ROWS = 7;
const COLUMN_MASK = 0;
const COLUMN_NEXT = 3;

const MOST_VALUES = 32;
const MOST_COLUMNS = 128;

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
export function fitsSimd({ valueCount, tables }: KernelSetup): boolean {
  return (
    valueCount <= MOST_VALUES && tables.every(({ scope }) => scope.length <= MOST_COLUMNS) && kernelModule() !== null
  );
}

/** An instance of the kernel. The relations at the bottom of its memory outlast the problems loaded above them. */
export class SimdMemory {
  readonly wasm = new WebAssembly.Instance(kernelModule() as WebAssembly.Module).exports as unknown as Exports;
  private readonly kept = new Map<Relation, number>();
  private keptTop: number = this.wasm.top.value;

  /** Forgets the last problem, and returns the address of each of the next one's relations. */
  load(relations: ReadonlySet<Relation>, keeps: (relation: Relation) => boolean): Map<Relation, number> {
    this.wasm.setTop(this.keptTop);
    for (const relation of relations) {
      if (keeps(relation) && !this.kept.has(relation)) this.kept.set(relation, this.encode(relation));
    }
    this.keptTop = this.wasm.top.value;
    return new Map([...relations].map((relation) => [relation, this.kept.get(relation) ?? this.encode(relation)]));
  }

  private encode(relation: Relation): number {
    const { wasm } = this;
    const address = wasm.addRelation(relation.arity, rowCount(relation));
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
  /** The address of each variable's first column. */
  private readonly columns: Int32Array;
  // Word indices.
  private readonly settled: number;
  private readonly weights: number;
  private words = new Int32Array(0);
  private floats = new Float32Array(0);

  constructor(setup: KernelSetup, memory: SimdMemory, keeps: (relation: Relation) => boolean) {
    const wasm = memory.wasm;
    this.wasm = wasm;
    const relations = memory.load(new Set(setup.tables.map((table) => table.relation)), keeps);
    this.tables = new Int32Array(setup.tables.length);
    this.columns = new Int32Array(setup.variableCount);
    const lastColumns = new Int32Array(setup.variableCount);
    setup.tables.forEach(({ scope, relation }, index) => {
      this.tables[index] = wasm.addTable(relations.get(relation) as number, index);
      scope.forEach((variable, position) => {
        lastColumns[variable] = wasm.addColumn(this.tables[index], position, lastColumns[variable]);
        this.columns[variable] ||= lastColumns[variable];
      });
    });

    const frequencies = wasm.allocate(MOST_VALUES * 4);
    this.settled = wasm.start(setup.tables.length, setup.propagation === "forward") >>> 2;
    this.weights = wasm.WEIGHTS.value >>> 2;
    this.refresh();
    this.words.fill(1, frequencies >>> 2, (frequencies >>> 2) + MOST_VALUES).set(setup.frequencies, frequencies >>> 2);
    wasm.setFrequencies(frequencies);
    for (const column of this.columns) wasm.restrict(column, -1);
  }

  assign(variable: number, value: number): void {
    this.wasm.restrict(this.columns[variable], 1 << value);
  }

  exclude(variable: number, value: number): void {
    this.wasm.restrict(this.columns[variable], ~(1 << value));
  }

  keepRows(table: number, test: (row: number) => boolean): boolean {
    const record = this.tables[table] >>> 2;
    const from = this.words[record + TABLE_LIST] >>> 2;
    const count = this.rowCount(table);
    const kept: number[] = [];
    for (let index = 0; index < count; index++) if (test(this.row(table, index))) kept.push(this.words[from + index]);
    if (kept.length === 0 || kept.length === count) return kept.length > 0;
    const list = this.wasm.writableList(this.tables[table]);
    this.refresh();
    this.words.set(kept, list >>> 2);
    this.wasm.replaceList(this.tables[table], list, kept.length);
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
    const words = this.words;
    return bitCount(words[words[(this.columns[variable] >>> 2) + COLUMN_MASK] >>> 2]);
  }

  values(variable: number, into: number[]): number {
    let count = 0;
    for (let rest = this.mask(variable); rest !== 0; rest &= rest - 1) into[count++] = lowestBit(rest);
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

  weigh(variable: number, sample: number): number {
    return this.wasm.weigh(this.columns[variable], sample);
  }

  weight(value: number): number {
    return this.floats[this.weights + value];
  }

  /** The values that all of a variable's columns have. */
  private mask(variable: number): number {
    const words = this.words;
    let mask = -1;
    let column = this.columns[variable];
    do {
      mask &= words[words[(column >>> 2) + COLUMN_MASK] >>> 2];
      column = words[(column >>> 2) + COLUMN_NEXT];
    } while (column !== this.columns[variable]);
    return mask;
  }

  /** Growing the memory empties the views of it, so this follows every call that can allocate. */
  private refresh(): void {
    if (this.words.length > 0) return;
    this.words = new Int32Array(this.wasm.memory.buffer);
    this.floats = new Float32Array(this.wasm.memory.buffer);
  }
}
