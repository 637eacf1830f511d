// --words, which takes several lists and folders of them.
import { readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { InputError } from "@gridwright/lexicon";
import { explained } from "../system-error.js";

export const LIST_EXTENSIONS: readonly string[] = ["txt", "csv", "tsv", "xlsx", "dict"];

/** The lists that some paths name. A folder stands for those in it, with "week 2" before "week 10". */
export function listPaths(paths: readonly string[]): string[] {
  return pathsOf(paths, LIST_EXTENSIONS);
}

/** The same, for files of any kinds. */
export function pathsOf(paths: readonly string[], extensions: readonly string[]): string[] {
  // Hidden files, and the "~$" files that Excel keeps beside an open sheet, are not the user's work.
  const wanted = new RegExp(`^[^.~].*\\.(${extensions.join("|")})$`, "i");
  return paths.flatMap((path) =>
    explained("read", path, () => {
      if (path === "-" || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
      const names = readdirSync(path).filter((name) => wanted.test(name));
      if (names.length === 0)
        throw new InputError(`the folder has no file that ends in .${[...new Set(extensions)].join(", .")}`, {
          file: path,
        });
      return names.sort(new Intl.Collator("en", { numeric: true }).compare).map((name) => join(path, name));
    }),
  );
}

/** The title of a list among several that has no title row: "farm_animals.txt" gives "Farm animals". */
export function titleOfList(path: string): string | undefined {
  const name = parse(path)
    .name.replace(/[-_\s]+/g, " ")
    .trim();
  return name.replace(/^./u, (first) => first.toUpperCase()) || undefined;
}
