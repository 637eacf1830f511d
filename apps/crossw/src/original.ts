// The flags of the original crossw: -dict FILE, -draw and -check.
import { EXIT, type ExitCode, note, print, readText } from "@gridwright/cli-kit";
import {
  answerOf,
  type Crossword,
  letterOf,
  parseGrid,
  type Slot,
  slotName,
  slotsOf,
  toRows,
  withLetters,
} from "@gridwright/crossword";
import { checkFill } from "@gridwright/crossword-fill";
import { answerCells, type CellOptions, counted, type WordList } from "@gridwright/lexicon";

const LONG_FLAGS = new Map([
  ["-dict", "--words"],
  ["-draw", "--draw"],
  ["-check", "--check"],
]);

export const withLongFlags = (args: readonly string[]): string[] => args.map((arg) => LONG_FLAGS.get(arg) ?? arg);

/** The grid with three characters to a cell. */
export function drawWide(crossword: Crossword): string {
  const drawn = (cell: string): string => (cell === "#" ? "###" : ` ${cell.toLowerCase()} `);
  return toRows(crossword)
    .map((row) => row.map(drawn).join(""))
    .join("\n");
}

/** The across slots row by row, then the down slots column by column. */
function listedSlots(grid: Crossword): Slot[] {
  const rank = (slot: Slot): number => (slot.direction === "across" ? -1 : slot.col);
  return slotsOf(grid).sort((a, b) => rank(a) - rank(b));
}

/** The grid with the answers written in, or the reason why they do not fit. */
function withAnswers(grid: Crossword, answers: readonly string[][]): Crossword | string {
  const slots = listedSlots(grid);
  if (answers.length !== slots.length) {
    return `the grid has ${counted(slots.length, "slot")}, but standard input has ${counted(answers.length, "word")}`;
  }
  const letters = new Map<number, string>();
  for (const [index, slot] of slots.entries()) {
    const answer = answers[index];
    const pattern = slot.cells.map((cell) => letters.get(cell) ?? letterOf(grid.cells[cell]));
    if (answer.length !== pattern.length || pattern.some((letter, at) => letter && letter !== answer[at])) {
      const wanted = pattern.map((letter) => letter ?? "?").join("");
      return `word ${index + 1}, ${answer.join("")}, does not fit ${slotName(slot)}, which is ${wanted}`;
    }
    for (const [at, cell] of slot.cells.entries()) letters.set(cell, answer[at]);
  }
  return withLetters(grid, letters);
}

/** Standard input holds the answers, or the rows of a fill as crossw prints them. */
function readAnswers(grid: Crossword): string[] {
  const text = readText("-");
  const words = text.match(/\S+/g) ?? [];
  const isRows = words.length === grid.height && words.length !== slotsOf(grid).length;
  return isRows ? listAnswers(parseGrid(text, { file: "standard input" })).split("\n") : words;
}

/** Checks that the words on standard input fill the grid. */
export function checkAnswers(
  grid: Crossword,
  words: WordList,
  flags: CellOptions & { readonly minScore: number; readonly draw?: boolean },
): ExitCode {
  const answers = readAnswers(grid).map((text) => answerCells(text, flags));
  const filled = withAnswers(grid, answers);
  if (typeof filled === "string") return refuse([filled]);
  const { valid, findings } = checkFill(filled, words, flags);
  if (!valid) return refuse(findings.filter(({ severity }) => severity === "error").map(({ message }) => message));
  if (flags.draw) print(drawWide(filled));
  note("The fill is valid.");
  return EXIT.done;
}

function refuse(errors: readonly string[]): ExitCode {
  for (const error of errors) note(`The fill is not valid: ${error}`);
  return EXIT.unsolved;
}

/** The answers, one to a line, in the order that `checkAnswers` reads them. */
export function listAnswers(crossword: Crossword): string {
  return listedSlots(crossword)
    .map((slot) => answerOf(crossword, slot).toLowerCase())
    .join("\n");
}
