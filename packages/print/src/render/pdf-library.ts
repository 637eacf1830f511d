// The part of PDFKit that is used here, with its types: the package has none, and the published ones need Node's.
import type { Font, Subset } from "fontkit";
// @ts-expect-error: untyped
import PDFDocument from "pdfkit";
// @ts-expect-error: untyped
import { toBytes } from "pdfkit/output";

/**
 * A font that PDFKit will subset and embed. Its own text layout knows neither bidirectional text nor fallback fonts,
 * so glyphs are entered in these tables directly. They are not public, which is why PDFKit's version is pinned.
 */
export interface EmbeddedFont {
  readonly id: string;
  readonly subset: Subset;
  /** By glyph of the subset, in thousandths of an em. */
  readonly widths: number[];
  readonly unicode: number[][];
  ref(): unknown;
}

export interface PdfDocument {
  readonly info: object;
  readonly page: { readonly fonts: Record<string, unknown> };
  readonly outline: { addItem(title: string): unknown };
  readonly _font: EmbeddedFont;
  addPage(options: { size: [number, number]; margin: number }): void;
  addContent(operators: string): void;
  registerFont(name: string, font: Font): void;
  font(name: string): void;
  end(): void;
}

/**
 * An empty document with no date in it, so that the same puzzles always give the same bytes. Without a title it has no
 * metadata at all.
 */
export function createDocument(title: string | undefined): { document: PdfDocument; bytes: Promise<Uint8Array> } {
  const isBare = title === undefined;
  const info = { Title: title ?? "", Creator: "Gridwright", CreationDate: new Date(0) };
  const document: PdfDocument = new PDFDocument({ autoFirstPage: false, font: null, info, displayTitle: !isBare });
  // PDFKit needs a date to exist, and writes only the properties that it can enumerate.
  for (const name of isBare ? Object.keys(document.info) : ["CreationDate"]) {
    Object.defineProperty(document.info, name, { enumerable: false });
  }
  return { document, bytes: toBytes(document) };
}
