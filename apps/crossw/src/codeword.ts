// crossw new --style codeword
import * as kit from "@gridwright/cli-kit";
import { entriesOf, formatGrid, givensOf, letterOf, toRows } from "@gridwright/crossword";
import { type CodewordOptions, type CodewordResult, designCodewords } from "@gridwright/crossword-fill";
import type { WordList } from "@gridwright/lexicon";
import { fromCodeword } from "@gridwright/puzzle";

type Codeword = Extract<CodewordResult, { outcome: "done" }>;

export async function makeCodewords(
  size: kit.Size,
  words: WordList,
  options: CodewordOptions,
  flags: kit.PuzzleFlags,
): Promise<kit.ExitCode> {
  const { number: wanted = 1 } = flags;
  const made = await kit.makePuzzles(flags, { label: "Designing", wanted }, function* ({ budget }) {
    for (const result of designCodewords(size, words, wanted, { ...options, budget })) {
      if (result.outcome === "done") yield presented(result);
      else kit.warn(result.reason);
    }
  });
  return made > 0 ? kit.EXIT.done : kit.EXIT.outOfTime;
}

function presented(result: Codeword): kit.Made {
  const { crossword, code } = result;
  return {
    puzzle: fromCodeword(result),
    json: () => {
      const [grid, entries, givens] = [toRows(crossword), entriesOf(crossword), givensOf(crossword)];
      return { status: "filled", grid, entries, code, givens };
    },
    text: (index) => (index > 0 ? "\n" : "") + textOf(result),
  };
}

/** The numbered grid, the starting letters and the solution. */
function textOf({ crossword, code }: Codeword): string {
  const numbers = toRows(crossword).map((row) => row.map((cell) => String(code[cell] ?? "##").padStart(2)).join(" "));
  const given = new Set(
    crossword.cells.flatMap((cell) => (cell.kind === "letter" && cell.given && letterOf(cell)) || []),
  );
  const starters = Array.from(given, (letter) => `${code[letter]} is ${letter}`).join(", ");
  return `${numbers.join("\n")}\n\n${starters}\n\n${formatGrid(crossword).trimEnd()}\n`;
}
