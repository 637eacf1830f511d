import * as kit from "@gridwright/cli-kit";
import { matchWords } from "@gridwright/crossword-fill";
import { foldAccents, printable } from "@gridwright/lexicon";
import { addMinScoreOption, addWordsArgument, loadWords } from "./word-lists.js";

interface MatchFlags extends kit.CommonOptions, kit.ListFlags {
  readonly minScore: number;
}

export function addMatchCommand(program: kit.Command): void {
  const command = kit
    .addSubcommand(program, {
      name: "match",
      description: "List the words that fit a pattern, best first, as WORD;SCORE.",
      examples: [
        ["crossw match c?o??word", "? or . is any one letter"],
        ["crossw match '*ology' words.txt", "* is any run of letters"],
        ["crossw match '[aeiou]?[^s]' -n 20", "the best 20, with one of some letters and none of others"],
      ],
    })
    .argument("<PATTERN>", "letters and wildcards");
  addMinScoreOption(addWordsArgument(command)).option("-n, --number <N>", "list only the best N", kit.integer(1));
  kit.setAction(kit.addCommonOptions(command, { output: ["txt", "dict"], json: true, foldAccents: true }), run);
}

async function run([pattern, sources]: [string, string[]], flags: MatchFlags): Promise<kit.ExitCode> {
  const words = await loadWords(sources, flags);
  const found = matchWords(flags.foldAccents ? foldAccents(pattern) : pattern, words, { lang: flags.lang })
    .filter(({ score }) => score >= flags.minScore)
    .slice(0, flags.number);
  kit.keepInputs(flags.output?.path);
  kit.withOutput(flags.output?.path, (sink) => {
    if (flags.json) sink(kit.jsonLine({ pattern, words: found }));
    else for (const { word, score } of found) sink(`${printable(word)};${score}\n`);
  });
  if (found.length === 0) kit.note(`No word fits ${pattern}`);
  return found.length > 0 ? kit.EXIT.done : kit.EXIT.unsolved;
}
