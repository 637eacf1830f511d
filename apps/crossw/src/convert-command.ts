import {
  addPrintOptions,
  addSubcommand,
  type Command,
  CROSSWORD_OUTPUTS,
  EXIT,
  type ExitCode,
  outputFile,
  type PrintFlags,
  readCrossword,
  saveCrosswords,
  setAction,
} from "@gridwright/cli-kit";

export function addConvertCommand(program: Command): void {
  const command = addSubcommand(program, {
    name: "convert",
    description: "Save a crossword in another format, or as a page to print.",
    examples: [
      ["crossw convert puzzle.puz puzzle.ipuz", "the extension picks the format"],
      ["crossw convert puzzle.jpz puzzle.pdf --paper letter", "a page of clues, and an answer key"],
    ],
  })
    .argument("<IN>", "a grid or a crossword file")
    .argument("<OUT>", CROSSWORD_OUTPUTS.map((format) => `.${format}`).join(" "));
  setAction(addPrintOptions(command, { crossword: true }), run);
}

async function run([from, to]: [string, string], flags: PrintFlags): Promise<ExitCode> {
  const output = outputFile(to, CROSSWORD_OUTPUTS);
  await saveCrosswords([await readCrossword(from)], { ...flags, output });
  return EXIT.done;
}
