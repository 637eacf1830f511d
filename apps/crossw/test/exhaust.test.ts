import { appendFileSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { runCommand, scratchFolder } from "@gridwright/testkit";
import { describe, expect, test } from "vitest";
import { separateSlots, start, until } from "./long-search.js";

const scratch = scratchFolder();
const crossw = (...args: (string | number)[]) => runCommand("crossw", args);
const fillsIn = (text: string) => text.split("\n").filter(Boolean);
const savedCount = (path: string) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).count : 0);
const tiny = separateSlots(scratch, 2, 4);
const medium = separateSlots(scratch, 3, 44);
const endless = separateSlots(scratch, 8, 100);

function expectEachOnce(text: string, fills: number) {
  const found = fillsIn(text);
  expect([found.length, new Set(found).size]).toEqual([fills, fills]);
}

describe("--count and --all", () => {
  test.each([1, 3])("on %i threads", (jobs) => {
    const large = separateSlots(scratch, 3, 100);
    expect(crossw(...large.files, "--count", "-j", jobs)).toEqual({ code: 0, out: `${large.fills}\n`, err: "" });
    expectEachOnce(crossw(...medium.files, "--all", "-j", jobs).out, medium.fills);
  });

  test("JSON", () => {
    expect(JSON.parse(crossw(...tiny.files, "--count", "--json").out)).toEqual({ status: "filled", count: 12 });
    const lines = fillsIn(crossw(...tiny.files, "--all", "--json").out).map((line) => JSON.parse(line));
    expect(lines).toHaveLength(12);
    expect(lines[0]).toMatchObject({ status: "filled", entries: [{ number: 1, score: 50 }, { number: 2 }] });
  });

  test("a .json file gets the lines of --json", () => {
    for (const mode of ["--all", "--count"]) {
      expect(crossw(...tiny.files, mode, "-j", 1, "-o", scratch("out.json")).code).toBe(0);
      expect(readFileSync(scratch("out.json"), "utf8")).toBe(crossw(...tiny.files, mode, "-j", 1, "--json").out);
    }
  });

  test.each(["SIGTERM", "SIGHUP"] as const)("%s leaves the old file, and no temporary one", async (signal) => {
    const path = scratch("kept.txt", "old");
    const temporary = () => readdirSync(scratch(".")).filter((name) => name.startsWith(".kept"));
    const { child, ended } = start([...endless.files, "--all", "-j", 1, "-o", path]);
    await until(() => temporary().some((name) => statSync(scratch(name)).size > 0));
    child.kill(signal);
    await ended;
    expect([child.signalCode, temporary(), readFileSync(path, "utf8")]).toEqual([signal, [], "old"]);
  });

  test("no fill is exit 1, and an unfinished count is exit 3", () => {
    expect(crossw(...separateSlots(scratch, 3, 2).files, "--count")).toMatchObject({ code: 1, out: "0\n" });
    expect(crossw(...endless.files, "--count", "--timeout", 0.3)).toMatchObject({
      code: 3,
      err: expect.stringContaining("may be more"),
    });
  });

  test.each([[[]], [["--checkpoint", scratch("pipe.json")]]])("a closed pipe ends it quietly %j", async (flags) => {
    const running = start([...endless.files, "--all", ...flags]);
    await until(() => running.out);
    running.child.stdout?.destroy();
    expect([await running.ended, running.err]).toEqual([0, ""]);
  });

  test("flags that make no sense are refused", () => {
    for (const flags of [
      ["--all", "--count"],
      ["--checkpoint", scratch("x")],
      ["--all", "-o", scratch("x.pdf")],
      ["--count", "--skip-mirrors"],
    ]) {
      expect(crossw(...tiny.files, ...flags)).toMatchObject({ code: 2, out: "" });
    }
  });
});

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
    expect(refusal(good.replace('"version":1', '"version":2'), ...tiny.files)).toMatch(/version 2/);
    expect(refusal("my notes", ...tiny.files)).toMatch(/not a checkpoint/);
  });
});
