// Nogoods from restarts (Lecoutre and others, 2007). The path on which a run was cut off says what it had finished: each
// value that the path bans has been searched under the assignments before it. Wherever those hold again, so does the ban.

import { Trail } from "../network/trail.js";
import type { Decision } from "../search/search-space.js";
import type { TableNetwork } from "./table-network.js";

/** The nogoods for one run. Its trail must be saved and restored along with the network. */
export class Nogoods {
  readonly trail = new Trail();
  /** For each path, the trail cell that says how far it has been followed. */
  private readonly followed: number[];

  constructor(
    private readonly network: TableNetwork,
    private readonly paths: readonly (readonly Decision[])[],
  ) {
    this.followed = paths.map(() => this.trail.add(0));
  }

  /** Follows each path as far as its assignments hold. True if that banned any value. */
  revise(): boolean {
    const { network, paths, trail, followed } = this;
    let banned = false;
    for (let index = 0; index < paths.length; index++) {
      const path = paths[index];
      for (let at = trail.get(followed[index]); at < path.length; trail.set(followed[index], ++at)) {
        const { variable, value, equal } = path[at];
        if (!equal) {
          network.exclude(variable, value);
          banned = true;
        } else if (network.isOpen(variable)) break;
        else if (network.value(variable) !== value) at = path.length;
      }
    }
    return banned;
  }
}
