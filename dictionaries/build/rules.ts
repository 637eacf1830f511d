// Reads the project's own word rules from the folder beside this file. A line that starts with # is a comment.
import { readFileSync } from "node:fs";
import type { PartOfSpeech } from "./wordnet.js";

function ruleLines(name: string): string[] {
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
  /** Set when the clue rewords the main WordNet sense in this part of speech, so inflections get it too. */
  pos?: PartOfSpeech;
  /** The score of an answer that the sources lack or underrate. */
  score?: number;
}

/**
 * The project's own clues. A line is `answer: clue` or `answer/n: clue`.
 * A line `@ 50` scores the lines below it, and a bare `@` ends that.
 */
export function readOwnEntries(): OwnEntry[] {
  const entries: OwnEntry[] = [];
  for (const file of ["function-words", "senses", "frequent", "answers"]) {
    let score: number | undefined;
    for (const line of ruleLines(file)) {
      if (line.startsWith("@")) score = Number(line.slice(1)) || undefined;
      else entries.push({ ...parseOwnEntry(line, file), score });
    }
  }
  return entries;
}

function parseOwnEntry(line: string, file: string): OwnEntry {
  const [, text, pos, clue] = /^([a-z' -]+)(?:\/([nvar]))?: (.+)$/.exec(line) ?? [];
  if (!clue) throw new Error(`rules/${file}.txt: "${line}" is not of the form "answer: clue"`);
  if (clue.toLowerCase().includes(text.replace(/[^a-z]/g, ""))) {
    throw new Error(`rules/${file}.txt: the clue for "${text}" holds its answer`);
  }
  return { text, clue, pos: pos as PartOfSpeech | undefined };
}
