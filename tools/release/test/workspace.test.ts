import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, normalize } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { derivedFields } from "../src/root-manifest.js";
import { members, ROOT, readManifest, SCOPE } from "../src/workspace.js";

/** A package imports only from layers below its own. The apps stand above them all. */
const LAYERS = [
  ["csp-core", "lexicon"],
  ["crossword"],
  ["crossword-fill", "grid-layout", "wordsearch", "kakuro"],
  ["puzzle"],
  ["print", "play", "dictionaries"],
  ["book"],
  ["cli-kit"],
  ["spread"],
];
/** Only re-exports, which keep a released import path working. */
const RELEASED_PATH = normalize("packages/cli-kit/src/spread.ts");
const layerOf = (name) => {
  const layer = LAYERS.findIndex((names) => names.includes(name.slice(SCOPE.length)));
  return layer < 0 ? LAYERS.length : layer;
};
const packageOf = (specifier) => specifier.match(/^(@[^/]+\/)?[^/]+/)[0];

function importsOf(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join(folder, name))
    .flatMap((file) =>
      ts
        .preProcessFile(readFileSync(join(ROOT, file), "utf8"), true, true)
        .importedFiles.map(({ fileName }) => ({ file, specifier: fileName })),
    );
}

test("the root manifest is what `npm run sync` makes of the workspace", () => {
  const root = readManifest(".");
  for (const [field, value] of Object.entries(derivedFields())) expect(root[field], field).toEqual(value);
});

describe.each(members())("$folder", ({ folder, manifest }) => {
  const imports = importsOf(`${folder}/src`);
  const isApp = folder.startsWith("apps/");

  test("imports point down, to declared dependencies", () => {
    const wrong = imports.filter(({ file, specifier }) => {
      if (specifier.startsWith(".")) return !join(dirname(file), specifier).startsWith(normalize(`${folder}/`));
      if (isBuiltin(specifier)) return false;
      const name = packageOf(specifier);
      if (!(name in { ...manifest.dependencies })) return true;
      return name.startsWith(SCOPE) && file !== RELEASED_PATH && layerOf(name) >= layerOf(manifest.name);
    });
    expect(wrong).toEqual([]);
  });

  // Node's globals are caught by tsconfig.portable.json.
  test.runIf(layerOf(manifest.name) < layerOf(`${SCOPE}cli-kit`))("only a node.ts imports from Node", () => {
    expect(imports.filter(({ file, specifier }) => isBuiltin(specifier) && !file.endsWith("node.ts"))).toEqual([]);
  });

  test.runIf(!isApp)("it is fit to publish", () => {
    const built = Object.entries(manifest.exports).map(([key, source]) => [
      key,
      source.replace("src", "dist").replace(/\.ts$/, ".js"),
    ]);
    expect(manifest.publishConfig.exports).toEqual(Object.fromEntries(built));
    expect(manifest).toMatchObject({ license: "MIT", description: expect.any(String), scripts: { prepack: "tsc" } });
    expect(manifest.files).toContain("dist");
    expect(existsSync(join(ROOT, folder, "README.md"))).toBe(true);
  });
});

test("every changeset names packages of the workspace", () => {
  const names = members().map(({ manifest }) => manifest.name);
  const malformed = readdirSync(join(ROOT, ".changeset"))
    .filter((file) => file.endsWith(".md"))
    .filter((file) => {
      const head = readFileSync(join(ROOT, ".changeset", file), "utf8").match(/^---\n((?:".+": \w+\n)+)---\n\n\S/);
      return !head || [...head[1].matchAll(/"(.+)"/g)].some(([, name]) => !names.includes(name));
    });
  expect(malformed).toEqual([]);
});
