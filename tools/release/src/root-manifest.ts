import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtName, declarationPath, libraries, members, ROOT, SCOPE } from "./workspace.js";

function sorted<T>(entries: [string, T][]): Record<string, T> {
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The fields of the root package.json that follow from the workspace's own manifests. */
export function derivedFields(): Record<"version" | "bin" | "exports" | "dependencies", unknown> {
  const manifests = members().map((member) => member.manifest);
  const commands = manifests.flatMap((manifest) => Object.keys(manifest.gridwright?.commands ?? {}));
  const dependencies = manifests.flatMap((manifest) => Object.entries(manifest.dependencies ?? {}));
  return {
    // Changesets keeps every package at one version.
    version: manifests[0].version,
    bin: sorted(commands.map((name) => [name, `dist/js/${name}.js`])),
    exports: sorted(
      libraries().map((library) => [
        `./${library.subpath}`,
        { types: `./${declarationPath(library)}`, default: `./dist/js/${builtName(library)}.js` },
      ]),
    ),
    dependencies: sorted(dependencies.filter(([name]) => !name.startsWith(SCOPE))),
  };
}

/** Rewrites the root package.json with the derived fields. */
export function syncRootManifest(): void {
  const path = join(ROOT, "package.json");
  const manifest = { ...JSON.parse(readFileSync(path, "utf8")), ...derivedFields() };
  writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`);
}
