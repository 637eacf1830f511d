import type { Placement } from "./arrangement.js";
import { type Board, NONE } from "./board.js";

/** The connected groups of a board's words, as a union-find forest. Placing keeps it true; lifting needs a `survey`. */
export class Islands {
  count = 0;
  /** As of the last survey: each island's root, the root of the largest, and the number of words under each root. */
  readonly roots: Int32Array;
  largest = NONE;
  readonly sizes: Int32Array;

  private readonly parents: Int32Array;
  private readonly queue: Int32Array;

  constructor(private readonly board: Board) {
    this.parents = new Int32Array(board.words.count);
    this.roots = new Int32Array(board.words.count);
    this.sizes = new Int32Array(board.words.count);
    this.queue = new Int32Array(board.words.count);
    this.survey();
  }

  survey(): void {
    const { parents, queue } = this;
    const { starts, degrees, links, words } = this.board;
    const { offsets } = words;
    parents.fill(NONE);
    this.count = 0;
    for (let root = 0; root < words.count; root++) {
      if (parents[root] !== NONE || starts[root] === NONE) continue;
      this.roots[this.count++] = root;
      let tail = 1;
      parents[root] = queue[0] = root;
      for (let head = 0; head < tail; head++) {
        const word = queue[head];
        for (let link = offsets[word], end = link + degrees[word]; link < end; link++) {
          const other = links[link];
          if (parents[other] !== NONE) continue;
          parents[other] = root;
          queue[tail++] = other;
        }
      }
      this.sizes[root] = tail;
      if (this.count === 1 || tail > this.sizes[this.largest]) this.largest = root;
    }
  }

  /** The word that stands for the island of a placed word. */
  rootOf(word: number): number {
    let root = this.parents[word];
    while (this.parents[root] !== root) root = this.parents[root];
    return root;
  }

  /** The placements of the largest island. */
  mainland(): Placement[] {
    this.survey();
    return this.board.placements().filter(({ word }) => this.parents[word] === this.largest);
  }

  /** Takes in a word that has just been placed across another. */
  add(word: number): void {
    const { degrees, links, words } = this.board;
    let home = NONE;
    for (let link = words.offsets[word], end = link + degrees[word]; link < end; link++) {
      const root = this.rootOf(links[link]);
      if (home === NONE) home = root;
      if (root === home) continue;
      this.parents[root] = home;
      this.count--;
    }
    this.parents[word] = home;
  }
}
