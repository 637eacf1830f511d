// --words, which takes several lists and folders of them.
import { readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { InputError } from "@gridwright/lexicon";
import { explained } from "../system-error.js";

/** Hidden files and the "~$" files that Excel keeps beside an open sheet are not lists. */
const LIST_NAME = /^[^.~].*\.(txt|csv|tsv|xlsx|dict)$/i;

/** The lists that some paths name. A folder stands for those in it, with "week 2" before "week 10". */
export function listPaths(paths: readonly string[]): string[] {
  return paths.flatMap((path) =>
    explained("read", path, () => {
      if (path === "-" || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
      const names = readdirSync(path).filter((name) => LIST_NAME.test(name));
      if (names.length === 0) throw new InputError("the folder has no .txt, .csv, .tsv or .xlsx list", { file: path });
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
