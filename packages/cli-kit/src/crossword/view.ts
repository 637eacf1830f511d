import { type Cell, type Crossword, cellNumbers, clueLines, withBlocksHidden } from "@gridwright/crossword";
import { printable } from "@gridwright/lexicon";
import { hasColour, styled, terminalWidth } from "../terminal.js";
import { textWidth, wrapText } from "../text-width.js";

/** Indexed by the lines that meet: 1 up, 2 down, 4 left, 8 right. */
const CORNERS = " │││─┘┐┤─└┌├─┴┬┼";

/**
 * The empty numbered grid, ruled with box-drawing characters, with any given letters. Bars are heavy lines and circles are "○".
 * `hideBlocks` leaves blocks undrawn, as a free-form crossword does, except where the gap would look like a cell.
 */
export function renderBlankGrid(
  crossword: Crossword,
  options: { readonly hideBlocks?: boolean; readonly numbered?: boolean } = {},
): string {
  const { width, height, rightToLeft } = crossword;
  const { cells } = options.hideBlocks ? withBlocksHidden(crossword) : crossword;
  const numbers = options.numbered === false ? [0] : cellNumbers(crossword);
  const circles = crossword.cells.some((cell) => cell.kind === "letter" && cell.circled);
  const inner = Math.max(3, String(Math.max(...numbers)).length + Number(circles));
  const indexAt = (row: number, x: number): number => row * width + (rightToLeft ? width - 1 - x : x);
  const drawn = (row: number, x: number): Cell | undefined => {
    const cell = x >= 0 && x < width ? cells[indexAt(row, x)] : undefined;
    return cell?.kind === "void" ? undefined : cell;
  };
  const hasBar = (cell: Cell | undefined, bar: "barAfter" | "barBelow"): boolean =>
    cell?.kind === "letter" && cell[bar] === true;

  const above = (row: number, x: number): string => {
    if (hasBar(drawn(row - 1, x), "barBelow")) return "━";
    return drawn(row - 1, x) || drawn(row, x) ? "─" : " ";
  };
  const leftOf = (row: number, x: number): string => {
    if (hasBar(drawn(row, rightToLeft ? x : x - 1), "barAfter")) return "┃";
    return drawn(row, x - 1) || drawn(row, x) ? "│" : " ";
  };
  const corner = (row: number, x: number): string => {
    const arms = [leftOf(row - 1, x), leftOf(row, x), above(row, x - 1), above(row, x)];
    return CORNERS[arms.reduce((sum, arm, bit) => sum + (arm === " " ? 0 : 1 << bit), 0)];
  };
  const face = (row: number, x: number): string => {
    const cell = drawn(row, x);
    if (cell?.kind !== "letter") return (cell ? "█" : " ").repeat(inner);
    const number = String(numbers[indexAt(row, x)] || "");
    const given = cell.given && cell.value ? `${number || " "}${printable(cell.value)}` : undefined;
    if (given !== undefined && textWidth(given) <= inner) return given + " ".repeat(inner - textWidth(given));
    return cell.circled ? `${number.padEnd(inner - 1)}○` : number.padEnd(inner, cell.shaded ? "░" : " ");
  };

  const line = (piece: (x: number) => string): string =>
    `${Array.from({ length: width + 1 }, (_, x) => piece(x))
      .join("")
      .trimEnd()}\n`;
  let text = "";
  for (let row = 0; row <= height; row++) {
    text += line((x) => corner(row, x) + above(row, x).repeat(inner));
    if (row < height) text += line((x) => leftOf(row, x) + face(row, x));
  }
  return text;
}

/** The Across and Down clues under their headings, wrapped to `width` (by default the terminal's, up to 100). */
export function renderClues(
  crossword: Crossword,
  options: { readonly width?: number; readonly colour?: boolean } = {},
): string {
  const { width = Math.min(terminalWidth(), 100), colour = hasColour() } = options;
  const lines = clueLines(crossword);
  const digits = lines.reduce((most, { label }) => Math.max(most, label.split(",")[0].length), 0);
  const indent = " ".repeat(digits + 3);
  const sections = (["Across", "Down"] as const).flatMap((heading) => {
    const clues = lines.filter(({ direction }) => direction === heading.toLowerCase());
    const body = clues.map(({ label, text }) => {
      const margin = " ".repeat(digits + 1 - label.split(",")[0].length);
      const start = `${margin}${label}. `;
      const wrapped = wrapText(printable(text), Math.max(10, width - start.length));
      return `${(start + wrapped.join(`\n${indent}`)).trimEnd()}\n`;
    });
    return clues.length === 0 ? [] : `${styled(heading, colour ? ["bold"] : [])}\n${body.join("")}`;
  });
  return sections.join("\n");
}
