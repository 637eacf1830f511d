// What holds for every command, tried on the built commands themselves.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import { commandPath, ROOT, runCommand, scratchFolder } from "@gridwright/testkit";
import { describe, expect, it } from "vitest";

const scratch = scratchFolder();

const GENERATORS = [
  ["gridworld", ["--words", "examples/weather.csv", "--strategy", "greedy", "--seed", "1"]],
  ["crustword", ["gen", "OTTER", "HERON", "PIKE", "--seed", "1"]],
  ["kakuro-gen", ["7x7", "--seed", "1"]],
];
const COMMANDS = [
  ...GENERATORS,
  ["crustword", ["examples/puzzle.txt"]],
  ["kakuro-file", ["examples/easy.kakuro"]],
  ["crossw", ["examples/grid.txt", "--quick"]],
  ["cw_gen", ["--quick"]],
];

describe.each(COMMANDS)("%s %j", (name, args) => {
  it("takes -o - for standard output, also with --json", () => {
    const { code, out } = runCommand(name, [...args, "--json", "-o", "-"]);
    expect([code, JSON.parse(out).grid.length > 0]).toEqual([0, true]);
  });

  it("refuses a missing folder before it starts", () => {
    const { code, out, err } = runCommand(name, [...args, "-o", scratch("none/out.txt")]);
    expect([code, out, err]).toEqual([2, "", expect.stringMatching(/^error: .*does not exist\n$/)]);
  });
});

describe.each(GENERATORS)("%s with a huge -n", (name, args) => {
  const start = () => spawn(process.execPath, [commandPath(name), ...args, "-n", "9999999", "--json"], { cwd: ROOT });

  it("prints as it goes, and ends quietly when its reader has gone", async () => {
    const child = start();
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  it.skipIf(process.platform === "win32")("ends on a whole puzzle at Ctrl-C, and says how far it got", async () => {
    const child = start();
    const text = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].on("data", (data) => {
        text[stream] += data;
      });
    }
    await once(child.stdout, "data");
    child.kill("SIGINT");
    await once(child, "close");
    const puzzles = text.stdout.trim().split("\n").map(JSON.parse);
    expect(text.stderr).toContain(`Stopped by Ctrl-C after ${puzzles.length} of 9999999 puzzles`);
  });
});

it.each([
  ["gridworld", ["--words"]],
  ["crustword", ["gen", "--words"]],
  ["crossw", ["examples/grid.txt", "small"]],
])("%s does not save over its own word list, under any name", (name, args) => {
  const list = scratch(`${name}-list.txt`, "otter\nheron\n");
  const link = scratch(`${name}-link.txt`);
  symlinkSync(list, link);
  const { code, err } = runCommand(name, [...args, list, "--seed", "1", "-o", link]);
  expect([code, err]).toEqual([2, expect.stringContaining("would overwrite this file")]);
  expect(readFileSync(list, "utf8")).toBe("otter\nheron\n");
});
