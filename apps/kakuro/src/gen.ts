#!/usr/bin/env node
import * as kit from "@gridwright/cli-kit";
import {
  DIFFICULTIES,
  type Difficulty,
  formatKakuro,
  type GeneratedKakuro,
  generateKakuros,
  type KakuroGrid,
  parsePattern,
  toPuzzLink,
  toTokens,
  withDigits,
} from "@gridwright/kakuro";
import { InputError } from "@gridwright/lexicon";
import { fromKakuro } from "@gridwright/puzzle";
import { FORMS, type Form } from "./views.js";

interface Options extends kit.PuzzleFlags {
  readonly difficulty: Difficulty;
  readonly pattern?: string;
  readonly to?: Form;
  readonly solution?: boolean;
}

type Shape = kit.Size | { readonly pattern: KakuroGrid };

async function shapeOf(size: kit.Size | undefined, path: string | undefined): Promise<Shape> {
  if (path === undefined) {
    if (size === undefined) throw new InputError("give a size, such as 10x10, or --pattern FILE");
    return size;
  }
  const file = kit.inputName(path);
  const pattern = parsePattern(await kit.loadTable(path), { file });
  const { width, height } = pattern;
  // The pattern may have been drawn without its clue row and column.
  if (size !== undefined && ![size.width - width, size.height - height].every((extra) => extra === 0 || extra === 1)) {
    throw new InputError(`the pattern is ${width}x${height}, not ${size.width}x${size.height}; leave the size out`, {
      file,
    });
  }
  return { pattern };
}

function presented(made: GeneratedKakuro, { number: count = 1, to, solution: withSolution }: Options): kit.Made {
  const { puzzle, solution, difficulty, rating } = made;
  const solved = withDigits(puzzle, solution);
  return {
    puzzle: fromKakuro(made),
    json: () => ({ grid: toTokens(puzzle), solution: toTokens(solved), difficulty, rating }),
    text(index: number): string {
      if (to === "url") return `${toPuzzLink(puzzle)}\n`;
      const heading = count === 1 ? "" : `${index === 0 ? "" : "\n"}# Puzzle ${index + 1}, ${difficulty}\n`;
      return heading + formatKakuro(puzzle) + (withSolution ? `\n# Solution\n${formatKakuro(solved)}` : "");
    },
  };
}

async function run([size]: [kit.Size | undefined], options: Options): Promise<kit.ExitCode> {
  const { difficulty, number: wanted = 1 } = options;
  const shape = await shapeOf(size, options.pattern);
  const made = await kit.makePuzzles(options, { label: "Generating", wanted }, function* ({ budget }) {
    let isFirst = true;
    for (const result of generateKakuros(wanted, {
      ...shape,
      difficulty,
      seed: kit.chooseSeed(options.seed),
      budget,
    })) {
      if (result.outcome === "done") yield presented(result, options);
      else if (result.outcome === "gave-up") kit.note(`Gave up: ${result.reason}.`);
      else if (result.easier !== undefined && isFirst) {
        kit.warn(`${result.reason}; this one is ${result.easier.difficulty}`);
        yield presented(result.easier, options);
      }
      isFirst = false;
    }
  });
  return made > 0 ? kit.EXIT.done : kit.EXIT.outOfTime;
}

const program = kit
  .createCommand({
    name: "kakuro-gen",
    description: "Makes kakuro puzzles that have one solution and no given digits.",
    examples: [
      ["kakuro-gen 10x10", "a medium puzzle"],
      ["kakuro-gen 14x12 --difficulty hard --seed 7", "a hard one, the same on every machine"],
      ["kakuro-gen 12x12 -n 20 -o book.pdf", "a book of twenty, with answers"],
      ["kakuro-gen --pattern shape.txt", "your own black cells, drawn with # and ."],
    ],
  })
  .argument("[SIZE]", "WIDTHxHEIGHT, with the clue row and column", kit.size(5))
  .option("-d, --difficulty <LEVEL>", DIFFICULTIES.join(", "), kit.oneOf(DIFFICULTIES), "medium")
  .option("--pattern <FILE>", "take the black cells from a picture or a puzzle")
  .option("--solution", "print the solution after each puzzle")
  .option("--to <FORM>", "tokens (the default), or url for a puzz.link address", kit.oneOf(FORMS));
kit.addPuzzleOptions(program, "kakuro", { number: true, seed: true });
await kit.runMain(kit.setAction(program, run));
