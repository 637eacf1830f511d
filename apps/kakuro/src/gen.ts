#!/usr/bin/env node
import * as kit from "@gridwright/cli-kit";
import { type Budget, Random } from "@gridwright/csp-core";
import {
  DIFFICULTIES,
  type Difficulty,
  formatKakuro,
  type GeneratedKakuro,
  generateKakuro,
  type KakuroGrid,
  parsePattern,
  toPuzzLink,
  toTokens,
  withDigits,
} from "@gridwright/kakuro";
import { InputError } from "@gridwright/lexicon";
import { FORMS, type Form, OUTPUT_FORMATS, storedRecord, toPrintable } from "./output.js";

interface Options extends kit.CommonOptions, kit.PrintFlags {
  readonly difficulty: Difficulty;
  readonly pattern?: string;
  readonly to?: Form;
  readonly solution?: boolean;
}

type Shape = kit.Size | { readonly pattern: KakuroGrid };

/** After this many repeats in a row, a tiny pattern is taken to have no more puzzles. */
const MOST_REPEATS = 200;

function shapeOf(size: kit.Size | undefined, path: string | undefined): Shape {
  if (path === undefined) {
    if (size === undefined) throw new InputError("give a size, such as 10x10, or --pattern FILE");
    return size;
  }
  const file = kit.inputName(path);
  const pattern = parsePattern(kit.readBytes(path), { file });
  const { width, height } = pattern;
  // The pattern may have been drawn without its clue row and column.
  if (size !== undefined && ![size.width - width, size.height - height].every((extra) => extra === 0 || extra === 1)) {
    throw new InputError(`the pattern is ${width}x${height}, not ${size.width}x${size.height}; leave the size out`, {
      file,
    });
  }
  return { pattern };
}

/** Up to -n different puzzles. It says why when the generator gives up. */
function* puzzles(shape: Shape, options: Options, budget: Budget): Generator<GeneratedKakuro> {
  const { difficulty, number: count = 1 } = options;
  const first = kit.chooseSeed(options.seed);
  const seeds = new Random(first);
  const seen = new Set<string>();

  for (let seed = first, repeats = 0; seen.size < count; seed = seeds.uint32()) {
    const own = count === 1 ? budget : budget.within({ onProgress: () => {} });
    budget.report(seen.size / count, `puzzle ${seen.size + 1} of ${count}`);
    const made = generateKakuro({ ...shape, difficulty, seed, budget: own });
    if (made.status !== "generated") {
      if (made.status === "not-found") return kit.note(`Gave up: ${made.reason}.`);
      if (made.easier === undefined || seen.size > 0) return;
      kit.warn(`${made.reason}; this one is ${made.easier.difficulty}`);
      return yield made.easier;
    }
    const key = made.solution.join("");
    repeats = seen.has(key) ? repeats + 1 : 0;
    if (repeats === MOST_REPEATS) return;
    if (repeats > 0) continue;
    seen.add(key);
    yield made;
  }
}

function recordOf({ puzzle, solution, difficulty }: GeneratedKakuro): object {
  return { grid: toTokens(puzzle), solution: toTokens(withDigits(puzzle, solution)), difficulty };
}

function textOf(made: GeneratedKakuro, index: number, options: Options): string {
  const { output, number: count = 1 } = options;
  const { puzzle, solution, difficulty } = made;
  if (output?.format === "json") return storedRecord(recordOf(made));
  if (options.to === "url" || output?.format === "url") return `${toPuzzLink(puzzle)}\n`;
  const heading = count === 1 ? "" : `${index === 0 ? "" : "\n"}# Puzzle ${index + 1}, ${difficulty}\n`;
  return `${heading}${formatKakuro(puzzle)}${options.solution ? `\n# Solution\n${formatKakuro(withDigits(puzzle, solution))}` : ""}`;
}

async function run([size]: [kit.Size | undefined], options: Options): Promise<kit.ExitCode> {
  const { timeout, output, number: count = 1 } = options;
  const shape = shapeOf(size, options.pattern);
  const kept: GeneratedKakuro[] = [];
  let made = 0;
  const stoppedBy = kit.withSession({ timeout, label: "Generating" }, (session) => {
    for (const puzzle of puzzles(shape, options, session.budget)) {
      if (options.json) kit.printJson(recordOf(puzzle));
      else if (output === undefined) kit.write(textOf(puzzle, made, options));
      if (output !== undefined) kept.push(puzzle);
      made++;
    }
    return session.budget.interrupted ? session.stoppedBy : undefined;
  });
  kit.reportShortfall({ made, wanted: count, stoppedBy });
  if (made === 0) return kit.EXIT.outOfTime;

  if (kit.isPrintOutput(output)) {
    const pages = kept.map(({ puzzle, solution, difficulty }) => toPrintable(puzzle, solution, difficulty));
    await kit.writePrint(output, pages, options);
  } else if (output !== undefined) {
    kit.saveFile(output.path, kept.map((puzzle, index) => textOf(puzzle, index, options)).join(""));
  }
  return kit.EXIT.done;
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
kit.addCommonOptions(program, { number: true, seed: true, timeout: true, output: OUTPUT_FORMATS, json: true });
kit.addPrintOptions(program);
await kit.runMain(kit.setAction(program, run));
