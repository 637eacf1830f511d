import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { scratchFolder } from "@gridwright/testkit";
import { buildSync } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { libraries, readManifest } from "../src/workspace.js";
import { IN_BROWSER, IN_NODE, install, shell, typeErrors } from "./install.js";

const scratch = scratchFolder();
const home = scratch(".");
beforeAll(() => install(home));

const all = libraries().map(({ subpath }) => subpath);
const portable = all.filter((subpath) => !/^cli-kit|^spread|\/node$/.test(subpath));
const importing = (subpaths) =>
  subpaths.map((subpath, i) => `export * as m${i} from "gridwright/${subpath}";\n`).join("");

test.each(Object.keys(readManifest(".").bin))("%s has the package's version", (command) => {
  expect(shell(home, `${command} --version`)).toMatchObject({ code: 0, out: `${readManifest(".").version}\n` });
});

test("threads, checkpoints, word data and fonts work outside the checkout", () => {
  scratch("square.txt", "....\n".repeat(4));
  const alone = shell(home, "crossw square.txt small --min-score 48 --count -j 1");
  const spread = shell(home, "crossw square.txt small --min-score 48 --all --json -j 2 --checkpoint saved.json");
  expect(Number(alone.out)).toBeGreaterThan(20_000);
  expect(spread.out.split("\n").length - 1).toBe(Number(alone.out));

  expect(shell(home, "gridworld 1 10 20 1 -o sheet.pdf").code).toBe(0);
  expect(readFileSync(scratch("sheet.pdf"), "latin1")).toMatch(/^%PDF.*SourceSans/s);
});

test("every library loads in Node, with its types", () => {
  scratch("all.js", importing(all));
  expect(shell(home, "node all.js")).toMatchObject({ code: 0, err: "" });
  expect(typeErrors([scratch("all.ts", importing(all))], IN_NODE)).toEqual([]);
});

test("the portable libraries have types without Node's, and run from a browser bundle", () => {
  const source = `${importing(portable)}
    import { formatGrid, parseGrid } from "gridwright/crossword";
    import { fill } from "gridwright/crossword-fill";
    import { layOut } from "gridwright/grid-layout";
    import { combinations } from "gridwright/kakuro";
    import { WordList } from "gridwright/lexicon";
    import { findWords } from "gridwright/wordsearch";

    const filled = fill(parseGrid("AT\\n.."), WordList.from(["at", "no", "an", "to"]));
    export const results = [
      filled.status === "filled" && formatGrid(filled.crossword),
      layOut(["otter", "trout"]).crossings,
      findWords([[..."XCAT"]], ["CAT"]).leftover,
      combinations({ sum: 3, length: 2 }).sets,
    ];`;
  const entry = scratch("page.ts", source);
  expect(typeErrors([entry], IN_BROWSER)).toEqual([]);

  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    platform: "browser",
    globalName: "page",
    write: false,
    logLevel: "silent",
  });
  const browser = createContext({ TextEncoder, TextDecoder, performance, atob });
  expect(JSON.parse(runInContext(`${outputFiles[0].text}; JSON.stringify(page.results)`, browser))).toEqual([
    "AT\nNO\n",
    1,
    "X",
    [[1, 2]],
  ]);
});
