import { InputError } from "@gridwright/lexicon";
import { boardOf, checkSize } from "../board.js";
import { BLANK, type BlackCell, blackCell, type Cell, EMPTY, type KakuroGrid, withBorder } from "../puzzle.js";
import { type Line, quoted, type Reading } from "./source.js";

/** The character of each sum from 0 to 45. */
const SUMS = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** The character of each stretch of 1 to 16 white cells. */
const STRETCHES = "klmnopqrstuvwxyz";

export const LINK = /^<?(https?:\/\/|(www\.)?(puzz\.link|pzv\.jp)\/|kakuro\/)/i;

export function readPuzzLink({ text, number: line }: Line): Reading {
  // Settings such as "type=editor&" may come before the name, and flags such as "v:" before the size.
  const link = /(?:^|[?&])kakuro(?:_edit|_play)?\/(?:[a-z][^/]{0,40}\/){0,3}(\d+)\/(\d+)\/([^\s/&#>]*)/.exec(text);
  if (link === null) {
    throw new InputError("this is not a link to a kakuro, which looks like https://puzz.link/p?kakuro/3/3/...", {
      line,
    });
  }
  const width = Number(link[1]) + 1;
  const height = Number(link[2]) + 1;
  checkSize(width, height, line);

  const body = link[3];
  let read = 0;
  const nextSum = (): number => {
    const character = body[read++];
    if (character === undefined) throw new InputError("the link ends too soon: it may have been cut short", { line });
    if (character === "-") return 0;
    if (!SUMS.includes(character)) throw new InputError(`${quoted(character)} in the link is not a sum`, { line });
    return SUMS.indexOf(character);
  };

  const cells = new Array<Cell>(width * height).fill(BLANK);
  let whites = 0;
  for (const at of innerCells(width, height)) {
    if (whites === 0 && read < body.length && STRETCHES.includes(body[read])) {
      whites = STRETCHES.indexOf(body[read++]) + 1;
    }
    if (whites > 0) {
      cells[at] = EMPTY;
      whites--;
    } else if (body[read] === ".") read++;
    else cells[at] = blackCell(nextSum(), nextSum());
  }
  for (const at of borderClues(width, cells))
    cells[at] = at < width ? blackCell(nextSum(), 0) : blackCell(0, nextSum());
  if (read < body.length) throw new InputError(`the link goes on past its grid: ${quoted(body.slice(read))}`, { line });
  return { puzzle: { kind: "grid", width, height, cells }, lines: new Array<number>(height).fill(line) };
}

/** A puzz.link URL that opens the grid. The form has no place for digits, so any in the grid are left out. */
export function toPuzzLink(grid: KakuroGrid): string {
  boardOf(grid);
  const { width, height, cells } = withBorder(grid);
  const character = (sum: number | undefined): string => SUMS[sum ?? 0];
  // White cells are first written as spaces, and then counted.
  const inner = innerCells(width, height).map((at) => {
    const cell = cells[at];
    if (cell.kind === "white") return " ";
    return cell.down || cell.across ? character(cell.down) + character(cell.across) : ".";
  });
  const border = borderClues(width, cells).map((at) =>
    character((cells[at] as BlackCell)[at < width ? "down" : "across"]),
  );
  const body = inner.join("").replace(/ {1,16}/g, (stretch) => STRETCHES[stretch.length - 1]) + border.join("");
  return `https://puzz.link/p?kakuro/${width - 1}/${height - 1}/${body}`;
}

function innerCells(width: number, height: number): number[] {
  return [...new Array(width * height).keys()].filter((at) => at >= width && at % width > 0);
}

/** The cells of the clue row, then of the clue column, that stand next to a white cell. */
function borderClues(width: number, cells: readonly Cell[]): number[] {
  const all = [...cells.keys()];
  return [
    ...all.filter((at) => at < width && cells[at + width]?.kind === "white"),
    ...all.filter((at) => at % width === 0 && cells[at + 1]?.kind === "white"),
  ];
}
