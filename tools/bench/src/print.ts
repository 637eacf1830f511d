import { readFileSync } from "node:fs";
import { type Crossword, parseGrid, slotsOf } from "@gridwright/crossword";
import { loadClues, loadFamiliarWords } from "@gridwright/dictionaries/node";
import type { Printable } from "@gridwright/print";
import { runProgram, type Suite, scratch, table } from "./harness.js";

const SIZES = [20, 200];

/** Prints in a process of its own, so that the time and memory are those of printing alone, with loading the code. */
const PRINTER = `
import { readFileSync } from "node:fs";
import { printPuzzles } from "${new URL("../../../dist/js/lib-print.js", import.meta.url)}";
import { builtInFonts } from "${new URL("../../../dist/js/lib-print-node.js", import.meta.url)}";
const [file, format] = process.argv.slice(2);
const puzzles = JSON.parse(readFileSync(file, "utf8"));
const { bytes, pages } = await printPuzzles(puzzles, { format, fonts: builtInFonts() });
const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
console.log(JSON.stringify({ pages, size: bytes.length, cpu: (userCPUTime + systemCPUTime) / 1e6, peak: maxRSS >> 10 }));
`;

/** Makers of pages that look like real ones. Printing costs the same whether or not a puzzle can be solved. */
function makers(): Record<string, () => Printable> {
  const words = loadFamiliarWords();
  const clues = loadClues();
  const pattern = parseGrid(readFileSync(new URL("../../../examples/newspaper.txt", import.meta.url)));
  let turn = 0;
  const word = (): string => words[(turn++ * 7919) % words.length];
  const square = <T>(side: number, cell: (row: number, col: number) => T): T[][] =>
    Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => cell(row, col)));
  const crossword = (): Crossword => ({
    ...pattern,
    cells: pattern.cells.map((cell) => (cell.kind === "letter" ? { ...cell, value: word()[0] } : cell)),
    clues: slotsOf(pattern).map(({ direction, row, col }) => ({
      direction,
      row,
      col,
      text: clues.clue(word()) ?? word(),
    })),
  });
  return {
    "15x15 crossword": () => ({ kind: "crossword", crossword: crossword() }),
    "20x20 word search": () => ({
      kind: "wordsearch",
      grid: square(20, () => word()[0]),
      words: Array.from({ length: 20 }, (_, row) => ({ word: word(), found: [{ start: [row, 3], end: [row, 10] }] })),
    }),
    "15x15 kakuro": () => ({
      kind: "kakuro",
      grid: square(15, (row, col) =>
        row > 0 && col > 0 && pattern.cells[row * 15 + col].kind === "letter"
          ? { kind: "white", solution: 1 + (turn++ % 9) }
          : { kind: "black", down: 3 + (turn++ % 43), across: 3 + (turn++ % 43) },
      ),
    }),
  };
}

export const print: Suite = {
  about: "books of 20 and 200 puzzles with their answers, as PDF on A4",
  run(): void {
    const printer = scratch("printer.mjs", PRINTER);
    const row = table("Printing", ["book", "puzzles", "pages", "seconds", "CPU s", "peak MB", "file kB", "CPU ratio"]);
    for (const [name, make] of Object.entries(makers())) {
      let smallest: number | undefined;
      for (const count of SIZES) {
        const file = scratch("book.json", JSON.stringify(Array.from({ length: count }, make)));
        const run = runProgram(process.execPath, [printer, file, "pdf"]);
        if (run.code !== 0) throw new Error(run.err);
        const { pages, size, cpu, peak } = JSON.parse(run.out);
        row(name, count, pages, run.seconds, cpu, peak, Math.round(size / 1000), smallest && cpu / smallest);
        smallest ??= cpu;
      }
    }
  },
};
