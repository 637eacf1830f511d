import { parentPort, workerData } from "node:worker_threads";
import { longMover } from "@gridwright/crossword-fill";
import { Budget } from "@gridwright/csp-core";
import { unpack } from "./fill-setup.js";
import type { Batch } from "./share-moves.js";

const { grid, words, options } = unpack(workerData);
const make = longMover(grid, words, options);

parentPort?.on("message", ({ moves, next, port }: Batch) => {
  const signal = {
    get aborted(): boolean {
      return Atomics.load(next, 0) < 0;
    },
  };
  for (let index = Atomics.add(next, 0, 1); index in moves; index = Atomics.add(next, 0, 1)) {
    port.postMessage({ index, result: make(moves[index], new Budget({ signal })) });
  }
});
