import type { Canvas, Drawing } from "../page.js";
import { Paragraph } from "../text/paragraph.js";
import { LEADING, write } from "./rows.js";
import type { Sheet } from "./sheet.js";

/** Something of a known height that is drawn across the page. */
export interface Band {
  readonly height: number;
  at(top: number): Drawing;
}

export function space(height: number): Band {
  return { height, at: () => () => {} };
}

export function stack(bands: readonly Band[]): Band {
  const at = (top: number) => (canvas: Canvas) => {
    let y = top;
    for (const band of bands) {
      band.at(y)(canvas);
      y += band.height;
    }
  };
  return { height: bands.reduce((sum, band) => sum + band.height, 0), at };
}

export function paragraphBand(paragraph: Paragraph, size: number, width: number, rightToLeft: boolean, x = 0): Band {
  const lines = paragraph.wrap(width / size);
  const at = (top: number) => (canvas: Canvas) => {
    for (const [index, span] of lines.entries()) {
      write(canvas, { x, top: top + index * size * LEADING, width, rightToLeft }, paragraph, span, 0, size);
    }
  };
  return { height: lines.length * size * LEADING, at };
}

/** The start of a text, with an ellipsis if it does not fit in so many lines of a width in ems. */
export function shortened(sheet: Sheet, text: string, width: number, lines: number, bold = false): Paragraph {
  const paragraph = new Paragraph(sheet.typesetter, text, bold);
  if (paragraph.wrap(width).length <= lines) return paragraph;
  const { end } = paragraph.wrap(width - 1.1)[lines - 1];
  return new Paragraph(sheet.typesetter, `${paragraph.text.slice(0, end)}…`, bold);
}
