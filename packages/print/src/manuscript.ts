// A crossword as editors ask for it: the author's contact block over the filled grid, and then the clues, double spaced,
// with their answers in a column beside them.
import { type Crossword, cellNumbers, clueLines, entriesOf } from "@gridwright/crossword";
import { InputError } from "@gridwright/lexicon";
import type { Composition } from "./compose.js";
import { type Sheet, sheetOf } from "./layout/sheet.js";
import { type PrintOptions, settingsOf } from "./options.js";
import { Canvas, type Drawing, type Page } from "./page.js";
import type { Printable } from "./printable.js";
import { crosswordFigure } from "./puzzles/crossword-grid.js";
import { PUZZLE_SIZES } from "./puzzles/sizes.js";
import { View } from "./puzzles/view.js";
import { openFaces } from "./text/faces.js";
import { Paragraph } from "./text/paragraph.js";
import { Typesetter } from "./text/typesetter.js";

const SIZE = 12;
const SINGLE = 1.3 * SIZE;
const DOUBLE = 2 * SIZE;
const TITLE_SIZE = 18;
/** The answers' column takes this share of the width. */
const ANSWERS_SHARE = 0.33;

/** Pages that fill from the top, with blocks that are never split. */
class Flow {
  readonly pages: Drawing[][] = [[]];
  private y = 0;

  constructor(readonly sheet: Sheet) {}

  /** @param room what must be left on the page after it, or else it starts the next */
  add(height: number, draw: (canvas: Canvas, top: number) => void, room = 0): void {
    if (this.y + height + room > this.sheet.height) this.turn();
    const top = this.y;
    this.pages.at(-1)?.push((canvas) => draw(canvas, top));
    this.y += height;
  }

  skip(height: number): void {
    if (this.y > 0) this.y += height;
  }

  turn(): void {
    if (this.y > 0) this.pages.push([]);
    this.y = 0;
  }

  get left(): number {
    return this.sheet.height - this.y;
  }

  paragraph(text: string, size: number, bold = false): void {
    const paragraph = new Paragraph(this.sheet.typesetter, text, bold);
    for (const span of paragraph.wrap(this.sheet.width / size)) {
      this.add((SINGLE * size) / SIZE, (canvas, top) => canvas.text(paragraph.line(span), 0, top + size, { size }));
    }
  }
}

function addGrid(flow: Flow, crossword: Crossword): void {
  const { width, height, rightToLeft } = crossword;
  const sizes = PUZZLE_SIZES.crossword;
  const look = { freeform: false, isAnswer: false, numbers: cellNumbers(crossword), sizes, shows: () => true };
  const room = Math.max(flow.left - 1, flow.sheet.height / 2);
  const cell = Math.min(sizes.most, flow.sheet.width / width, room / height);
  const range = { row: 0, col: 0, rows: height, cols: width };
  flow.add(cell * height, (canvas, top) => {
    const view = new View(range, (flow.sheet.width - cell * width) / 2, top, cell, rightToLeft);
    crosswordFigure(crossword, look).draw(canvas, view);
  });
}

function addClues(flow: Flow, crossword: Crossword): void {
  const { width, labels, typesetter } = flow.sheet;
  const lines = clueLines(crossword);
  const answers = entriesOf(crossword).map(({ answer }) => answer);
  const indent = SIZE * (Math.min(Math.max(...lines.map(({ label }) => typesetter.line(label).width)), 5) + 1);
  const column = width * (1 - ANSWERS_SHARE);
  for (const [index, { direction, label, text }] of lines.entries()) {
    if (direction !== lines[index - 1]?.direction) {
      flow.skip(DOUBLE);
      const heading = labels[direction];
      flow.add(DOUBLE, (canvas, top) => canvas.text(heading, 0, top + SIZE, { size: SIZE, bold: true }), 2 * DOUBLE);
    }
    const clue = new Paragraph(typesetter, text);
    const spans = clue.wrap((column - indent) / SIZE - 1.5);
    flow.add(DOUBLE * Math.max(spans.length, 1), (canvas, top) => {
      const y = top + SIZE;
      canvas.text(label, indent - SIZE, y, { size: SIZE, align: "right", maxWidth: indent - SIZE });
      for (const [line, span] of spans.entries())
        canvas.text(clue.line(span), indent, y + line * DOUBLE, { size: SIZE });
      canvas.text(answers[index], column, y, { size: SIZE, maxWidth: width - column });
    });
  }
}

function pagesOf(crossword: Crossword, title: string, contact: readonly string[], sheet: Sheet): Page[] {
  const { author = "", notes = "" } = crossword;
  const flow = new Flow(sheet);
  for (const line of [author, ...contact].flatMap((text) => text.split("\n"))) flow.paragraph(line, SIZE);
  flow.skip(DOUBLE);
  flow.paragraph(title, TITLE_SIZE, true);
  for (const line of notes.split("\n")) flow.paragraph(line, SIZE);
  flow.skip(SINGLE);
  addGrid(flow, crossword);
  flow.turn();
  addClues(flow, crossword);
  const { width, height, side, top } = sheet.paper;
  return flow.pages.map((drawings, index) => ({
    ...{ width, height, left: side, top },
    bookmark: index === 0 ? title : undefined,
    marks() {
      const canvas = new Canvas(sheet.typesetter, sheet.least);
      for (const draw of drawings) draw(canvas);
      // Pages get parted on an editor's desk, so each says whose it is.
      const footer = [author, title, `${index + 1}/${flow.pages.length}`].filter(Boolean).join(" · ");
      const style = { size: sheet.type.footer, align: "center", maxWidth: sheet.width } as const;
      canvas.text(footer, sheet.width / 2, sheet.height + DOUBLE, style);
      return canvas.marks;
    },
  }));
}

/** Lays out each crossword's manuscript, one after another. */
export function composeManuscripts(puzzles: readonly Printable[], options: PrintOptions): Composition {
  if (puzzles.length === 0) throw new InputError("there are no puzzles to print");
  const settings = settingsOf({ ...options, lang: options.lang ?? puzzles[0].lang });
  const sheet = sheetOf(settings, new Typesetter(openFaces(options.fonts)));
  const { contact = [] } = options;
  const warnings = new Set<string>();
  const pages = puzzles.flatMap((puzzle) => {
    if (puzzle.kind !== "crossword" || puzzle.code || puzzle.fillIn) {
      throw new InputError("only a crossword with clues has a manuscript");
    }
    const { crossword } = puzzle;
    if (entriesOf(crossword).some(({ answer }) => answer.includes("."))) warnings.add("the manuscript has empty cells");
    if (
      clueLines({ ...crossword, clues: crossword.clues.filter(({ text }) => text) }).some(({ text }) => text === "")
    ) {
      warnings.add("the manuscript has answers without a clue");
    }
    if (!crossword.author) warnings.add("the manuscript names no author");
    if (contact.length === 0) warnings.add("the manuscript has no contact lines, such as an address and an email");
    const title = settings.title || puzzle.title || crossword.title || settings.labels.crossword;
    return pagesOf(crossword, title, contact, sheet);
  });
  return {
    book: { title: pages[0].bookmark ?? "", pages },
    warnings: [...warnings],
    missing: sheet.typesetter.missing,
  };
}
