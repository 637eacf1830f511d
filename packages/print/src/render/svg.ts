// Glyphs are drawn as outlines, so a page looks the same where its fonts are not installed. Unpainted text lies over
// them, to be searched, copied and read aloud.
import type { Glyph } from "fontkit";
import type { Book, Grey, Page, ShapeMark, TextMark } from "../page.js";
import { rounded } from "../path.js";
import { type Face, THICKENING, withFont } from "../text/faces.js";
import { tidy } from "../text/typesetter.js";

/** Outlines and their positions are in thousandths of an em. */
const EM = 1000;

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

function colour(grey: Grey): string {
  const level = Math.round(grey * 255);
  return `#${level.toString(16).padStart(2, "0").repeat(3)}`;
}

/** One picture of all the pages, one under another. `FILE.svg#page-2` shows the second alone. */
export function drawSvg(book: Book): Uint8Array {
  const width = book.pages.reduce((most, page) => Math.max(most, page.width), 0);
  let total = 0;
  const writer = new SvgWriter();
  const pages = book.pages.map((page, index) => {
    const top = total;
    total = rounded(top + page.height);
    const cut =
      index > 0 ? `<path d="M0 ${top}H${width}" stroke="#999" stroke-width=".5" stroke-dasharray="4"/>\n` : "";
    return `<view id="page-${index + 1}" viewBox="0 ${top} ${page.width} ${page.height}"/>\n${cut}${writer.page(page, top)}`;
  });
  const text = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"' +
      ` width="${width}pt" height="${total}pt" viewBox="0 0 ${width} ${total}" font-family="sans-serif">`,
    `<title>${escaped(tidy(book.title))}</title>`,
    `<defs>\n${[...writer.definitions.values()].join("\n")}\n</defs>`,
    `<rect width="${width}" height="${total}" fill="#fff"/>`,
    ...pages,
    "</svg>\n",
  ];
  return new TextEncoder().encode(text.join("\n"));
}

class SvgWriter {
  /** Elements by id. That of a glyph with no outline is empty. */
  readonly definitions = new Map<string, string>();

  page(page: Page, top: number): string {
    const marks = page.marks().map((mark) => (mark.kind === "text" ? this.text(mark) : this.shape(mark)));
    return `<g transform="translate(${page.left} ${rounded(top + page.top)})">\n${marks.join("\n")}\n</g>`;
  }

  private shape({ path, fill, stroke, lineWidth = 1, clip }: ShapeMark): string {
    const data = path.steps.map(({ op, points }) => op + points.map(rounded).join(" ")).join("");
    let paint = `fill="${fill === undefined ? "none" : colour(fill)}"`;
    if (stroke !== undefined) {
      paint += ` stroke="${colour(stroke)}" stroke-width="${rounded(lineWidth)}" stroke-linecap="square"`;
    }
    if (clip) {
      const [x, y, width, height] = [clip.x, clip.y, clip.width, clip.height].map(rounded);
      const id = `clip_${x}_${y}_${width}_${height}`;
      const box = `<rect x="${x}" y="${y}" width="${width}" height="${height}"/>`;
      this.definitions.set(id, `<clipPath id="${id}">${box}</clipPath>`);
      paint += ` clip-path="url(#${id})"`;
    }
    return `<path d="${data}" ${paint}/>`;
  }

  private text({ line, x, y, size, fill }: TextMark): string {
    let glyphs = "";
    let pen = 0;
    for (const word of line.words) {
      const stroke = word.face.thickened ? ` stroke="${colour(fill)}" stroke-width="${THICKENING * EM}"` : "";
      for (const placed of word.glyphs) {
        const id = this.outline(word.face, placed.glyph);
        const [along, down] = [Math.round((pen + placed.x) * EM), Math.round(-placed.y * EM)];
        if (id)
          glyphs += `<use xlink:href="#${id}"${along ? ` x="${along}"` : ""}${down ? ` y="${down}"` : ""}${stroke}/>`;
      }
      pen += word.width;
    }
    const place = `translate(${rounded(x)} ${rounded(y)}) scale(${Math.round(size * 1000) / 1000 / EM})`;
    const length =
      line.text.length > 1 ? ` textLength="${Math.round(line.width * EM)}" lengthAdjust="spacingAndGlyphs"` : "";
    const text = `<text font-size="${EM}" fill-opacity="0"${length}>${escaped(line.text)}</text>`;
    return `<g transform="${place}"${fill === 0 ? "" : ` fill="${colour(fill)}"`}>${glyphs}${text}</g>`;
  }

  /** The id of a glyph's outline, if it has one. */
  private outline(face: Face, glyph: Glyph): string | undefined {
    const id = `${face.id}${glyph.id}`;
    if (!this.definitions.has(id)) {
      const scale = EM / face.font.unitsPerEm;
      const data = withFont(face.file, () => glyph.path.scale(scale, -scale).toSVG());
      this.definitions.set(id, data && `<path id="${id}" d="${data}"/>`);
    }
    return this.definitions.get(id) ? id : undefined;
  }
}
