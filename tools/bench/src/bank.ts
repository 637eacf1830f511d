import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BANK_CLUES_FILE, CLUES_FILE, ClueBook } from "@gridwright/dictionaries";
import { DATA_FOLDER, loadBaseDictionary, loadCluedWords, loadClues, loadTopics } from "@gridwright/dictionaries/node";
import { type Suite, table } from "./harness.js";

/** The base scores an answer that a newspaper reader knows at least this. */
const KNOWN_SCORE = 42;

export const bank: Suite = {
  about: "the size of the answer bank, and the time to load its clues",
  run(): void {
    const row = table("Clue files, opened and asked for one clue", ["file", "ms", "MB compressed"]);
    for (const file of [BANK_CLUES_FILE, CLUES_FILE]) {
      const start = performance.now();
      const bytes = readFileSync(new URL(file, DATA_FOLDER));
      ClueBook.fromBytes(bytes).clue("oar");
      row(file, performance.now() - start, gzipSync(bytes).length / 1e6);
    }

    const [book, base] = [loadClues(), loadBaseDictionary("all")];
    const answers = Array.from(loadCluedWords(), ({ word }) => word);
    const count = table("The bank, with its British spellings", ["what", "count"]);
    count("clued answers", answers.length);
    count("new or raised", answers.filter((word) => (base.scoreOf(word) ?? 0) < KNOWN_SCORE).length);
    count("phrases", answers.filter((word) => book.phrase(word)?.includes(" ")).length);
    count("three clues or more", answers.filter((word) => book.suggestions(word).length >= 3).length);
    count("topics", loadTopics().length);
  },
};
