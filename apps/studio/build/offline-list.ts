import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Writes the list that web/offline.ts reads: every file of the site and of its data, and a version of them all. */
export function offlineList(fileName: string, dataFolder: URL): Plugin {
  return {
    name: "offline-list",
    enforce: "post",
    generateBundle(_, bundle): void {
      const [site, data] = [[...Object.keys(bundle), "icon.svg"].sort(), readdirSync(dataFolder).sort()];
      // The site's own files have their hashes in their names.
      const hash = createHash("sha256").update(site.join());
      for (const file of data) hash.update(readFileSync(new URL(file, dataFolder)));
      const files = [...site, ...data.map((file) => `data/${file}`)];
      this.emitFile({ type: "asset", fileName, source: JSON.stringify({ version: hash.digest("hex"), files }) });
    },
  };
}
