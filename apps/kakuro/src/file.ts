#!/usr/bin/env node
import * as kit from "@gridwright/cli-kit";
import { parseKakuros } from "@gridwright/kakuro";
import { InputError, printable, withFile } from "@gridwright/lexicon";
import type { Puzzle } from "@gridwright/puzzle";
import { type Answer, answer, type Question } from "./answer.js";
import { destination } from "./destination.js";
import { FORMS } from "./views.js";

interface Options extends kit.PuzzleFlags, Question {
  readonly batch?: boolean;
}

/** Gathers the answers: straight to standard output, or for a file that is saved only if there is something in it. */
class Results {
  code: kit.ExitCode = kit.EXIT.done;
  private readonly pieces: string[] = [];
  private readonly pages: Puzzle[] = [];
  private started = false;

  constructor(private readonly options: Options) {}

  /** @param label what tells this puzzle from the others, when there are several */
  add(file: string, label: string | undefined, found: Answer): void {
    const { output, json, to, title, author } = this.options;
    if (json) kit.printJson({ file, ...found.json() });
    if (kit.isPageOutput(output)) {
      const page = found.page?.();
      if (page !== undefined) this.pages.push(page);
    } else if (output?.format === "json") this.emit(kit.jsonLine({ version: 1, title, author, file, ...found.json() }));
    else if (output !== undefined || !json) {
      const text = found.text(output === undefined);
      const headed = label !== undefined && to !== "url" && text !== "";
      this.emit(headed ? `${this.started ? "\n" : ""}# ${printable(label)}\n${text}` : text);
    }
    if (found.noteworthy || (label === undefined && !json)) {
      for (const note of found.notes) kit.note(label === undefined ? note : `${label}: ${note}`);
    }
    this.worsen(found.code);
  }

  refuse(file: string, error: InputError): void {
    if (this.options.json) kit.printJson({ file, error: error.message });
    kit.note(`error: ${error.message}`);
    this.worsen(kit.EXIT.badInput);
  }

  /** Bad input outranks the other codes. */
  worsen(code: kit.ExitCode): void {
    if (this.code !== kit.EXIT.badInput && (code > this.code || code === kit.EXIT.badInput)) this.code = code;
  }

  async save(): Promise<void> {
    const { output } = this.options;
    if (output === undefined) return;
    kit.keepInputs(output.path);
    await kit.savePuzzles(this.pages, this.options);
    if (this.pieces.length > 0) kit.saveFile(output.path, this.pieces.join(""));
  }

  private emit(text: string): void {
    if (text === "") return;
    this.started = true;
    if (this.options.output === undefined) kit.write(text);
    else this.pieces.push(text);
  }
}

/** The options with what the output's extension implies. */
function settled(paths: readonly string[], typed: Options): Options {
  if (!typed.batch && paths.length > 2)
    throw new InputError("give IN and at most one OUT; use --batch to solve several files");
  const output = destination(typed.batch ? undefined : paths[1], typed.output);
  const to = typed.to ?? (output?.format === "url" ? "url" : undefined);
  const options = { ...typed, output, to };
  const modes = (["candidates", "hint", "explain", "to"] as const).filter((mode) => options[mode]);
  if (modes.length > 1) throw new InputError(`--${modes[0]} and --${modes[1]} cannot be used together`);
  if (options.grade && (options.candidates || to))
    throw new InputError(`--${modes[0]} and --grade cannot be used together`);
  if (modes.length > 0 && kit.isPageOutput(output)) throw new InputError(`--${modes[0]} gives text, not a page`);
  return options;
}

/**
 * How to get a file's content in its turn, or its fault. A puzz.link URL stands for itself. Standard input is read now,
 * while Ctrl-C still ends the command, and so is a workbook, which cannot be read in the middle of a search.
 */
async function opened(path: string): Promise<() => string | Uint8Array> {
  if (/^https?:\/\//i.test(path)) return () => path;
  if (path !== "-" && !/\.xlsx$/i.test(path)) return () => kit.readBytes(path);
  return kit.loadTable(path).then(
    (content) => () => content,
    (error) => () => {
      throw error;
    },
  );
}

async function run([paths]: [string[]], typed: Options): Promise<kit.ExitCode> {
  const options = settled(paths, typed);
  const inputs = options.batch ? paths : paths.slice(0, 1);
  const results = new Results(options);
  const contents = await Promise.all(inputs.map(opened));
  let solved = 0;
  kit.withSession({ timeout: options.timeout, label: "Solving" }, (session) => {
    for (const [index, path] of inputs.entries()) {
      if (index > 0 && session.aborted) {
        kit.note(`Stopped after ${index} of ${inputs.length} files.`);
        return results.worsen(kit.EXIT.outOfTime);
      }
      if (options.batch) session.budget.report(index / inputs.length);
      const file = kit.inputName(path);
      try {
        const puzzles = parseKakuros(contents[index](), { file });
        for (const [place, puzzle] of puzzles.entries()) {
          const label = puzzles.length > 1 ? `${file}, puzzle ${place + 1}` : options.batch ? file : undefined;
          const found = withFile(file, () => answer(puzzle, options, session.budget));
          withFile(file, () => results.add(path, label, found));
          if (label !== undefined && !found.noteworthy) solved++;
        }
      } catch (error) {
        if (!(options.batch && error instanceof InputError)) throw error;
        results.refuse(path, error);
      }
    }
  });
  if (solved > 0 && !options.json)
    kit.note(`${solved === 1 ? "1 puzzle has" : `${solved} puzzles have`} a unique solution.`);
  await results.save();
  return results.code;
}

const program = kit
  .createCommand({
    name: "kakuro-file",
    description: "Solves, explains, grades, converts or prints kakuro puzzles.",
    examples: [
      ["kakuro-file puzzle.kakuro", "the solution, and whether it is the only one"],
      ["kakuro-file half-done.kakuro --hint", "the next digit and the reason for it, or the digit that is wrong"],
      ["kakuro-file puzzle.kakuro --explain --grade", "every step, and the level"],
      ["kakuro-file puzzle.kak --to url", "the same puzzle as a puzz.link address"],
      ["kakuro-file --batch *.kakuro --grade -o book.pdf", "a book, with answers"],
    ],
  })
  .usage("[options] IN [OUT]\n       kakuro-file [options] --batch FILE...")
  .argument("<FILE...>", "a token grid, run list, puzz.link URL, pzprv3, puzzlekit or .kak; - is standard input")
  .option("--batch", "solve every file named")
  .option("--candidates", "print each cell's digits after one pass over the sums")
  .option("--hint", "give the next digit and its reason")
  .option("--explain", "give every step")
  .option("--grade", "say how hard it is: easy, medium, hard or expert")
  .option("--to <FORM>", "write the puzzle unsolved, as tokens or as a puzz.link url", kit.oneOf(FORMS));
kit.addPuzzleOptions(program, "kakuro");
await kit.runMain(kit.setAction(program, run));
