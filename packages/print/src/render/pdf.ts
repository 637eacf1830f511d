import type { Glyph } from "fontkit";
import type { Book, Page, ShapeMark, TextMark } from "../page.js";
import { rounded } from "../path.js";
import { type Face, THICKENING, withFont } from "../text/faces.js";
import { tidy, type Word } from "../text/typesetter.js";
import { createDocument, type EmbeddedFont, type PdfDocument } from "./pdf-library.js";

const OPERATORS = { M: "m", L: "l", C: "c", Z: "h" };

/** Scripts whose glyphs are not in the order of their letters, so that copying needs the text spelled out. */
const REORDERED = /[\u0900-\u109f\u1780-\u17ff]/;

export function drawPdf(book: Book): Promise<Uint8Array> {
  const { document, bytes } = createDocument(book.bare ? undefined : tidy(book.title));
  const writer = new PdfWriter(document);
  for (const page of book.pages) {
    document.addPage({ size: [page.width, page.height], margin: 0 });
    if (page.bookmark && book.pages.length > 2) document.outline.addItem(tidy(page.bookmark));
    document.addContent(writer.page(page));
  }
  // Ending the document subsets the fonts, which reads parts of them that nothing has read yet.
  withFont(writer.customFile, () => document.end());
  return bytes;
}

function hex(code: number): string {
  return code.toString(16).padStart(4, "0");
}

function shape({ path, fill, stroke, lineWidth = 1, clip }: ShapeMark): string {
  const parts = ["q"];
  if (clip) parts.push(`${[clip.x, clip.y, clip.width, clip.height].map(rounded).join(" ")} re W n`);
  if (fill !== undefined) parts.push(`${fill} g`);
  if (stroke !== undefined) parts.push(`${stroke} G ${rounded(lineWidth)} w 2 J`);
  for (const { op, points } of path.steps) parts.push(`${points.map(rounded).join(" ")} ${OPERATORS[op]}`);
  parts.push(stroke === undefined ? "f" : fill === undefined ? "S" : "B", "Q");
  return parts.join("\n");
}

class PdfWriter {
  /** The file of a user's font, if one was used. */
  customFile: string | undefined;
  private readonly fonts = new Map<string, EmbeddedFont>();
  private readonly encoded = new Map<Word, string>();
  /** The operators that set the current font and colour, which are written again only when they change. */
  private state = "";

  constructor(private readonly document: PdfDocument) {}

  page(page: Page): string {
    this.state = "";
    const marks = page.marks().map((mark) => (mark.kind === "text" ? this.text(mark) : shape(mark)));
    return `1 0 0 1 ${page.left} ${page.top} cm\n${marks.join("\n")}`;
  }

  /** The text matrix carries the size, so fonts are selected at size 1 and a word's operators suit every size. */
  private text({ line, x, y, size, fill }: TextMark): string {
    const scale = Math.round(size * 1000) / 1000;
    let operators = `BT ${scale} 0 0 ${-scale} ${rounded(x)} ${rounded(y)} Tm`;
    for (const word of line.words) {
      const font = this.font(word.face);
      const mode = word.face.thickened ? `${fill} G ${rounded(size * THICKENING)} w 2 Tr` : "0 Tr";
      const state = ` /${font.id} 1 Tf ${fill} g ${mode}`;
      if (state !== this.state) operators += state;
      this.state = state;
      if (!this.encoded.has(word)) this.encoded.set(word, this.encode(word, font));
      operators += this.encoded.get(word);
    }
    return `${operators} ET`;
  }

  private font(face: Face): EmbeddedFont {
    let font = this.fonts.get(face.id);
    if (!font) {
      this.document.registerFont(face.id, face.font);
      withFont(face.file, () => this.document.font(face.id));
      font = this.document._font;
      this.fonts.set(face.id, font);
      this.customFile ??= face.file;
    }
    this.document.page.fonts[font.id] ??= font.ref();
    return font;
  }

  /** Operators that show a word and leave the pen at its end. */
  private encode({ text, face, glyphs, width }: Word, font: EmbeddedFont): string {
    let [operators, pen, rise] = ["[", 0, 0];
    const moveTo = (x: number): void => {
      const back = rounded(pen - x * 1000);
      if (back !== 0) operators += ` ${back} `;
      pen -= back;
    };
    for (const { glyph, x, y } of glyphs) {
      if (y !== rise) operators += `]TJ ${y.toFixed(4)} Ts [`;
      rise = y;
      moveTo(x);
      const code = this.include(glyph, face, font);
      operators += `<${hex(code)}>`;
      pen += font.widths[code];
    }
    moveTo(width);
    operators = ` ${operators.replaceAll("><", "")}]TJ${rise === 0 ? "" : " 0 Ts"}`;
    if (!REORDERED.test(text)) return operators;
    const spelled = text.split("").map((unit) => hex(unit.charCodeAt(0)));
    return ` /Span <</ActualText <feff${spelled.join("")}>>> BDC${operators} EMC`;
  }

  private include(glyph: Glyph, face: Face, font: EmbeddedFont): number {
    const code = font.subset.includeGlyph(glyph.id);
    font.widths[code] ??= withFont(face.file, () => (glyph.advanceWidth * 1000) / face.font.unitsPerEm);
    font.unicode[code] ??= glyph.codePoints;
    return code;
  }
}
