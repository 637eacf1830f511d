import * as kit from "@gridwright/cli-kit";
import { printable, someOf } from "@gridwright/lexicon";
import { fromWordSearch } from "@gridwright/puzzle";
import { type Generated, generateWordSearches, scanGrid, type WordSearch } from "@gridwright/wordsearch";
import { MOST_NAMED, writeAnswers } from "./answers.js";
import { addGenOptions, engineOptions, type GenFlags, readLists } from "./gen-options.js";
import { pageFit } from "./large-print.js";
import { displayOf, type Stage, watching } from "./watch/stage.js";
import { watchGenerate } from "./watch/watch-generate.js";

export function addGenCommand(program: kit.Command): kit.Command {
  const command = kit.addSubcommand(program, {
    name: "gen",
    description: "Makes a word search in which each word can be found exactly once",
    examples: [
      ['crustword gen OTTER HERON "WATER VOLE"', "three words, in a grid of a comfortable size"],
      ["crustword gen --topic birds -o birds.pdf", "twenty words on a built-in topic"],
      ["crustword gen --words list.txt --size tight", "the smallest square that the search can find"],
      ['crustword gen --words list.txt --message "Well done"', "the unused letters spell a message"],
      ["crustword gen --words vocabulary.csv --clues --lang es -o sheet.pdf", "a Spanish page that lists translations"],
      ["crustword gen --words list.txt --level easy --mask star -n 30 -o class.pdf", "a different page for each pupil"],
    ],
  });
  addGenOptions(command);
  return kit.setAction(command, ([typed]: [string[]], flags: GenFlags) => generate(typed, flags));
}

async function generate(typed: readonly string[], flags: GenFlags): Promise<kit.ExitCode> {
  const seed = kit.chooseSeed(flags.seed);
  const lists = await readLists(typed, flags, seed);
  const fit = await pageFit(flags, { ...(await engineOptions(flags)), seed });
  const { number: count = 1 } = flags;
  const remarks = new Set<string>();
  const outcomes = new Set<Generated["outcome"]>();

  function* puzzles({ budget }: kit.Session, stage?: Stage): Generator<kit.Made> {
    for (const list of lists) {
      const { title } = list;
      const { words, options } = fit(list);
      const onEvent = stage && watchGenerate(stage, words.length);
      for (const result of generateWordSearches(words, count, { ...options, budget, onEvent })) {
        // A puzzle that was cut short is worth having only when there is no other.
        if (result.outcome === "out-of-budget" && outcomes.size > 0) return;
        outcomes.add(result.outcome);
        const whose = lists.length > 1 && title ? `${title}: ` : "";
        for (const remark of [...result.notes, ...describeFailure(result, flags)]) remarks.add(whose + remark);
        if (result.puzzle !== undefined) yield presented(result.puzzle, title, flags);
      }
      if (budget.exhausted) return;
    }
  }
  const job = { ...displayOf(flags, "Hiding words"), wanted: count * lists.length, textFileEach: true };
  const made = await kit.makePuzzles(flags, job, (session) =>
    // Until the animation ends, it has the screen.
    watching(flags, session, (stage) => (stage ? [...puzzles(session, stage)] : puzzles(session))),
  );

  for (const remark of remarks) kit.note(remark);
  if (made === 0 && !outcomes.has("impossible")) return kit.EXIT.outOfTime;
  return outcomes.size === 1 && outcomes.has("done") ? kit.EXIT.done : kit.EXIT.unsolved;
}

function describeFailure({ status, puzzle, unplaced, reason }: Generated, flags: GenFlags): string[] {
  if (status === "placed") return [];
  if (status === "interrupted") return puzzle === undefined ? [] : [`Not placed: ${someOf(unplaced, MOST_NAMED)}`];
  const what = puzzle === undefined ? "No puzzle was made" : `Not placed: ${someOf(unplaced, MOST_NAMED)}`;
  const isFixed = typeof flags.size === "object" || flags.mask !== undefined;
  const advice = isFixed ? " Try another --size, or --size tight." : "";
  return [what, `${status === "impossible" ? "The words cannot fit" : "The reason"}: ${reason}.${advice}`];
}

function presented(
  search: WordSearch,
  title: string | undefined,
  { message, solution, clues, lang }: GenFlags,
): kit.Made {
  return {
    puzzle: fromWordSearch({ ...search, message, listing: clues ? "clues" : undefined }, { title }),
    json: () => search,
    key: solution ? () => solutionText(search, lang) : undefined,
    text: (index, isForScreen) => (index > 0 ? "\n" : "") + puzzleText(search, isForScreen),
  };
}

/** The puzzle with its columns in line. Without clues, it is a file to solve. */
function puzzleText({ grid, words }: WordSearch, isForScreen: boolean): string {
  const listed = words.filter((word) => !word.secret);
  const list = listed.some(({ clue }) => clue)
    ? listed.map(({ word, clue }, index) => `${index + 1}. ${printable(clue ?? word)}`).join("\n")
    : listed.map(({ word }) => word).join(" ");
  return `${kit.renderGrid(grid, isForScreen ? {} : { colour: false })}\n${list}\n`;
}

function solutionText({ grid, words: hidden }: WordSearch, lang: string | undefined): string {
  const words = hidden.map(({ word }) => word);
  const parts = ["\n"];
  writeAnswers(
    { grid, words, matches: scanGrid(grid, words, { lang }), reported: [...words.keys()] },
    (text) => parts.push(String(text)),
    true,
  );
  return parts.join("");
}
