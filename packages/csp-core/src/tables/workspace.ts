import type { Relation } from "../relation.js";
import type { Kernel, KernelSetup } from "./kernel.js";
import { SimdKernel, SimdMemory } from "./simd-kernel.js";

/**
 * Kernel memory that one table network after another can use, which makes each cheap to build. Building a network
 * in a workspace ends the life of the one before.
 */
export class TableWorkspace {
  private readonly shared = new WeakSet<Relation>();
  private memory: SimdMemory | undefined;
  /** @internal The kernel of the network that is alive. */
  tenant: Kernel | undefined;

  /** Marks a relation that many networks will use, so that it is encoded only once. */
  share(relation: Relation): Relation {
    this.shared.add(relation);
    return relation;
  }

  /** @internal */
  simdKernel(setup: KernelSetup): Kernel {
    this.memory ??= new SimdMemory();
    return new SimdKernel(setup, this.memory, (relation) => this.shared.has(relation));
  }
}
