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
  readonly width: number;
  readonly height: number;
  readonly isAnswer?: boolean | undefined;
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
  readonly pages: readonly Page[];
  /** The file is to hold nothing but its pages: not even the title. */
  readonly bare?: boolean;
}

/** The smallest type and the thinnest line that a document allows. */
export interface Least {
  readonly type: number;
  readonly line: number;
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

  constructor(
    readonly typesetter: Typesetter,
    readonly least: Least,
  ) {}

  /** A size of type, raised towards the smallest allowed, but not past `most`. */
  legible(size: number, most: number): number {
    return Math.max(size, Math.min(this.least.type, most));
  }

  shape(path: Path, paint: Paint): void {
    const lineWidth = Math.max(this.least.line, paint.lineWidth ?? 1);
    if (path.steps.length > 0) this.marks.push({ kind: "shape", path, ...paint, lineWidth });
  }

  /** Writes one line with its baseline at y, and returns its width. */
  text(text: string | Line, x: number, y: number, style: TextStyle): number {
    const line = typeof text === "string" ? this.typesetter.line(text, style.bold) : text;
    if (line.words.length === 0) return 0;
    const size = this.fitted(line, style);
    const width = line.width * size;
    const left = x - width * SHARE_BEFORE[style.align ?? "left"];
    this.marks.push({ kind: "text", line, x: left, y, size, fill: style.fill ?? 0 });
    return width;
  }

  /** Writes one line so that a capital letter would have its middle at (x, y). */
  centered(text: string, x: number, y: number, style: TextStyle): void {
    const line = this.typesetter.line(text, style.bold);
    if (line.words.length === 0) return;
    const size = this.fitted(line, style);
    this.text(line, x, y + (size * line.words[0].face.capHeight) / 2, { size, fill: style.fill, align: "center" });
  }

  /** A line may overrun by a hair rather than drop below the smallest type allowed. */
  private fitted(line: Line, { size, maxWidth = Number.POSITIVE_INFINITY }: TextStyle): number {
    const fitting = maxWidth / line.width;
    return Math.min(size, this.legible(fitting, fitting * 1.03));
  }
}

export function marksOf(
  drawings: readonly Drawing[],
  { typesetter, least }: Pick<Canvas, "typesetter" | "least">,
): Mark[] {
  const canvas = new Canvas(typesetter, least);
  for (const draw of drawings) draw(canvas);
  return canvas.marks;
}

/** Drawings of whole grids and text, moved right and down. */
export function moved(drawings: readonly Drawing[], x: number, y: number): Drawing {
  return (canvas) => {
    for (const mark of marksOf(drawings, canvas)) {
      canvas.marks.push(
        mark.kind === "text" ? { ...mark, x: mark.x + x, y: mark.y + y } : { ...mark, path: mark.path.moved(x, y) },
      );
    }
  };
}
