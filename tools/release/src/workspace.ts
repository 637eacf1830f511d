import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SCOPE = "@gridwright/";

export interface Manifest {
  name: string;
  version: string;
  exports?: Record<string, string>;
  dependencies?: Record<string, string>;
  /** What the root package ships from this one: entry points by built name, and folders to copy into `dist`. */
  gridwright?: { commands?: Record<string, string>; workers?: Record<string, string>; assets?: string[] };
}

export interface Member {
  /** Relative to the root, with forward slashes. */
  folder: string;
  manifest: Manifest;
}

export interface Library {
  /** What follows `gridwright/` or `@gridwright/` in an import. */
  subpath: string;
  source: string;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
}

/** The workspace packages that ship in the root package. */
export function members(): Member[] {
  const inside = (parent: string): string[] => readdirSync(join(ROOT, parent)).map((name) => `${parent}/${name}`);
  return [...inside("packages"), "dictionaries", ...inside("apps")]
    .filter((folder) => existsSync(join(ROOT, folder, "package.json")))
    .map((folder) => ({ folder, manifest: readManifest(folder) }));
}

/** Every importable entry point of the workspace. */
export function libraries(): Library[] {
  return members()
    .flatMap(({ folder, manifest }) =>
      Object.entries(manifest.exports ?? {}).map(([key, source]) => ({
        subpath: manifest.name.slice(SCOPE.length) + key.slice(1),
        source: folder + source.slice(1),
      })),
    )
    .filter(({ source }) => existsSync(join(ROOT, source)));
}

/** A library's name in `dist/js`. That folder is flat, so `../data` means the same from every file in it. */
export function builtName(library: Library): string {
  return `lib-${library.subpath.replaceAll("/", "-")}`;
}

/** Where the declarations of a library are written. */
export function declarationPath(library: Library): string {
  return `dist/types/${library.source.replace(/\.ts$/, ".d.ts")}`;
}
