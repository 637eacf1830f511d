import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export interface CommandResult {
  code: number | null;
  out: string;
  err: string;
}

/** The script of a built command, for tests that spawn it themselves. */
export function commandPath(name: string): string {
  return join(ROOT, "dist/js", `${name}.js`);
}

/** Runs a built command to its end, from the project's root unless `cwd` says otherwise. */
export function runCommand(
  name: string,
  args: readonly (string | number)[],
  options: { input?: string | Uint8Array; cwd?: string } = {},
): CommandResult {
  const child = spawnSync(process.execPath, [commandPath(name), ...args.map(String)], {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 110_000,
    killSignal: "SIGKILL",
    ...options,
  });
  return { code: child.status, out: child.stdout, err: child.stderr };
}

/**
 * Makes a folder that goes when the calling test file ends. The function returned gives a path in it, holding
 * `content` when that is given.
 */
export function scratchFolder(): (name: string, content?: string | Uint8Array) => string {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name, content) => {
    const path = join(folder, name);
    if (content !== undefined) writeFileSync(path, content);
    return path;
  };
}
