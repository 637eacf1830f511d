import { graphemes, isRightToLeft } from "@gridwright/lexicon";
import { LineBreaker } from "linebreak";
import { levelsOf } from "./bidi.js";
import { type Line, type Typesetter, tidy } from "./typesetter.js";

/** Where a line starts and ends in its paragraph's text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Text between two places where a line may end. Its span and width leave out the space after it. */
interface Segment extends Span {
  readonly width: number;
  readonly space: number;
  letters?: Segment[];
}

/** A clue's word lengths, such as "(3,4-2)". They are never split, and keep a short word company on their line. */
const ENUMERATION = /(?:(?<=^| )[^ ]{1,9} )?\(\d[\d,\u200f-]{0,12}\)$/;

/** Text that is measured once and can then be wrapped to many widths cheaply. Widths are in ems. */
export class Paragraph {
  readonly text: string;
  /** Its width on a single line. */
  readonly width: number;
  private readonly levels: Uint8Array | undefined;
  private readonly segments: Segment[] = [];

  constructor(
    private readonly typesetter: Typesetter,
    text: string,
    private readonly bold = false,
  ) {
    this.text = tidy(text);
    this.levels = levelsOf(this.text);
    const space = typesetter.set(" ", undefined, bold).width;
    const lastBreak = this.text.endsWith(")") ? this.text.search(ENUMERATION) : -1;
    let start = 0;
    for (const { position } of new LineBreaker(this.text)) {
      if (lastBreak >= 0 && position > lastBreak && position < this.text.length) continue;
      const end = this.text[position - 1] === " " ? position - 1 : position;
      this.segments.push({ start, end, width: this.line({ start, end }).width, space: end < position ? space : 0 });
      start = position;
    }
    this.width = this.segments.reduce((sum, segment) => sum + segment.width + segment.space, 0);
  }

  get rightToLeft(): boolean {
    return isRightToLeft(this.text);
  }

  /** The width of the widest part that cannot be broken. */
  get widestWord(): number {
    return this.segments.reduce((most, segment) => Math.max(most, segment.width), 0);
  }

  line({ start, end }: Span): Line {
    return this.typesetter.set(this.text.slice(start, end), this.levels?.subarray(start, end), this.bold);
  }

  /** Lines no wider than `width`, the first of them shorter by `indent`. */
  wrap(width: number, indent = 0): Span[] {
    const lines: { start: number; end: number }[] = [];
    let used = indent;
    for (const whole of this.segments) {
      for (const segment of whole.width > width - indent ? this.letters(whole) : [whole]) {
        const last = lines.at(-1);
        if (last && used + segment.width <= width + 1e-6) last.end = segment.end;
        else {
          if (last) used = 0;
          lines.push({ start: segment.start, end: segment.end });
        }
        used += segment.width + segment.space;
      }
    }
    return lines;
  }

  /** A word too long for a line may be broken between any two characters. */
  private letters(segment: Segment): Segment[] {
    let end = segment.start;
    segment.letters ??= graphemes(this.text.slice(segment.start, segment.end)).map((cluster) => {
      const span = { start: end, end: end + cluster.length };
      end = span.end;
      return { ...span, width: this.line(span).width, space: end === segment.end ? segment.space : 0 };
    });
    return segment.letters;
  }
}
