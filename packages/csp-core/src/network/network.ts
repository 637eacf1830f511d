import type { Branch, SearchSpace } from "../search/search-space.js";
import { Ac3 } from "./ac3.js";
import { type Domain, MASK_VALUES, MaskDomain, SetDomain } from "./domain.js";
import { fewestCandidates, type ValueOrder, type VariableOrder } from "./ordering.js";
import type { Propagation, Propagator } from "./propagator.js";
import { Trail } from "./trail.js";

export interface NetworkOptions {
  /** The default is `fewestCandidates`. */
  readonly variableOrder?: VariableOrder;
  /** The default is ascending. */
  readonly valueOrder?: ValueOrder;
  /** The default is "arc". */
  readonly propagation?: Propagation;
}

/**
 * Variables with reversible domains, and the propagators between them. Variables are numbered from 0, and so are
 * their values. The methods that narrow a domain return false when they empty it.
 */
export class Network implements SearchSpace {
  /** For propagators that keep reversible state of their own. */
  readonly trail = new Trail();

  private readonly domains: Domain[] = [];
  /** For each variable, the numbers of its propagators. */
  private readonly watchers: number[][] = [];
  private readonly ac3 = new Ac3();
  private readonly forward: boolean;
  private contradiction = false;
  private propagated = true;

  constructor(private readonly options: NetworkOptions = {}) {
    this.forward = options.propagation === "forward";
  }

  get variableCount(): number {
    return this.domains.length;
  }

  /** Whether a contradiction has been met since the last `restore`. */
  get failed(): boolean {
    return this.contradiction;
  }

  /** Adds a variable with the values 0 to `size` - 1, and returns its number. */
  addVariable(size: number): number {
    if (!(Number.isInteger(size) && size >= 0)) throw new RangeError(`a domain cannot have ${size} values`);
    this.needRoot("addVariable");
    if (size === 0) this.contradiction = true;
    this.watchers.push([]);
    return (
      this.domains.push(size <= MASK_VALUES ? new MaskDomain(this.trail, size) : new SetDomain(this.trail, size)) - 1
    );
  }

  /** Adds a constraint. */
  post(propagator: Propagator): void {
    this.needRoot("post");
    for (const variable of propagator.scope) {
      if (this.domains[variable] === undefined) throw new RangeError(`there is no variable ${variable}`);
    }
    const index = this.ac3.add(propagator);
    for (const variable of propagator.scope) this.watchers[variable].push(index);
    this.propagated = false;
  }

  size(variable: number): number {
    return this.domains[variable].size();
  }

  has(variable: number, value: number): boolean {
    return this.domains[variable].has(value);
  }

  /** The value of a fixed variable. Of an open one, any of its values. */
  value(variable: number): number {
    return this.domains[variable].any();
  }

  /** A variable's values in ascending order, as a new array. */
  values(variable: number): number[] {
    return this.domains[variable].values();
  }

  /** The `value` of every variable. */
  solution(): number[] {
    return this.domains.map((domain) => domain.any());
  }

  /** The values as bits. Only for a variable of at most 32 values. */
  mask(variable: number): number {
    return (this.domains[variable] as MaskDomain).mask();
  }

  /** Keeps the values whose bits are in `mask`. Only for a variable of at most 32 values. */
  keepMask(variable: number, mask: number): boolean {
    const domain = this.domains[variable] as MaskDomain;
    if ((domain.mask() & ~mask) === 0) return domain.mask() !== 0;
    domain.keepMask(mask);
    return this.narrowed(variable, domain.size());
  }

  /** Keeps the values that pass `test`. */
  keep(variable: number, test: (value: number) => boolean): boolean {
    const domain = this.domains[variable];
    const before = domain.size();
    domain.keep(test);
    const size = domain.size();
    return size === before ? size > 0 : this.narrowed(variable, size);
  }

  assign(variable: number, value: number): boolean {
    const domain = this.domains[variable];
    if (domain.size() === 1 && domain.has(value)) return true;
    domain.assign(value);
    return this.narrowed(variable, domain.size());
  }

  exclude(variable: number, value: number): boolean {
    const domain = this.domains[variable];
    if (!domain.has(value)) return domain.size() > 0;
    domain.remove(value);
    return this.narrowed(variable, domain.size());
  }

  /** The number of constraints that join `variable` to another open variable. */
  degree(variable: number): number {
    let degree = 0;
    for (const index of this.watchers[variable]) if (this.joins(index, variable)) degree++;
    return degree;
  }

  /** Like `degree`, but each constraint counts once more for every contradiction that it has found. */
  weightedDegree(variable: number): number {
    let degree = 0;
    for (const index of this.watchers[variable]) if (this.joins(index, variable)) degree += this.ac3.weights[index];
    return degree;
  }

  propagate(): boolean {
    if (!this.contradiction && !this.ac3.run(this)) this.contradiction = true;
    this.propagated = !this.contradiction;
    return this.propagated;
  }

  choose(branch: Branch): boolean {
    const variable = (this.options.variableOrder ?? fewestCandidates)(this);
    if (variable < 0) return false;
    const values = this.values(variable);
    this.options.valueOrder?.(values, variable, this);
    branch.on(variable);
    for (const value of values) branch.add(value);
    branch.partial = values.length < this.size(variable);
    return true;
  }

  save(): void {
    if (!this.propagated || this.contradiction) throw new RangeError("save must follow a successful propagate");
    this.trail.save();
  }

  restore(): void {
    this.trail.restore();
    this.ac3.clear();
    this.contradiction = false;
    this.propagated = true;
  }

  private narrowed(variable: number, size: number): boolean {
    this.propagated = false;
    if (size === 0) {
      this.contradiction = true;
      return false;
    }
    if (size === 1 || !this.forward) {
      const watchers = this.watchers[variable];
      for (let i = 0; i < watchers.length; i++) this.ac3.wake(watchers[i]);
    }
    return true;
  }

  private joins(index: number, variable: number): boolean {
    for (const other of this.ac3.propagators[index].scope) {
      if (other !== variable && this.size(other) > 1) return true;
    }
    return false;
  }

  private needRoot(action: string): void {
    if (this.trail.depth > 0) throw new RangeError(`${action} cannot be undone, so it must come before any save`);
  }
}
