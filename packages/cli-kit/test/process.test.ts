// The behaviour that only a real process shows: exit codes, pipes and signals.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@gridwright/testkit";
import { build } from "esbuild";
import { beforeAll, describe, expect, it } from "vitest";

const scratch = scratchFolder();
const demo = scratch("demo.mjs");
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

beforeAll(async () => {
  symlinkSync(here("../node_modules"), scratch("node_modules"), "junction");
  const external = ["@gridwright/print", "@gridwright/print/*", "@gridwright/crossword/formats"];
  const define = { GRIDWRIGHT_VERSION: '"1.2.3"' };
  await build({
    entryPoints: [here("demo-command.ts")],
    outfile: demo,
    bundle: true,
    format: "esm",
    platform: "node",
    external,
    define,
  });
});

function run(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [demo, ...args], {
    encoding: "utf8",
    input: "hi",
    ...options,
  });
  return { code: status, out: stdout, err: stderr };
}

function start(args) {
  const child = spawn(process.execPath, [demo, ...args]);
  const seen = { out: "", err: "" };
  child.stdout.on("data", (data) => (seen.out = (seen.out + data).slice(-1000)));
  child.stderr.on("data", (data) => (seen.err += data));
  return { child, ended: once(child, "close").then(([code, signal]) => ({ code, signal, ...seen })) };
}

describe("usage", () => {
  it("prints help with examples when asked, or when arguments are missing", () => {
    expect(run(["--help"])).toMatchObject({
      code: 0,
      out: expect.stringContaining("Examples:\n  demo a.txt"),
      err: "",
    });
    expect(run([])).toMatchObject({ code: 2, out: expect.stringContaining("Usage: demo") });
    expect(run(["spin"]).out).toContain("Usage: demo spin");
    expect(run(["--version"])).toEqual({ code: 0, out: "1.2.3\n", err: "" });
  });

  it("reads standard input and -s=VALUE, and names the seed that it draws", () => {
    const { out, err } = run(["-", "--json", "-s=3x4"]);
    const { seed, ...rest } = JSON.parse(out);
    expect(rest).toEqual({ text: "hi", size: { width: 3, height: 4 } });
    expect(err).toContain(`--seed ${seed}`);
    expect(run(["-", "--json", "--seed", "0"])).toMatchObject({ out: expect.stringContaining('"seed":0'), err: "" });
  });

  it.each([
    [["-", "--jsn"], "unknown option '--jsn' (Did you mean --json?)"],
    [["-", "-n", "\x1b[0"], "'\ufffd[0' is invalid. Give a whole number of 1 or more."],
    [["missing.txt"], "missing.txt: cannot read it: there is no such file"],
    [["."], "it is a folder"],
    [["missing.txt", "-o", "nowhere/a.txt"], "the folder nowhere does not exist"],
  ])("refuses %j in one line", (args, message) => {
    const { code, out, err } = run(args);
    expect([code, out, err.split("\n").length]).toEqual([2, "", 2]);
    expect(err).toContain(message);
  });

  it("refuses a file past the limit without reading it", () => {
    truncateSync(scratch("huge.txt", ""), 257 * 2 ** 20);
    expect(run([scratch("huge.txt")])).toMatchObject({ code: 2, err: expect.stringContaining("256 MB") });
  });

  it("keeps a bug apart from a proof of no solution, and keeps earlier output", () => {
    const { code, out, err } = run(["crash"]);
    expect([code, out]).toEqual([70, "before\n"]);
    expect(err).toMatch(/^internal error: oops\n.*\n$/);
  });
});

describe("output", () => {
  it("passes a long input through, to a file or to a name for standard output", () => {
    const input = "é\n".repeat(200_000);
    expect(run(["-", "-o", scratch("copy.txt")], { input }).code).toBe(0);
    expect(readFileSync(scratch("copy.txt"), "utf8") === input).toBe(true);
    expect(run(["-", "-o", "/dev/stdout"]).out).toBe("hi");
  });

  it.runIf(existsSync("/dev/full"))("reports a full disk", () => {
    expect(run(["-", "-o", "/dev/full"])).toMatchObject({ code: 2, err: expect.stringContaining("the disk is full") });
    const full = openSync("/dev/full", "w");
    expect(run(["-"], { stdio: ["pipe", full, "pipe"] })).toMatchObject({
      code: 2,
      err: expect.stringContaining("standard output"),
    });
    closeSync(full);
  });

  it("stops an endless search quietly when its reader goes", async () => {
    const { child, ended } = start(["spin", "loud"]);
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 0, err: "searching\n" });
  });
});

describe("sessions", () => {
  it("stop at the timeout, and take options typed before the subcommand", () => {
    expect(run(["--json", "spin", "quiet", "--timeout", "0.2"])).toEqual({
      code: 3,
      out: '"timeout"\n',
      err: "searching\n",
    });
  });

  it.skipIf(process.platform === "win32").each(["quiet", "async"])(
    "print their result after Ctrl-C: %s",
    async (how) => {
      const { child, ended } = start(["spin", how]);
      await once(child.stderr, "data");
      child.kill("SIGINT");
      expect(await ended).toMatchObject({ code: 3, out: "stopped by Ctrl-C\n" });
    },
  );

  it.skipIf(process.platform === "win32")("give Ctrl-C its usual meaning back when they end", async () => {
    const { child, ended } = start(["wait"]);
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect((await ended).signal).toBe("SIGINT");
  });

  const hasScript = process.platform === "linux" && spawnSync("script", ["--version"]).status === 0;
  it.runIf(hasScript)("draw a bar on a terminal and erase it, in colour unless NO_COLOR is set", () => {
    const onTerminal = (args, NO_COLOR = "") =>
      execFileSync("script", ["-qc", `"${process.execPath}" "${demo}" ${args}`, "/dev/null"], {
        encoding: "utf8",
        env: { ...process.env, TERM: "xterm", NO_COLOR },
      });
    const shown = onTerminal("bar");
    expect(shown).toContain(`Working  ${"█".repeat(12)}${"░".repeat(12)} 50%`);
    expect(shown.split("\x1b[2K").at(-1)).toContain("\x1b[32mdone");
    expect(onTerminal("bar", "1")).not.toContain("\x1b[32m");
    expect(run(["bar"])).toEqual({ code: 0, out: "done\n", err: "" });
  });
});
