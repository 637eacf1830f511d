import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { commandPath } from "@gridwright/testkit";
import { expect } from "vitest";

/**
 * A search whose fills can be counted by hand: separate slots, and words of two letters each. `slots` slots take any
 * of the `words` words with no repeat, so there are words x (words - 1) x ... fills.
 */
export function separateSlots(scratch: (name: string, content: string) => string, slots: number, words: number) {
  const list = Array.from({ length: words }, (_, i) => String.fromCharCode(65 + (i % 26), 65 + Math.floor(i / 26)));
  const name = `${slots}-${words}`;
  return {
    files: [
      scratch(`grid-${name}.txt`, Array(slots).fill("..").join("#")),
      scratch(`words-${name}.txt`, list.join("\n")),
    ],
    fills: Array.from({ length: slots }, (_, i) => words - i).reduce((a, b) => a * b),
  };
}

export interface Running {
  child: ChildProcess;
  out: string;
  err: string;
  ended: Promise<number | null>;
}

export function start(args: (string | number)[]): Running {
  const child = spawn(process.execPath, [commandPath("crossw"), ...args.map(String)]);
  const running = { child, out: "", err: "", ended: once(child, "close").then(([code]) => code) };
  child.stdout.on("data", (data) => {
    running.out += data;
  });
  child.stderr.on("data", (data) => {
    running.err += data;
  });
  return running;
}

export async function until(holds: () => unknown): Promise<void> {
  while (!(await holds())) await new Promise((resolve) => setTimeout(resolve, 10));
}

export const fillsIn = (text: string) => text.split("\n").filter(Boolean);

export function expectEachOnce(text: string, fills: number) {
  const found = fillsIn(text);
  expect([found.length, new Set(found).size]).toEqual([fills, fills]);
}

/** Runs crossw after a script of the test's own. */
export const crosswAfter = (script: string, args: (string | number)[]) =>
  spawnSync(process.execPath, ["-r", script, commandPath("crossw"), ...args.map(String)], { encoding: "utf8" });
