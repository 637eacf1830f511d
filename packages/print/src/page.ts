// The page model that both formats draw. Lengths are in points, x runs right and y down from the top left corner.
import type { Box, Path } from "./path.js";
import type { Line, Typesetter } from "./text/typesetter.js";

/** From 0 for black to 1 for white. Pages use no colour, so they copy and print the same everywhere. */
export type Grey = number;

interface Paint {
  readonly fill?: Grey;
  readonly stroke?: Grey;
  readonly lineWidth?: number;
  /** Nothing is painted outside this box. */
  readonly clip?: Box | undefined;
}

export interface ShapeMark extends Paint {
  readonly kind: "shape";
  readonly path: Path;
}

/** A line of text, from the left end of its baseline. */
export interface TextMark {
  readonly kind: "text";
  readonly line: Line;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly fill: Grey;
}

export type Mark = ShapeMark | TextMark;

export interface Page {
  /** The top left corner of the area inside the margins, from which the marks are measured. */
  readonly left: number;
  readonly top: number;
  /** The page's entry in a PDF reader's table of contents. */
  readonly bookmark: string | undefined;
  /** Made on demand, so that a book holds the marks of only one page at a time. */
  marks(): Mark[];
}

export interface Book {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly pages: readonly Page[];
}

interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
  readonly fill?: Grey;
  /** The point of the line that stands at x. The default is its left end. */
  readonly align?: "left" | "center" | "right";
  /** Wider text is made smaller to fit. */
  readonly maxWidth?: number;
}

/** Something that a page will draw. */
export type Drawing = (canvas: Canvas) => void;

const SHARE_BEFORE = { left: 0, center: 0.5, right: 1 };

/** Collects one page's marks. */
export class Canvas {
  readonly marks: Mark[] = [];

  constructor(readonly typesetter: Typesetter) {}

  shape(path: Path, paint: Paint): void {
    if (path.steps.length > 0) this.marks.push({ kind: "shape", path, ...paint });
  }

  /** Writes one line with its baseline at y, and returns its width. */
  text(text: string | Line, x: number, y: number, style: TextStyle): number {
    const line = typeof text === "string" ? this.typesetter.line(text, style.bold) : text;
    if (line.words.length === 0) return 0;
    const size = Math.min(style.size, (style.maxWidth ?? Number.POSITIVE_INFINITY) / line.width);
    const width = line.width * size;
    const left = x - width * SHARE_BEFORE[style.align ?? "left"];
    this.marks.push({ kind: "text", line, x: left, y, size, fill: style.fill ?? 0 });
    return width;
  }

  /** Writes one line so that a capital letter would have its middle at (x, y). */
  centered(text: string, x: number, y: number, style: TextStyle): void {
    const line = this.typesetter.line(text, style.bold);
    if (line.words.length === 0) return;
    const size = Math.min(style.size, (style.maxWidth ?? Number.POSITIVE_INFINITY) / line.width);
    this.text(line, x, y + size * 0.365, { size, fill: style.fill, align: "center" });
  }
}
