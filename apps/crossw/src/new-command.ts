import {
  addCommonOptions,
  addEffortOptions,
  addPrintOptions,
  addSubcommand,
  type Command,
  type CommonOptions,
  CROSSWORD_OUTPUTS,
  chooseSeed,
  deliverCrosswords,
  type EffortFlags,
  EXIT,
  type ExitCode,
  integer,
  oneOf,
  type PrintFlags,
  readAnswerList,
  reportNoFill,
  type Size,
  setAction,
  size,
  warn,
  withSession,
} from "@gridwright/cli-kit";
import { type Crossword, createCrossword, entriesOf, SYMMETRIES, type Symmetry } from "@gridwright/crossword";
import { type DesignOptions, designPuzzle, GRID_STYLES, type GridStyle } from "@gridwright/crossword-fill";
import { loadClues } from "@gridwright/dictionaries/node";
import { answerCells, WordList } from "@gridwright/lexicon";
import {
  addWordOptions,
  collect,
  loadWords,
  namesFile,
  noteAccents,
  notePreferred,
  typedWords,
  type WordFlags,
  wordOptions,
} from "./word-lists.js";

interface NewFlags extends CommonOptions, PrintFlags, WordFlags, EffortFlags {
  readonly theme?: string[];
  readonly symmetry: Symmetry;
  readonly style: GridStyle;
  readonly maxEntries?: number;
  readonly clues: boolean;
  readonly unfilled?: boolean;
}

/** So many of each puzzle's longest answers are kept out of the later ones, which makes them all different. */
const RETIRED_ANSWERS = 3;

export function addNewCommand(program: Command): void {
  const command = addSubcommand(program, {
    name: "new",
    description: "Design the blocks, place the theme, fill and clue.",
    examples: [
      ["crossw new 15x15 --theme BLUEPRINTS,YELLOWSUBMARINE,GREENTHUMB", "a themed daily puzzle"],
      ["crossw new 5x5 -n 7 -o week.pdf", "a week of minis, ready to print"],
      ["crossw new 15x15 --style british -o cryptic.ipuz", "a British lattice"],
    ],
  }).argument("<SIZE>", "WIDTHxHEIGHT", size());
  command
    .option("--theme <ANSWERS>", "answers with commas between, or a file of answer,clue lines", collect)
    .option("--symmetry <KIND>", SYMMETRIES.join(", "), oneOf(SYMMETRIES), "rotational")
    .option("--style <STYLE>", GRID_STYLES.join(", "), oneOf(GRID_STYLES), "american")
    .option(
      "--max-entries <N>",
      "the most entries (default: 78 at 15x15, 72 without a theme, 140 at 21x21)",
      integer(1),
    )
    .option("--no-clues", "leave the answers without built-in clues")
    .option("--unfilled", "give only the blocks and the theme, once they are known to fill");
  addCommonOptions(addEffortOptions(addWordOptions(command)), {
    seed: true,
    timeout: true,
    output: CROSSWORD_OUTPUTS,
    json: true,
    number: true,
    foldAccents: true,
  });
  setAction(addPrintOptions(command, { crossword: true }), run);
}

/** Each theme answer as it is spelled in the grid, with the user's clue if there is one. */
function readTheme({ theme = [], foldAccents }: NewFlags): Map<string, string | undefined> {
  const spell = (text: string): string => answerCells(text, { foldAccents }).join("") || text;
  return new Map(
    theme.flatMap((value): [string, string | undefined][] =>
      namesFile(value)
        ? readAnswerList(value, { foldAccents }).entries.map(({ answer, clue }) => [answer, clue])
        : typedWords(value).map((text) => [spell(text), undefined]),
    ),
  );
}

/** Up to `count` different puzzles, from one seed after another, and the reason if there are fewer. */
function designMany(
  frame: Size,
  words: WordList,
  { number: count = 1, unfilled }: NewFlags,
  options: DesignOptions & { readonly seed: number; readonly exclude: WordList; readonly theme: readonly string[] },
): { puzzles: Crossword[]; reason?: string } {
  const puzzles: Crossword[] = [];
  for (let { seed, exclude } = options; puzzles.length < count; seed++) {
    const result = designPuzzle(frame, words, { ...options, seed, exclude });
    if (result.status !== "designed") return { puzzles, reason: result.reason };
    puzzles.push(unfilled ? result.pattern : result.crossword);
    const longest = entriesOf(result.crossword)
      .map(({ answer }) => answer)
      .filter((answer) => !options.theme.includes(answer))
      .sort((a, b) => b.length - a.length);
    exclude = WordList.merge([exclude, WordList.from(longest.slice(0, RETIRED_ANSWERS))]);
  }
  return { puzzles };
}

async function run([frame, sources]: [Size, string[]], flags: NewFlags): Promise<ExitCode> {
  const theme = readTheme(flags);
  const words = loadWords(sources, flags);
  noteAccents(
    [...theme.keys()].flatMap((answer) => answerCells(answer)),
    words,
  );
  const { symmetry, style, maxEntries } = flags;
  const options = {
    ...wordOptions(flags, words),
    theme: [...theme.keys()],
    symmetry,
    style,
    maxEntries,
    effort: flags.quick ? 0 : flags.effort,
    seed: chooseSeed(flags.seed),
  };
  const { puzzles, reason } = withSession({ timeout: flags.timeout, label: "Designing" }, ({ budget }) =>
    designMany(frame, words, flags, { ...options, budget }),
  );
  if (puzzles.length === 0) {
    return reportNoFill(
      createCrossword(frame.width, frame.height),
      { status: "out-of-budget", outcome: "out-of-budget", reason },
      flags,
      words,
    );
  }

  for (const puzzle of flags.unfilled ? [] : puzzles) notePreferred(puzzle, options.prefer);
  const book = flags.clues && !flags.unfilled ? loadClues() : undefined;
  const suggestions = (answer: string): string[] => {
    const own = theme.get(answer);
    return own ? [own] : (book?.suggestions(answer) ?? []);
  };
  await deliverCrosswords(puzzles, flags, { words, clues: book && { suggestions } });
  if (reason !== undefined) warn(`only ${puzzles.length} of ${flags.number} puzzles were made: ${reason}`);
  return EXIT.done;
}
