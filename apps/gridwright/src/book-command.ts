import * as kit from "@gridwright/cli-kit";
import { addLanguageOption, addPlayOptions, prepareToLoad } from "@gridwright/cli-kit/internal";

export interface BookFlags extends kit.PuzzleFlags {
  readonly subtitle?: string;
  readonly copyright?: string;
  readonly introduction?: string;
  readonly threads?: number;
}

const PLAN = `
A plan is YAML or JSON. A section's other keys are its command's options, and paths are relative to the plan.
  title: Winter Puzzles
  author: The Editors
  paper: 6x9
  kdp: true
  sections:
    - {title: Word searches, make: wordsearch, topics: [ocean, birds]}
    - {title: Number work, make: kakuro, difficulty: [easy, medium, hard], count: 24}
    - {title: Crosswords, files: [saved]}
make is crossword, free-form, fill-in, codeword, wordsearch or kakuro.`;

export function addBookCommand(program: kit.Command): void {
  const command = kit
    .addSubcommand(program, {
      name: "book",
      description: "Make a whole book, from a plan or from saved puzzles.",
      examples: [
        ["gridwright book examples/book.yaml -o book.pdf", "make a plan's puzzles, and set them as a book"],
        ['gridwright book puzzles --title "Our Year" --kdp -o book.pdf', "a paperback of the puzzles in a folder"],
      ],
    })
    .argument("<PLAN|PATH...>", "a plan, or saved puzzles and folders of them")
    .option("--title <TEXT>", "the book's title; this and the other options take the place of the plan's")
    .option("--subtitle <TEXT>", "a line under the title")
    .option("--author <TEXT>", "the name on the title page")
    .option("--copyright <TEXT>", "a year and an owner, or a whole notice")
    .option("--introduction <TEXT>", "what the book says before its puzzles")
    .option("-j, --threads <N>", "how many puzzles to make at once (default: one for each core)", kit.integer(1, 256))
    .addHelpText("after", PLAN);
  kit.addCommonOptions(addLanguageOption(command), { seed: true, timeout: true, output: ["pdf", "html"] });
  addPlayOptions(kit.addPrintOptions(command, { crossword: true, book: true }));
  // The engines are loaded only now, so that the other subcommands start quickly.
  kit.setAction(command, async ([paths]: [string[]], flags: BookFlags) => {
    prepareToLoad();
    return (await import("./book.js")).saveBook(paths, flags);
  });
}
