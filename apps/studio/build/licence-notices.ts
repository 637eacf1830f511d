// Vite's own licence report leaves out what only workers use, which is most of what the site bundles.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version}${license ? ` (${license})` : ""}`, ...texts].join("\n\n");
}

/** `collect` notes the packages in one bundle. `write` puts the notices of them all in one file. */
export function licenceNotices(fileName: string): Record<"collect" | "write", () => Plugin> {
  const folders = new Set<string>();
  return {
    collect: () => ({
      name: "collect-licences",
      buildEnd(): void {
        for (const id of this.getModuleIds()) {
          const folder = PACKAGE_FOLDER.exec(id)?.[0];
          if (folder !== undefined) folders.add(folder);
        }
      },
    }),
    write: () => ({
      name: "write-licences",
      generateBundle(): void {
        const notices = [...new Set([...folders].map(noticeOf))].sort();
        const heading = "The studio includes these packages. The word lists' notices are in data/NOTICES.txt.";
        this.emitFile({ type: "asset", fileName, source: `${[heading, ...notices].join("\n\n----\n\n")}\n` });
      },
    }),
  };
}
