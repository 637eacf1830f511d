// Tells the text forms of a grid apart: a picture, a picture under a size line (Orca), or a list of blocks.
import { type CellOptions, decodeText, graphemes, InputError, LIMITS, splitLines, withFile } from "@gridwright/lexicon";
import {
  BLOCK,
  type Cell,
  type Crossword,
  checkSize,
  createCrossword,
  letterOf,
  withScriptDirection,
} from "./crossword.js";
import { type Line, parsePicture, typedMarks } from "./picture.js";
import { cellText } from "./rows.js";
import { isLetters } from "./spelling.js";

export interface GridOptions extends Pick<CellOptions, "foldAccents" | "lang"> {
  /** Named in error messages. */
  readonly file?: string | undefined;
  /** Gets a remark for the user when the file's encoding is in doubt. */
  readonly onDoubt?: ((remark: string) => void) | undefined;
}

/** Far more than the largest grid takes, even with a choice of letters in every cell. */
const LONGEST_TEXT = 2 ** 20;
const LONGEST_LINE = 100 * LIMITS.gridSide;

const isBlank = ({ text }: Line): boolean => /^[\s,;"]*$/.test(text);

/** The numbers on a line that holds nothing else. */
function numbersOn({ text }: Line): number[] | undefined {
  if (!/^[\s\d,;"]*$/.test(text)) return undefined;
  return text.match(/\d+/g)?.map(Number);
}

/** "# a note" is a comment, but "# . A" and "# AB C" among rows of the same kind are rows that start with a block. */
function isComment({ text }: Line, lastRow: Line): boolean {
  if (!/^\s*"?#+ /.test(text)) return false;
  const marks = typedMarks(text);
  const words = marks.filter((mark) => /^[^[(].*[^\s,;]/.test(mark) && graphemes(mark).length > 1);
  if (words.length === 0 || /^\s*# [,;\t]/.test(text)) return false;
  return (
    !/\S +\S/.test(lastRow.text) || marks.length !== typedMarks(lastRow.text).length || words.length * 2 > marks.length
  );
}

function parseCoordinates(size: number, lines: readonly Line[]): Crossword {
  const cells = [...createCrossword(size, size).cells];
  for (const entry of lines) {
    const { text, line } = entry;
    const numbers = numbersOn(entry);
    if (numbers?.length !== 2) {
      throw new InputError(`expected the ROW and COLUMN of a block, not "${text.trim().slice(0, 40)}"`, { line });
    }
    const [row, col] = numbers;
    if (numbers.some((number) => number < 1 || number > size)) {
      const range = `rows and columns run from 1 to ${size}`;
      throw new InputError(`the block at row ${row}, column ${col} is outside the grid: ${range}`, { line });
    }
    cells[(row - 1) * size + col - 1] = BLOCK;
  }
  return createCrossword(size, size, cells);
}

function parseSized(size: readonly number[], line: number, lines: readonly Line[], options: GridOptions): Crossword {
  const [height, width = height] = size;
  checkSize(width, height, { line }, LIMITS.gridSide);
  const used = lines.filter((next) => !isBlank(next));
  if (size.length === 1 && (used.length === 0 || /^[\s"]*-?\d/.test(used[0].text)))
    return parseCoordinates(height, used);
  const crossword = parsePicture(lines, true, options);
  if (crossword.width === width && crossword.height === height) return crossword;
  const found = `${crossword.height} rows of ${crossword.width}`;
  throw new InputError(`the size line says ${height} rows of ${width} cells, but the picture has ${found}`, { line });
}

function parseLines(lines: readonly Line[], options: GridOptions): Crossword {
  const long = lines.find(({ text }) => text.length > LONGEST_LINE);
  if (long)
    throw new InputError(`the line is too long: a row has at most ${LIMITS.gridSide} cells`, { line: long.line });
  const lastRow = lines.findLast((line) => !isBlank(line)) ?? { text: "", line: 0 };
  const withoutComments = (rest: readonly Line[]): readonly Line[] => {
    const first = rest.findIndex((line) => !isBlank(line) && !isComment(line, lastRow));
    return rest.filter((line, index) => (first >= 0 && index >= first) || isBlank(line));
  };

  const head = lines.findIndex((line) => !isBlank(line) && !/^\s*"?#/.test(line.text));
  const size = head >= 0 ? numbersOn(lines[head]) : undefined;
  if (size === undefined || size.length > 2) return parsePicture(withoutComments(lines), false, options);
  return parseSized(size, lines[head].line, withoutComments(lines.slice(head + 1)), options);
}

/**
 * Reads a grid in any text form: a picture (typed, or saved from a spreadsheet), Orca's, or a list of blocks.
 * @throws InputError naming the line and the cause
 */
export function parseGrid(input: string | Uint8Array, options: GridOptions = {}): Crossword {
  return withFile(options.file, () => {
    if (input.length > LONGEST_TEXT) {
      throw new InputError(`the file is too large to be a grid of up to ${LIMITS.gridSide}x${LIMITS.gridSide} cells`);
    }
    const lines = splitLines(decodeText(input, { onDoubt: options.onDoubt })).map((text, index) => ({
      text,
      line: index + 1,
    }));
    // "sep=;" tells Excel which separator a file uses, and ``` comes with a grid copied from Markdown.
    const used = lines.filter(({ text }) => /[^ ]/.test(text) && !/^(?:"?sep=|```)/.test(text));
    if (used.length > 2 * LIMITS.gridSide ** 2) {
      throw new InputError(`the file has ${used.length} lines, but a grid has at most ${LIMITS.gridSide} rows`);
    }
    return withScriptDirection(parseLines(used, options));
  });
}

/**
 * The grid as a picture that `parseGrid` reads back, ending in a newline. A rebus or symbol is written "(ABC)", and a grid with
 * unfilled cells but no block gets a size line. A picture cannot show bars or circles, and voids become blocks.
 */
export function formatGrid(crossword: Crossword): string {
  const { cells, width, height } = crossword;
  const marks = cells.map(pictureMark);
  let picture = "";
  for (let index = 0; index < marks.length; index++)
    picture += (index + 1) % width === 0 ? `${marks[index]}\n` : marks[index];
  const needsSize = (marks.includes("*") && !marks.includes("#")) || /^(#.*\n)*\d+\n/.test(picture);
  return needsSize ? `${height} ${width}\n${picture}` : picture;
}

function pictureMark(cell: Cell): string {
  const value = letterOf(cell);
  if (value === undefined) return cellText(cell);
  const isCapital = value.length === 1 && value >= "A" && value <= "Z";
  return isCapital || (isLetters(value) && graphemes(value).length === 1) ? value : `(${value})`;
}
