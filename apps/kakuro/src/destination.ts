import { readFileSync, statSync } from "node:fs";
import { extname } from "node:path";
import * as kit from "@gridwright/cli-kit";
import { type Kakuro, parseKakuros } from "@gridwright/kakuro";
import { decodeText, InputError, LIMITS } from "@gridwright/lexicon";

const OUTPUT_FORMATS = kit.outputsOf("kakuro");

/** An empty cell of a token grid, .kak or puzzlekit file, a run, or the start of a puzz.link or pzprv3 puzzle. */
const UNSOLVED = /\\\d*\s+(_+|[.-])(\s|$)|,\?|,\d+\s+0\s|elems\s*:|kakuro\/\d|^pzprv3/;

/** Where kakuro-file is to save: OUT, which may have any extension, or the value of -o. */
export function destination(out: string | undefined, option: kit.OutputFile | undefined): kit.OutputFile | undefined {
  if (out !== undefined && option !== undefined) throw new InputError("give OUT or -o, not both");
  if (out === "-") return undefined;
  const known = out !== undefined && OUTPUT_FORMATS.includes(extname(out).slice(1).toLowerCase());
  const output = out === undefined ? option : kit.outputFile(out, known ? OUTPUT_FORMATS : undefined);
  if (output !== undefined && holdsUnsolvedPuzzle(output.path)) {
    const advice = "Name another file, or use --batch to solve several";
    throw new InputError(`it holds an unsolved puzzle, which will not be overwritten. ${advice}`, {
      file: output.path,
    });
  }
  return output;
}

function holdsUnsolvedPuzzle(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > LIMITS.fileBytes) return false;
  let text = "";
  try {
    // Not read through the kit, which would take it for an input.
    text = decodeText(readFileSync(path));
    return parseKakuros(text).some(isUnsolved);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A mistyped puzzle is somebody's work too. An explanation, which starts with column names, is not.
    return UNSOLVED.test(text) && !/^(#.*\n)?\s+c1\s+c2\s/.test(text);
  }
}

function isUnsolved(puzzle: Kakuro): boolean {
  return puzzle.kind === "runs" || puzzle.cells.some((cell) => cell.kind === "white" && cell.digit === undefined);
}
