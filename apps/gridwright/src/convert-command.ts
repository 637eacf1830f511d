import * as kit from "@gridwright/cli-kit";

export function addConvertCommand(program: kit.Command): void {
  const formats = (["crossword", "wordsearch", "kakuro"] as const).map(
    (kind) => `\n  ${kind.padEnd(12)}.${kit.outputsOf(kind).join(" .")}`,
  );
  const command = kit
    .addSubcommand(program, {
      name: "convert",
      description: "Save any puzzle in another format, or as a page.",
      examples: [
        ["gridwright convert search.json search.pdf --large-print", "a page, and an answer key"],
        ['gridwright convert puzzle.puz puzzle.ipuz --author "The Editors"', "another format, with a byline"],
      ],
    })
    .argument("<IN>", "a saved puzzle, whose kind is told from its content; - is standard input")
    .argument("<OUT>", "the file to write; its extension picks the format")
    .addHelpText("after", `\nFormats:${formats.join("")}`);
  kit.setAction(kit.addSavingOptions(command), convert);
}

async function convert([from, to]: [string, string], flags: kit.PuzzleFlags): Promise<kit.ExitCode> {
  const puzzles = await kit.readPuzzles(from);
  await kit.savePuzzles(puzzles, { ...flags, output: kit.outputFile(to, kit.outputsOf(puzzles[0].kind)) });
  return kit.EXIT.done;
}
