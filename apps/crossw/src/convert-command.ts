import * as kit from "@gridwright/cli-kit";

export function addConvertCommand(program: kit.Command): void {
  const command = kit
    .addSubcommand(program, {
      name: "convert",
      description: "Save a crossword in another format, or as a page to print.",
      examples: [
        ["crossw convert puzzle.puz puzzle.ipuz", "the extension picks the format"],
        ["crossw convert puzzle.jpz puzzle.pdf --paper letter", "a page of clues, and an answer key"],
      ],
    })
    .argument("<IN>", "a grid or a crossword file")
    .argument("<OUT>", kit.CROSSWORD_OUTPUTS.map((format) => `.${format}`).join(" "));
  kit.setAction(kit.addSavingOptions(command, "crossword"), run);
}

async function run([from, to]: [string, string], flags: kit.PuzzleFlags): Promise<kit.ExitCode> {
  const output = kit.outputFile(to, kit.CROSSWORD_OUTPUTS);
  await kit.savePuzzles(await kit.readPuzzles(from, { only: "crossword" }), { ...flags, output });
  return kit.EXIT.done;
}
