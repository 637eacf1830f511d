// The search for every fill, in the form that is spread over threads and machines.

import { fillJson, jsonLine } from "@gridwright/cli-kit";
import { type Crossword, formatGrid, slotsOf, toRows } from "@gridwright/crossword";
import { ExhaustiveSearch, type ExhaustOptions } from "@gridwright/crossword-fill";
import { runSlice } from "@gridwright/csp-core";
import { loadBaseDictionary } from "@gridwright/dictionaries/node";
import { WordList } from "@gridwright/lexicon";
import type { Job, JobSetup, Searcher } from "@gridwright/spread";
import type { Source } from "./word-lists.js";

export const EXHAUST_SCRIPT = new URL("./exhaust-thread.js", import.meta.url);

export interface ExhaustSettings {
  readonly grid: Crossword;
  /** The words that go with these settings already lack those that were excluded. */
  readonly options: Omit<ExhaustOptions, "exclude">;
  readonly output: "count" | "text" | "json";
}

function searcher(search: ExhaustiveSearch, words: WordList, output: ExhaustSettings["output"]): Searcher {
  return (slice, budget) => {
    let text = "";
    const print = (fill: Crossword): void => {
      text += output === "json" ? jsonLine(fillJson("filled", fill, words)) : `${formatGrid(fill)}\n`;
    };
    const result = runSlice(slice, (options) => search.run(options, output === "count" ? undefined : print), budget);
    return { ...result, text };
  };
}

/** Rebuilds the search in another thread. */
export function searcherFor({ settings, data }: JobSetup): Searcher {
  const { grid, options, output } = settings as ExhaustSettings;
  const words = WordList.fromBytes(data);
  return searcher(new ExhaustiveSearch(grid, words, options), words, output);
}

/** What the words of a search were made from. */
interface WordChoice {
  readonly lists: readonly Source[];
  readonly exclude: WordList;
}

export function exhaustJob(
  search: ExhaustiveSearch,
  words: WordList,
  settings: ExhaustSettings,
  choice: WordChoice,
): Job {
  const { grid, options, output } = settings;
  const given = Object.entries({ ...options, output }).filter(([, value]) => value !== undefined);
  const rules = {
    grid: [JSON.stringify(toRows(grid)), JSON.stringify(slotsOf(grid).map((slot) => slot.cells))],
    "set of options": given.map(([name, value]) => `${name}=${value}`).sort(),
  };
  return {
    script: EXHAUST_SCRIPT,
    search: searcher(search, words, output),
    prints: output !== "count",
    setup: () => ({ settings, data: words.toBytes() }),
    identity: () => ({ ...rules, "word list": contentOf(words) }),
    storePart: (part) => search.storePart(part),
    loadPart: (stored) => search.loadPart(stored),
    origin: {
      request: () => [
        JSON.stringify(rules),
        ...choice.lists.flatMap(({ list, builtIn }) => builtIn ?? contentOf(list)),
        "without",
        ...contentOf(choice.exclude),
      ],
      rebuild(kept: Uint8Array | undefined): Job {
        const earlier = kept === undefined ? firstReleaseWords(choice) : WordList.fromBytes(kept);
        return exhaustJob(new ExhaustiveSearch(grid, earlier, options), earlier, settings, choice);
      },
    },
  };
}

function firstReleaseWords({ lists, exclude }: WordChoice): WordList {
  return WordList.merge(lists.map(({ list, builtIn }) => (builtIn ? loadBaseDictionary(builtIn) : list))).filter({
    exclude,
  });
}

function contentOf(words: WordList): (string | Uint8Array)[] {
  const { alphabet, groups } = words.toData();
  return [
    alphabet.join(" "),
    ...groups.flatMap(({ length, letters, scores }) => [String(length), bytesOf(letters), bytesOf(scores)]),
  ];
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
