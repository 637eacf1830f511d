// Bundles every command, worker and library into dist/js. Other people's packages stay dependencies.
import { chmodSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { builtName, libraries, members, ROOT, readManifest } from "./workspace.js";

const root = readManifest(".");
const outdir = join(ROOT, "dist/js");
const entryPoints: Record<string, string> = {};
const commands: string[] = [];

for (const library of libraries()) entryPoints[builtName(library)] = library.source;
for (const { folder, manifest } of members()) {
  const shipped = manifest.gridwright ?? {};
  commands.push(...Object.keys(shipped.commands ?? {}));
  for (const [name, source] of Object.entries({ ...shipped.commands, ...shipped.workers })) {
    entryPoints[name] = `${folder}/${source}`;
  }
  for (const asset of shipped.assets ?? []) {
    rmSync(join(ROOT, "dist", asset), { recursive: true, force: true });
    cpSync(join(ROOT, folder, asset), join(ROOT, "dist", asset), { recursive: true });
  }
}

rmSync(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: ROOT,
  entryPoints,
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(root.dependencies ?? {}),
  define: { GRIDWRIGHT_VERSION: JSON.stringify(root.version) },
  logLevel: "warning",
});
for (const name of commands) chmodSync(join(outdir, `${name}.js`), 0o755);
