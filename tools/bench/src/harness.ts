import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export interface Suite {
  /** One line for the usage text: what is measured, and what the paths are. */
  readonly about: string;
  /** Measures the files at `paths`, or its own inputs when there are none. `words` is the value of --words. */
  run(paths: readonly string[], words: string | undefined): void | Promise<void>;
}

export interface Run {
  readonly code: number | null;
  readonly out: string;
  readonly err: string;
  /** Wall time of the whole process. */
  readonly seconds: number;
}

// Programs run in this folder, because some peers leave files where they run.
const folder = mkdtempSync(join(tmpdir(), "gridwright-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** A path in a folder that goes when the benchmark ends, holding `content` when that is given. */
export function scratch(name: string, content?: string | Uint8Array): string {
  const path = join(folder, name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

/** Absolute paths, with each folder replaced by the files in it whose names match. */
export function filesIn(paths: readonly string[], name = /./): string[] {
  return paths
    .map((path) => resolve(path))
    .flatMap((path) =>
      statSync(path).isDirectory()
        ? readdirSync(path)
            .filter((file) => name.test(file))
            .sort()
            .map((file) => join(path, file))
        : [path],
    );
}

export const labelOf = (path: string): string => basename(path).replace(/\.[a-z]+$/, "");

export function isOnPath(program: string): boolean {
  return (process.env.PATH ?? "").split(delimiter).some((place) => existsSync(join(place, program)));
}

/** Times a program. One that outlasts `limit` seconds is killed, and its code is null. */
export function runProgram(program: string, args: readonly (string | number)[], limit = 600): Run {
  const start = performance.now();
  const child = spawnSync(program, args.map(String), {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 1 << 30,
    timeout: limit * 1000,
    killSignal: "SIGKILL",
  });
  return { code: child.status, out: child.stdout, err: child.stderr, seconds: (performance.now() - start) / 1000 };
}

export const scriptOf = (command: string): string => join(ROOT, "dist/js", `${command}.js`);

/** Times one of the project's built commands. Give it absolute paths. */
export function runCommand(command: string, args: readonly (string | number)[], limit?: number): Run {
  return runProgram(process.execPath, [scriptOf(command), ...args], limit);
}

/** Runs a built command, and also gives its peak resident memory and its processor time. */
export function runWithUsage(
  command: string,
  args: readonly (string | number)[],
): Run & { readonly megabytes: number; readonly cpuSeconds: number } {
  const probe = scratch(
    "usage.cjs",
    'process.on("exit", () => require("fs").writeSync(2, "\\n" + JSON.stringify(process.resourceUsage())));',
  );
  const run = runProgram(process.execPath, ["--require", probe, scriptOf(command), ...args]);
  const usage: NodeJS.ResourceUsage = JSON.parse(run.err.slice(run.err.lastIndexOf("\n")));
  return { ...run, megabytes: usage.maxRSS / 1024, cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6 };
}

/** Times work in this process. */
export function timed<T>(work: () => T): { readonly result: T; readonly seconds: number } {
  const start = performance.now();
  const result = work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
export const geometricMean = (values: readonly number[]): number => Math.exp(mean(values.map(Math.log)));
export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Starts a table, and returns the function that prints a row of it. Fractions get two decimals. */
export function table(title: string, columns: readonly string[]): (...cells: (string | number | undefined)[]) => void {
  const text = (cell: string | number | undefined): string =>
    typeof cell === "number" && !Number.isInteger(cell) ? cell.toFixed(2) : String(cell ?? "-");
  const row = (...cells: (string | number | undefined)[]): void => {
    console.log(
      cells
        .map((cell, i) => (i === 0 ? text(cell).padEnd(22) : text(cell).padStart(Math.max(columns[i].length, 8) + 2)))
        .join(""),
    );
  };
  console.log(`\n${title}`);
  row(...columns);
  return row;
}
