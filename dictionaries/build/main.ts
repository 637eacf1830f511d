// Builds the data folder from the bank, the topics and the pinned source packages. The same inputs give the same bytes.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { encodeClues } from "../src/clue-file.js";
import * as files from "../src/files.js";
import { encodeWords } from "../src/plain-words.js";
import { encodeTopics } from "../src/topics.js";
import { parseBank } from "./bank.js";
import { computeBase } from "./base.js";
import { readDialects } from "./british.js";
import { readCorpus } from "./corpus.js";
import { gatherClues, withoutDefinitions } from "./gather-clues.js";
import { Lint } from "./lint.js";
import { americanList, britishList, cluedList, toList, withBritishTwins } from "./lists.js";
import { notices } from "./notices.js";
import { everydayWords, familiarWords, rudeWords } from "./pools.js";
import { parseTopics } from "./read-topics.js";
import { readFolder } from "./text-folder.js";

const corpus = readCorpus();
const dialects = readDialects();
const lint = new Lint((text) => corpus.judge.taste(text) === "banned");
const bank = withBritishTwins(parseBank(readFolder("bank"), lint), dialects);
const topics = parseTopics(readFolder("topics"), lint);
if (lint.faults.length > 0) {
  console.error(lint.faults.join("\n"));
  process.exit(1);
}

const base = computeBase(corpus);
const all = americanList(base, bank);
const clues = gatherClues(base, bank, topics, corpus.wordnet);

const folder = new URL("../data/", import.meta.url);
const save = (file: string, content: string | Uint8Array): void => writeFileSync(new URL(file, folder), content);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);

for (const name of files.DICTIONARY_NAMES) {
  save(files.dictionaryFile(name), all.filter({ minScore: files.LEAST_SCORES[name] }).toBytes());
}
save(files.BASE_WORDS_FILE, toList(Array.from(base, ([answer, { score }]) => [answer, score])).toBytes());
save(files.BRITISH_WORDS_FILE, britishList(base, bank, dialects).toBytes());
save(files.CLUED_WORDS_FILE, cluedList(bank).toBytes());
save(files.EVERYDAY_WORDS_FILE, toList(everydayWords(bank, corpus, dialects)).toBytes());
save(files.CLUES_FILE, encodeClues(clues, dialects.toBritish));
save(files.BANK_CLUES_FILE, encodeClues(withoutDefinitions(clues), dialects.toBritish));
save(files.TOPICS_FILE, encodeTopics(topics));
save(files.FAMILIAR_WORDS_FILE, encodeWords(familiarWords(bank, corpus)));
save(files.RUDE_WORDS_FILE, encodeWords(rudeWords(corpus)));
save("NOTICES.txt", notices());
