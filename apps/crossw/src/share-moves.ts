// Shares the long moves that improve a fill among threads. Each thread claims the next move of a batch from a counter.
// This one never waits: with nothing left to claim, it makes the move that it needs next until that result arrives.

import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { LongMove, LongMoveResult, ShareMoves } from "@gridwright/crossword-fill";
import { type FillSetup, pack } from "./fill-setup.js";

export interface Batch {
  readonly moves: readonly LongMove[];
  /** The index of the next move to claim. It is negative once the batch is called off. */
  readonly next: Int32Array;
  /** Where to send each move's index and result. */
  readonly port: MessagePort;
}

const CALLED_OFF = -(2 ** 30);

/** Threads are started only when a batch has work for them, which an easy grid never does. */
export function shareAmong(threads: number, setup: FillSetup): ShareMoves {
  const workers: Worker[] = [];
  return function* (moves, make, budget) {
    while (workers.length < Math.min(threads, moves.length) - 1) {
      const worker = new Worker(new URL("./share-thread.js", import.meta.url), { workerData: pack(setup) });
      worker.unref();
      workers.push(worker);
    }
    const next = new Int32Array(new SharedArrayBuffer(4)).fill(1);
    const ports = workers.map((worker) => {
      const { port1, port2: port } = new MessageChannel();
      worker.postMessage({ moves, next, port } satisfies Batch, [port]);
      return port1;
    });
    const results = new Map<number, LongMoveResult>();
    const has = (index: number): boolean => {
      for (const port of ports) {
        for (let got = receiveMessageOnPort(port); got; got = receiveMessageOnPort(port)) {
          results.set(got.message.index, got.message.result);
        }
      }
      return results.has(index);
    };
    const makeHere = (index: number): void => {
      const signal = {
        get aborted(): boolean {
          return has(index);
        },
      };
      const result = make(moves[index], budget.within({ signal }));
      if (!has(index)) results.set(index, result);
    };
    try {
      makeHere(0);
      for (const index of moves.keys()) {
        while (!has(index)) {
          const claimed = Atomics.add(next, 0, 1);
          makeHere(claimed < moves.length ? claimed : index);
        }
        yield results.get(index) as LongMoveResult;
      }
    } finally {
      Atomics.store(next, 0, CALLED_OFF);
      for (const port of ports) port.close();
    }
  };
}
