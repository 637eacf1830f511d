import { readdirSync, readFileSync } from "node:fs";

export interface Line {
  /** From the package's folder, such as "bank/a.txt". */
  file: string;
  /** From 1. */
  number: number;
  text: string;
}

/** The lines of every text file in a folder of this package, without blank ones and those that start with #. */
export function readFolder(folder: string): Line[] {
  const url = new URL(`../${folder}/`, import.meta.url);
  return readdirSync(url)
    .filter((name) => name.endsWith(".txt"))
    .sort()
    .flatMap((name) =>
      readFileSync(new URL(name, url), "utf8")
        .split("\n")
        .map((text, index) => ({ file: `${folder}/${name}`, number: index + 1, text: text.trim() })),
    )
    .filter(({ text }) => text !== "" && !text.startsWith("#"));
}
