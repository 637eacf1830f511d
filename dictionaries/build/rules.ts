// Reads the project's own word rules from the folder beside this file. A line that starts with # is a comment.
import { readFileSync } from "node:fs";

export function ruleLines(name: string): string[] {
  const text = readFileSync(new URL(`rules/${name}.txt`, import.meta.url), "utf8");
  return text.split(/\r?\n/).filter((line) => line !== "" && !line.startsWith("#"));
}

/** Words separated by white space, where a hyphen stands for a space. */
export function ruleWords(name: string): Set<string> {
  return new Set(ruleLines(name).flatMap((line) => line.split(" ").map((word) => word.replaceAll("-", " "))));
}

/** Scores that override the computed ones, by answer. */
export function readRescored(): Map<string, number> {
  const scores = new Map<string, number>();
  for (const line of ruleLines("scores")) {
    const [score, ...words] = line.split(" ");
    for (const word of words) scores.set(word.toUpperCase(), Number(score));
  }
  return scores;
}

export interface OwnEntry {
  /** In lower case, with spaces. */
  text: string;
  clue: string;
  /** The score of an answer that the sources lack or underrate. */
  score?: number;
}

/** The project's own clues. A line is `answer: clue`; a line `@ 50` scores the lines below it, and `@` ends that. */
export function readOwnEntries(): OwnEntry[] {
  const entries: OwnEntry[] = [];
  for (const file of ["clues", "answers"]) {
    let score: number | undefined;
    for (const line of ruleLines(file)) {
      const colon = line.indexOf(": ");
      if (line.startsWith("@")) score = Number(line.slice(1)) || undefined;
      else if (colon < 0) throw new Error(`rules/${file}.txt: no clue in "${line}"`);
      else entries.push({ text: line.slice(0, colon), clue: line.slice(colon + 2), score });
    }
  }
  return entries;
}
