// Runs the manual's examples against the installed package: every ```ts block, and every line of a ```sh block that
// calls one of the commands. A line that should not exit with 0 ends with "# exit N".
// Output that an example shows is compared: the lines below "$ command" in a ```console block, and a comment after
// console.log. Spaces and the kind of quotes do not count, and "..." stands for anything.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@gridwright/testkit";
import { transformSync } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { members, ROOT, readManifest } from "../src/workspace.js";
import { IN_NODE, install, shell, typeErrors } from "./install.js";

const scratch = scratchFolder();
const home = scratch(".");
beforeAll(() => install(home));

const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => `docs/${name}`),
  ...members().map(({ folder }) => `${folder}/README.md`),
]
  .filter((page) => page.endsWith(".md") && existsSync(join(ROOT, page)))
  .map((page) => ({ page, text: readFileSync(join(ROOT, page), "utf8") }));

const blocks = (language) =>
  pages.flatMap(({ page, text }) =>
    Array.from(text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms")), ([, code]) => ({ page, code })),
  );

// The studio serves until it is stopped, and has tests of its own.
const commands = Object.keys(readManifest(".").bin).filter((command) => command !== "gridwright-studio");
const lines = blocks("sh").flatMap(({ page, code }) =>
  code
    .replaceAll("\\\n", "")
    .split("\n")
    .filter((line) => line.split("|").some((stage) => commands.includes(stage.trim().split(" ")[0])))
    .map((line) => [page, line]),
);
const programs = blocks("ts").map(({ page, code }) => [page, code]);
const transcripts = blocks("console").flatMap(({ page, code }) =>
  Array.from(code.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm), ([, line, shown]) => [page, line, shown]),
);

const squeezed = (text) => text.replace(/\s/g, "").replaceAll("'", '"');
const patternOf = (shown) =>
  squeezed(shown)
    .split(/,?\.\.\.,?/)
    .map((piece) => piece.replace(/\W/g, "\\$&"))
    .join(".*");

test.each(transcripts)("%s: %s prints what is shown", (_, line, shown) => {
  expect(squeezed(shell(home, line).out)).toMatch(new RegExp(`^${patternOf(shown)}$`));
});

test.each(lines)("%s: %s", (_, line) => {
  const { code, err } = shell(home, line);
  expect(code, err).toBe(Number(line.match(/# exit (\d)/)?.[1] ?? 0));
});

test.each(programs)("%s: its program runs", (_, source) => {
  scratch("example.js", transformSync(source, { loader: "ts" }).code);
  const { code, out, err } = shell(home, "node example.js");
  expect(code, err).toBe(0);
  expect(out).not.toBe("");
  const shown = Array.from(source.matchAll(/console\.log\(.*; \/\/ (.*)/g), ([, comment]) => patternOf(comment));
  expect(squeezed(out)).toMatch(new RegExp(shown.join(".*")));
});

test("the programs are well typed", () => {
  const files = programs.map(([page, source], i) => scratch(`${page.replaceAll("/", "-")}-${i}.ts`, source));
  expect(typeErrors(files, IN_NODE)).toEqual([]);
});

test("links between pages lead somewhere", () => {
  const broken = pages.flatMap(({ page, text }) =>
    Array.from(text.replace(/^```.*?^```|`.*?`/gms, "").matchAll(/(?:\]\(|src=")(?!https?:|#)([^)#"]+)/g))
      .filter(([, target]) => !existsSync(join(ROOT, dirname(page), target)))
      .map(([, target]) => `${page}: ${target}`),
  );
  expect(broken).toEqual([]);
});
