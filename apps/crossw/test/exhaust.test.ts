import { readdirSync, readFileSync, statSync } from "node:fs";
import { runCommand, scratchFolder } from "@gridwright/testkit";
import { describe, expect, test } from "vitest";
import { expectEachOnce, fillsIn, separateSlots, start, until } from "./long-search.js";

const scratch = scratchFolder();
const crossw = (...args: (string | number)[]) => runCommand("crossw", args);
const tiny = separateSlots(scratch, 2, 4);
const medium = separateSlots(scratch, 3, 44);
const endless = separateSlots(scratch, 8, 100);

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

  test.each([[[]], [["--checkpoint", scratch("none.json")]]])("no fill leaves the old file %j", (flags) => {
    const path = scratch("old.txt", "old");
    expect(crossw(...separateSlots(scratch, 3, 2).files, "--all", "-o", path, ...flags).code).toBe(1);
    expect(readFileSync(path, "utf8")).toBe("old");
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
