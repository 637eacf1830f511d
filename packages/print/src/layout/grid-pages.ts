// Grids alone, each on a page that is cut to fit it, for placing in another program's layout.
import { InputError } from "@gridwright/lexicon";
import type { Settings } from "../options.js";
import { marksOf, type Page } from "../page.js";
import { rounded } from "../path.js";
import { wholeGrid } from "./arrange.js";
import type { Chapter } from "./leaf.js";
import { cellSizes, cellWithin, type Sheet } from "./sheet.js";

/** Room for the outer half of the rim. */
const EDGE = 1.5;

export function gridPages(sheet: Sheet, chapters: readonly Chapter[], { answers }: Settings): Page[] {
  const shown = answers === "only" ? [] : chapters.map(({ content }) => [content.puzzle, content.puzzle]);
  for (const { content } of answers ? chapters : []) if (content.answer) shown.push([content.answer, content.puzzle]);
  if (shown.length === 0) throw new InputError("there are no answers to print");
  return shown.map(([{ figure }, puzzle]) => {
    // An answer is the size of its puzzle.
    const cell = Math.max(
      cellSizes(puzzle.figure, sheet).good,
      cellWithin(puzzle.figure, sheet.width, sheet.height, sheet),
    );
    const [width, height] = [figure.cols, figure.rows].map((count) => rounded(count * cell + 2 * EDGE));
    const marks: Page["marks"] = () => marksOf([wholeGrid(figure, 0, 0, cell)], sheet);
    return { width, height, left: EDGE, top: EDGE, bookmark: undefined, isAnswer: figure !== puzzle.figure, marks };
  });
}
