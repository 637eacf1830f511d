import { isRightToLeft, printable } from "@gridwright/lexicon";
import { hasColour, isTerminal, type Style, styled } from "./terminal.js";
import { textWidth } from "./text-width.js";

export interface GridViewOptions {
  /** Between cells. The default is a space. */
  readonly separator?: string;
  /** Where a cell sits when it is narrower than the widest. The default is left. */
  readonly align?: "left" | "right";
  /** The styles of a cell, used only when `colour` holds. */
  readonly style?: (row: number, col: number) => readonly Style[] | undefined;
  /** The default is whether standard output has colour. Pass false for text bound for a file. */
  readonly colour?: boolean;
  /** Puts column 0 at the right. */
  readonly rightToLeft?: boolean | undefined;
}

const LEFT_TO_RIGHT_OVERRIDE = "\u202d";
const END_OVERRIDE = "\u202c";

/**
 * A grid as lines of text, each ending in a newline, whose columns line up whatever the widths of its characters.
 *
 * Some terminals reorder Hebrew and Arabic and some do not, so on a terminal the order is forced. Piped text keeps
 * its reading order, for parsers and editors.
 */
export function renderGrid(rows: readonly (readonly string[])[], options: GridViewOptions = {}): string {
  const { separator = " ", align = "left", colour = hasColour() } = options;
  const style = colour ? options.style : undefined;
  const distinct = new Set<string>();
  for (const row of rows) for (const cell of row) distinct.add(cell);
  const sizes = new Map(Array.from(distinct, (cell) => [cell, textWidth(printable(cell))]));
  const widest = [...sizes.values()].reduce((a, b) => Math.max(a, b), 1);
  const padded = new Map<string, string>();
  for (const [cell, size] of sizes) {
    const padding = " ".repeat(widest - size);
    padded.set(cell, align === "left" ? printable(cell) + padding : padding + printable(cell));
  }
  const forced = (options.colour ?? isTerminal()) && (options.rightToLeft || isRightToLeft([...distinct].join("")));

  const lines = rows.map((cells, row) => {
    const shown = cells.map((cell, col) => styled(padded.get(cell) ?? "", style?.(row, col) ?? []));
    if (!forced) return `${shown.join(separator).trimEnd()}\n`;
    if (options.rightToLeft) shown.reverse();
    return `${LEFT_TO_RIGHT_OVERRIDE}${shown.join(separator)}${END_OVERRIDE}\n`;
  });
  return lines.join("");
}
