import {
  addCommonOptions,
  addSubcommand,
  type Command,
  type CommonOptions,
  EXIT,
  type ExitCode,
  integer,
  jsonLine,
  keepInputs,
  type ListFlags,
  note,
  setAction,
  withOutput,
} from "@gridwright/cli-kit";
import { matchWords } from "@gridwright/crossword-fill";
import { foldAccents, printable } from "@gridwright/lexicon";
import { addMinScoreOption, addWordsArgument, loadWords } from "./word-lists.js";

interface MatchFlags extends CommonOptions, ListFlags {
  readonly minScore: number;
}

export function addMatchCommand(program: Command): void {
  const command = addSubcommand(program, {
    name: "match",
    description: "List the words that fit a pattern, best first, as WORD;SCORE.",
    examples: [
      ["crossw match c?o??word", "? or . is any one letter"],
      ["crossw match '*ology' words.txt", "* is any run of letters"],
      ["crossw match '[aeiou]?[^s]' -n 20", "the best 20, with one of some letters and none of others"],
    ],
  }).argument("<PATTERN>", "letters and wildcards");
  addMinScoreOption(addWordsArgument(command)).option("-n, --number <N>", "list only the best N", integer(1));
  setAction(addCommonOptions(command, { output: ["txt", "dict"], json: true, foldAccents: true }), run);
}

async function run([pattern, sources]: [string, string[]], flags: MatchFlags): Promise<ExitCode> {
  const words = await loadWords(sources, flags);
  const found = matchWords(flags.foldAccents ? foldAccents(pattern) : pattern, words, { lang: flags.lang })
    .filter(({ score }) => score >= flags.minScore)
    .slice(0, flags.number);
  keepInputs(flags.output?.path);
  withOutput(flags.output?.path, (sink) => {
    if (flags.json) sink(jsonLine({ pattern, words: found }));
    else for (const { word, score } of found) sink(`${printable(word)};${score}\n`);
  });
  if (found.length === 0) note(`No word fits ${pattern}`);
  return found.length > 0 ? EXIT.done : EXIT.unsolved;
}
