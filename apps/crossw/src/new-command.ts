import * as kit from "@gridwright/cli-kit";
import { createCrossword, SYMMETRIES, type Symmetry } from "@gridwright/crossword";
import { addClues, designPuzzles, GRID_STYLES } from "@gridwright/crossword-fill";
import { loadEverydayWords } from "@gridwright/dictionaries/node";
import { answerCells } from "@gridwright/lexicon";
import { makeCodewords } from "./codeword.js";
import { addThemeOptions, readAsked, type ThemeFlags } from "./theme.js";
import {
  addWordOptions,
  loadWords,
  noteAccents,
  notePreferred,
  type WordFlags,
  wordOptions,
  wordsToFill,
} from "./word-lists.js";

const STYLES = [...GRID_STYLES, "codeword"] as const;

interface NewFlags extends kit.PuzzleFlags, WordFlags, kit.ClueFlags, kit.EffortFlags, ThemeFlags {
  readonly symmetry: Symmetry;
  readonly style: (typeof STYLES)[number];
  readonly maxEntries?: number;
  readonly clues: boolean;
  readonly unfilled?: boolean;
}

export function addNewCommand(program: kit.Command): void {
  const command = kit
    .addSubcommand(program, {
      name: "new",
      description: "Design the blocks, place the theme, fill and clue.",
      examples: [
        ["crossw new 15x15 --theme BLUEPRINTS,YELLOWSUBMARINE,GREENTHUMB", "a themed daily puzzle"],
        ["crossw new 15x15 --include 'doom scroll,secret sauce'", "a themeless, round two answers of your own"],
        ["crossw new 5x5 -n 7 -o week.pdf", "a week of minis, ready to print"],
        ["crossw new 15x15 --style british -o cryptic.ipuz", "a British lattice"],
        ["crossw new 13x13 --style codeword -o codeword.pdf", "a codeword, in which numbers stand for letters"],
      ],
    })
    .argument("<SIZE>", "WIDTHxHEIGHT", kit.size());
  addThemeOptions(command)
    .option("--symmetry <KIND>", SYMMETRIES.join(", "), kit.oneOf(SYMMETRIES), "rotational")
    .option("--style <STYLE>", STYLES.join(", "), kit.oneOf(STYLES), "american")
    .option(
      "--max-entries <N>",
      "the most entries (default: 78 at 15x15, 72 without a theme, 140 at 21x21)",
      kit.integer(1),
    )
    .option("--no-clues", "leave the answers without built-in clues")
    .option("--unfilled", "give only the blocks and the theme, once they are known to fill");
  kit.addEffortOptions(addWordOptions(kit.addClueOptions(command, "a mix, or easy for a British grid")));
  kit.setAction(kit.addPuzzleOptions(command, "crossword", { seed: true, number: true, foldAccents: true }), run);
}

async function run([frame, sources]: [kit.Size, string[]], flags: NewFlags): Promise<kit.ExitCode> {
  const [theme, include] = [await readAsked(flags.theme, flags), await readAsked(flags.include, flags)];
  const asked = [...theme, ...include];
  // With a file of theme answers, --columns and --header speak of that.
  const hasFile = [...(flags.theme ?? []), ...(flags.include ?? [])].some(kit.namesFile);
  const listFlags = hasFile ? { ...flags, columns: undefined, header: undefined } : flags;
  const british = flags.style === "british";
  const words = await loadWords(sources, listFlags, british);
  noteAccents(
    asked.flatMap(({ answer }) => answerCells(answer)),
    words,
  );
  const { symmetry, style, maxEntries, revealer, lang, foldAccents, dropArticles } = flags;
  const options = {
    ...(await wordOptions(flags, words)),
    ...{ symmetry, maxEntries, revealer, lang, foldAccents, dropArticles },
    theme: theme.map(({ text }) => text),
    include: include.map(({ text }) => text),
    effort: flags.quick ? 0 : flags.effort,
    seed: kit.chooseSeed(flags.seed),
  };
  if (style === "codeword") {
    const familiar = sources.length === 0 && flags.words === undefined ? loadEverydayWords() : undefined;
    return makeCodewords(frame, words, { ...options, familiar }, flags);
  }
  const clueOptions = { seed: options.seed, british, level: british ? ("easy" as const) : undefined };
  const source = await kit.ClueSource.open(flags, clueOptions);
  const clues = flags.clues && !flags.unfilled ? source : undefined;
  const themeClues = (answer: string): string[] => asked.flatMap((each) => (each.answer === answer && each.clue) || []);
  const book = {
    phrase: (answer: string) => (source.options.ownOnly ? undefined : source.book.phrase(answer)),
    suggestions: (answer: string) =>
      themeClues(answer).length > 0 ? themeClues(answer) : (clues?.book.suggestions(answer, clues.options) ?? []),
  };
  const favoured = wordsToFill(words, sources, flags, clues);
  kit.keepInputs(flags.output?.path);
  const results = kit.gatherResults(flags, { label: "Designing" }, ({ budget }) =>
    designPuzzles(frame, favoured, flags.number ?? 1, { ...options, style, book, budget }),
  );
  if (results[0].outcome !== "done") {
    return kit.reportNoFill(createCrossword(frame.width, frame.height), results[0], flags, words);
  }

  const designs = results.filter((result) => result.outcome === "done");
  const puzzles = designs.map(({ pattern, crossword }) => (flags.unfilled ? pattern : crossword));
  for (const puzzle of flags.unfilled ? [] : puzzles) notePreferred(puzzle, options.prefer);
  const themed = puzzles.map((puzzle) => addClues(puzzle, themeClues).crossword);
  await kit.deliverCrosswords(themed, flags, { words, clues });
  const reason = results.find((result) => result.outcome !== "done")?.reason ?? "the search was stopped";
  if (puzzles.length < (flags.number ?? 1))
    kit.warn(`only ${puzzles.length} of ${flags.number} puzzles were made: ${reason}`);
  return kit.EXIT.done;
}
