import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { commandPath, runCommand, scratchFolder } from "@gridwright/testkit";
import { describe, expect, test } from "vitest";
import { crosswAfter, expectEachOnce, separateSlots, start, until } from "./long-search.js";

const scratch = scratchFolder();
const crossw = (...args: (string | number)[]) => runCommand("crossw", args);
const savedCount = (path: string) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).count : 0);
const tiny = separateSlots(scratch, 2, 4);
const medium = separateSlots(scratch, 3, 44);
const endless = separateSlots(scratch, 8, 100);

describe("--checkpoint", () => {
  test("printed fills are neither missed nor repeated across a kill and a Ctrl-C", async () => {
    const args = [...medium.files, "--all", "--checkpoint", scratch("all.json")];
    let out = "";
    for (const signal of ["SIGKILL", "SIGINT"] as const) {
      const running = start(args);
      running.child.stdout?.once("data", () => running.child.kill(signal));
      await running.ended;
      out += running.out;
    }
    expectEachOnce(out + crossw(...args).out, medium.fills);
    expect(crossw(...args)).toMatchObject({ code: 0, out: "", err: expect.stringContaining("already finished") });
  });

  test("a file of fills is cut back to what the checkpoint knows of", async () => {
    const [checkpoint, output] = [scratch("file.json"), scratch("fills.txt")];
    const args = [...medium.files, "--all", "--checkpoint", checkpoint, "-o", output];
    const running = start([...args, "-j", 1]);
    await until(() => savedCount(checkpoint) > 0);
    running.child.kill("SIGKILL");
    await running.ended;
    appendFileSync(output, "AA#B");
    expect(crossw(...args).code).toBe(0);
    expectEachOnce(readFileSync(output, "utf8"), medium.fills);
  });

  test("a checkpoint of version 1 resumes", () => {
    const stored = scratch("v1.json", readFileSync(new URL("checkpoint-v1.json", import.meta.url)));
    // It has counted the three fills that start with AA, and holds the other nine.
    expect(crossw(...tiny.files, "--count", "--checkpoint", stored)).toMatchObject({
      out: "12\n",
      err: expect.stringContaining("with 3 found"),
    });
  });

  test("one from another search, a damaged one and any other file are refused and left alone", () => {
    const path = scratch("other.json");
    crossw(...tiny.files, "--count", "--checkpoint", path);
    const good = readFileSync(path, "utf8");
    const refusal = (content: string, ...args: string[]) => {
      const { code, err } = crossw(...args, "--count", "--checkpoint", scratch("other.json", content));
      expect([code, readFileSync(path, "utf8")]).toEqual([2, content]);
      return err;
    };
    expect(refusal(good, medium.files[0], tiny.files[1])).toMatch(/other\.json.*another grid/);
    expect(refusal(good, tiny.files[0], medium.files[1])).toMatch(/another word list/);
    expect(refusal(good, ...tiny.files, "--min-score", "2")).toMatch(/another set of options/);
    expect(refusal(good.slice(0, 90), ...tiny.files)).toMatch(/damaged/);
    expect(
      refusal(good.replace('"parts":[]', '"parts":[{"share":1,"decisions":[[99,"A",true]]}]'), ...tiny.files),
    ).toMatch(/damaged/);
    expect(refusal(good.replace('"version":2', '"version":3'), ...tiny.files)).toMatch(/version 3/);
    expect(refusal("my notes", ...tiny.files)).toMatch(/not a checkpoint/);
  });
});

describe("a checkpoint's files", () => {
  const text = (name: string) => readFileSync(scratch(name), "utf8");

  test("a second run is refused while the first lives, even suspended", async () => {
    const args = [...endless.files, "--count", "-j", 1, "--checkpoint", scratch("shared.json")];
    const first = start(args);
    await until(() => existsSync(scratch("shared.json")));
    first.child.kill("SIGSTOP");
    const second = crossw(...args);
    first.child.kill("SIGKILL");
    await first.ended;
    expect(second).toMatchObject({ code: 2, out: "", err: expect.stringContaining("another search is using") });
    expect(crossw(...args, "--timeout", 0.1).code).toBe(3);
  });

  test.each([1, 2])("version %i goes on in its own file of fills, moved or not, and in no other", (version) => {
    const args = [...tiny.files, "--all", "--checkpoint", scratch(`own-${version}.json`), "-o"];
    crossw(...args, scratch("first.txt"));
    const { format, identity, count, written, parts } = JSON.parse(text(`own-${version}.json`));
    if (version === 1) scratch("own-1.json", JSON.stringify({ format, version, identity, count, written, parts }));
    const [fills, notes] = [text("first.txt"), "keep me\n".repeat(100)];
    renameSync(scratch("first.txt"), scratch("moved.txt"));
    for (const name of ["other.txt", "first.txt"]) {
      expect(crossw(...args, scratch(name, notes))).toMatchObject({
        code: 2,
        err: expect.stringContaining("left alone"),
      });
      expect(text(name)).toBe(notes);
    }
    expect([crossw(...args, scratch("moved.txt")).code, text("moved.txt")]).toEqual([0, fills]);
  });

  test.skipIf(process.platform === "win32")("standard output that runs out of room is left whole", () => {
    const args = [...medium.files, "--all", "-j", "1", "--checkpoint", scratch("full.json")];
    const script = `ulimit -f 600; exec "$@" >> "${scratch("full.txt")}"`;
    const full = spawnSync("sh", ["-c", script, "sh", process.execPath, commandPath("crossw"), ...args]);
    expect([full.status, String(full.stderr)]).toEqual([2, expect.stringContaining("standard output")]);
    expectEachOnce(text("full.txt") + crossw(...args).out, medium.fills);
  });

  test("a rename that is refused for a moment is tried again", () => {
    const scanner = `const fs = require("node:fs"), { renameSync } = fs;
      let calls = 0;
      fs.renameSync = (...args) => {
        if (++calls % 3 > 0) throw Object.assign(new Error("held"), { code: "EPERM" });
        renameSync(...args);
      };`;
    const { status, stdout } = crosswAfter(scratch("scanner.cjs", scanner), [
      ...tiny.files,
      "--count",
      "--checkpoint",
      scratch("held.json"),
    ]);
    expect([status, stdout, savedCount(scratch("held.json"))]).toEqual([0, "12\n", 12]);
  });

  test("it outlives a change in the built-in lists", () => {
    // Version 1 knew only the base list, whose count for this grid is pinned here.
    const stored = scratch("old.json", readFileSync(new URL("checkpoint-v1-built-in.json", import.meta.url)));
    const args = [scratch("corner.txt", "S...\n....\n....\n....\n"), "small", "--count", "--checkpoint", stored];
    expect(crossw(...args, "--timeout", 0.001).code).toBe(3);
    expect(JSON.parse(text("old.json")).version).toBe(2);
    expect(crossw(...args)).toMatchObject({ code: 0, out: "11150\n" });
    expect(crossw(...args.with(1, "medium")).err).toMatch(/another word list/);
    rmSync(`${stored}.kept-words`);
    expect(crossw(...args).err).toMatch(/old\.json\.kept-words, is missing/);
  });
});
