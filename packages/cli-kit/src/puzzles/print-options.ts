import { existsSync } from "node:fs";
import { InputError } from "@gridwright/lexicon";
import type { FontFile, PaperSize } from "@gridwright/print";
import { checkSetup } from "@gridwright/print/setup";
import { type Command, InvalidArgumentError, Option } from "../commander.js";
import { inputName, readBytes } from "../input-file.js";
import type { OutputFile } from "../output-file.js";
import { warn } from "../streams.js";
import { collect, integer } from "../values.js";

/** The extensions of printed pages. */
export const PRINT_FORMATS: readonly string[] = ["pdf", "svg"];

/** What the print options parse to. */
export interface PrintFlags {
  readonly title?: string;
  readonly paper?: PaperSize;
  readonly perPage?: number;
  readonly gridOnly?: boolean;
  readonly kdp?: boolean;
  readonly manuscript?: boolean;
  readonly contact?: readonly string[];
  readonly largePrint?: boolean;
  readonly answers?: boolean;
  readonly answersOnly?: boolean;
  readonly nameLines?: boolean;
  readonly starters?: number | "first";
  readonly wordBank?: boolean;
  readonly font?: readonly FontFile[];
  readonly label?: Readonly<Record<string, string>>;
}

/** The kinds of puzzle that a command prints. Kakuro needs no options of its own. */
export interface PrintChoice {
  readonly crossword?: true;
  readonly wordsearch?: true;
  /** A whole book, which has no use for the options of loose sheets. */
  readonly book?: true;
}

/** Whether the value of -o asks for a printed page. */
export function isPrintOutput(output: OutputFile | undefined): output is OutputFile & { format: "pdf" | "svg" } {
  return output !== undefined && PRINT_FORMATS.includes(output.format);
}

/** Adds the options for printed pages, under a heading of their own in the help. Call it after `addCommonOptions`. */
export function addPrintOptions(command: Command, choice: PrintChoice = {}): Command {
  const options = [
    new Option("--paper <SIZE>", "a4 (the default), letter, 6x9, a5, or any size, such as 7x10in or 148x210mm"),
    new Option("--per-page <N>", "put several small puzzles on each page").argParser(integer(1)),
    new Option("--kdp", "meet Amazon KDP's rules for a paperback's interior; the paper is then 6x9 by default"),
    new Option("--large-print", "type of 16 points or more, in the grid too"),
    new Option("--no-answers", "leave out the answer key"),
    new Option("--answers-only", "print the answer key alone").conflicts("answers"),
  ];
  if (!choice.book) {
    options.push(
      new Option("--name-lines", "add lines for a name and a date"),
      new Option("--grid-only", "the grid alone, cropped, for another program's layout").conflicts(["perPage", "kdp"]),
    );
  }
  if (choice.crossword || choice.wordsearch) {
    const help = choice.crossword ? "give away N letters" : "ring the first letter of N words";
    options.push(new Option("--starters <N|first>", `${help}, or every word's first`).argParser(starters));
  }
  if (choice.crossword) {
    options.push(new Option("--word-bank", "list the answers (the default when there are no clues)"));
    options.push(new Option("--no-word-bank", "never list the answers"));
  }
  if (choice.crossword && !choice.book) {
    options.push(
      new Option(
        "--manuscript",
        "for an editor: the filled grid, and double-spaced clues with their answers",
      ).conflicts(["gridOnly", "perPage", "kdp", "answersOnly", "starters", "nameLines", "largePrint"]),
      new Option("--contact <TEXT>", "a line of the manuscript's contact block; may be repeated").argParser(collect),
    );
  }
  options.push(
    new Option("--font <FILE>", "a .ttf, .otf or .ttc font, for other scripts; may be repeated").argParser(font),
    new Option("--label <NAME=TEXT>", "reword the page, as in answers=Lösungen; may be repeated").argParser(label),
  );
  // A title also goes into crossword files, so it may be given without a page to print.
  const hasTitle = command.options.some((option) => option.long === "--title");
  const title = hasTitle ? [] : [new Option("--title <TEXT>", "the title of the puzzle, or of a book of several")];
  for (const option of [...title, ...options])
    command.addOption(
      option.helpGroup(choice.book ? "Printing:" : "Printing, with -o FILE.pdf, FILE.svg or FILE.png:"),
    );
  return command.hook("preAction", (_, running) => {
    const { output, paper, perPage, kdp, label: labels, manuscript, contact } = command.opts();
    if (running !== command) return;
    checkSetup({ paper, perPage, kdp, labels });
    if (kdp && output && output.format !== "pdf") throw new InputError("KDP takes a PDF: give -o FILE.pdf");
    if (manuscript && output && !isPrintOutput(output)) throw new InputError("a manuscript is a PDF: give -o FILE.pdf");
    if (contact && !manuscript) warn("--contact has no effect without --manuscript");
    if (!command.options.some((option) => option.long === "--output")) return;
    const given = options
      .filter((option) => command.getOptionValueSource(option.attributeName()) === "cli")
      .filter((option) => output?.format !== "html" || !["--no-answers", "--label"].includes(option.long ?? ""));
    const idle = given.find((option) => option.negate === (command.getOptionValue(option.attributeName()) === false));
    if (idle && !isPrintOutput(output) && output?.format !== "png")
      warn(`${idle.long} has no effect without -o FILE.pdf or -o FILE.svg`);
  });
}

function starters(text: string): number | "first" {
  if (text.toLowerCase() === "first") return "first";
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, or "first".');
}

/** Reads the font at once, so that a wrong name is reported before any puzzle is made. */
function font(text: string, earlier: readonly FontFile[] = []): FontFile[] {
  return [...earlier, fontFile(text)];
}

/** Reads FILE or FILE#FACE. */
export function fontFile(text: string): FontFile {
  const [, path = text, face] = (existsSync(text) ? null : /^(.+)#([^#/\\]+)$/.exec(text)) ?? [];
  return { bytes: readBytes(path), file: inputName(path), face };
}

function label(text: string, earlier: Readonly<Record<string, string>> = {}): Record<string, string> {
  const match = /^\s*(\w+)\s*=(.*)$/s.exec(text);
  if (!match) throw new InvalidArgumentError("Give a label as NAME=TEXT, such as across=Horizontal.");
  return { ...earlier, [match[1]]: match[2] };
}
