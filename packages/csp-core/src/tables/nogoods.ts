// Nogoods from restarts (Lecoutre and others, 2007). The path on which a run was cut off says what it had finished:
// wherever the first decisions of that path hold again, the values already tried for the next one are banned.

import { Trail } from "../network/trail.js";
import type { TableNetwork } from "./table-network.js";

/** A branch on the way to a node. The last value is the one in force, and those before it have been searched. */
export interface Choice {
  readonly variable: number;
  readonly tried: number[];
}

const LEFT_BEHIND = -1;

/** The nogoods for one run. It bans values in the network at once, and must be saved and restored along with it. */
export class Nogoods {
  readonly trail = new Trail();
  /** For each path, the trail cell that counts how many of its choices hold. */
  private readonly held: number[];

  constructor(
    private readonly network: TableNetwork,
    private readonly paths: readonly (readonly Choice[])[],
  ) {
    this.held = paths.map(() => this.trail.add(0));
    for (const [first] of paths) this.ban(first);
  }

  /** Follows each path as far as it holds. True if that banned any value. */
  revise(): boolean {
    const { network, paths, trail, held } = this;
    let banned = false;
    for (let index = 0; index < paths.length; index++) {
      const path = paths[index];
      let depth = trail.get(held[index]);
      while (depth !== LEFT_BEHIND && !network.isOpen(path[depth].variable)) {
        const { variable, tried } = path[depth];
        depth = depth + 1 < path.length && network.value(variable) === tried.at(-1) ? depth + 1 : LEFT_BEHIND;
        trail.set(held[index], depth);
        if (depth !== LEFT_BEHIND && this.ban(path[depth])) banned = true;
      }
    }
    return banned;
  }

  private ban({ variable, tried }: Choice): boolean {
    for (let index = 0; index < tried.length - 1; index++) this.network.exclude(variable, tried[index]);
    return tried.length > 1;
  }
}
