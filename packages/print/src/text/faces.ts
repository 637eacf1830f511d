import { InputError } from "@gridwright/lexicon";
import { create, type Font, type FontCollection } from "fontkit";
import type { FontFile, Fonts } from "../options.js";

/** One font at one weight. */
export interface Face {
  /** Letters only, and different for each font in a document. */
  readonly id: string;
  readonly font: Font;
  readonly file: string | undefined;
  /** In ems. */
  readonly capHeight: number;
  /** The font has no bold, so its outlines are stroked to stand in for one. */
  readonly thickened: boolean;
}

/** The faces to try for a character, in order. */
export interface FaceLists {
  readonly regular: readonly Face[];
  readonly bold: readonly Face[];
}

/** The width of the stroke around a thickened face, in ems. */
export const THICKENING = 0.03;

/** Reading a font's tables costs more than drawing a page, and a preview draws with the same fonts again and again. */
const parsed = new WeakMap<Uint8Array, Font | FontCollection>();

const SPARE_READS = 500_000;

export function openFaces(fonts: Fonts): FaceLists {
  if (!(fonts?.regular instanceof Uint8Array && fonts.bold instanceof Uint8Array)) {
    throw new TypeError("fonts.regular and fonts.bold must be the bytes of font files, each as a Uint8Array");
  }
  const files = fonts.custom instanceof Uint8Array ? [{ bytes: fonts.custom }] : (fonts.custom ?? []);
  const faceOf = (font: Font, id: string, file?: string): Face => {
    return { id, font, file, thickened: false, capHeight: capHeightOf(font) };
  };
  const weigh = (source: FontFile, index: number): (Face & { bold: boolean })[] =>
    withFont(source.file, () =>
      weightsOf(openFont(source)).map((font, weight) => {
        return { ...faceOf(font, "c".repeat(2 * index + weight + 1), source.file), bold: isBold(font) };
      }),
    );
  const custom = files.flatMap(weigh);
  const families = fonts.typeface ? [fonts.typeface, fonts] : [fonts];
  const [regular, bold] = (["regular", "bold"] as const).map((weight) =>
    families.map((family, index) => faceOf(openFont({ bytes: family[weight] }), weight[0].repeat(index + 1))),
  );
  const heavy = custom.filter((face) => face.bold);
  const light = custom.filter((face) => !face.bold);
  const thicken = (face: Face): Face => ({ ...face, thickened: true });
  return {
    regular: [...light, ...heavy, ...regular, ...bold],
    bold: [...heavy, ...light.map(thicken), ...bold, ...regular.map(thicken)],
  };
}

/** An older font does not state it, and is taken to be like DejaVu. */
function capHeightOf(font: Font): number {
  const stated = (font["OS/2"] as { capHeight?: number } | undefined)?.capHeight;
  return stated ? stated / font.unitsPerEm : 0.73;
}

/** Runs `use`, and blames the font's file if it fails: fonts are parsed lazily, so damage can show at any time. */
export function withFont<T>(file: string | undefined, use: () => T): T {
  try {
    return use();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("the font is damaged, or is not a TrueType or OpenType font (.ttf, .otf, .ttc)", { file });
  }
}

function openFont({ bytes, file, face }: FontFile): Font {
  return withFont(file, () => {
    const opened = parsed.get(bytes) ?? create(bytes);
    parsed.set(bytes, opened);
    const font = chooseFont("fonts" in opened ? opened.fonts : [opened], face ?? "1", file);
    limitReading(font, bytes.length);
    if (font.type !== "TTF") throw new InputError("web fonts cannot be embedded: use the .ttf or .otf file", { file });
    checkWhole(font, bytes.length);
    font.hasGlyphForCodePoint(0x20);
    if (!("glyf" in font || "CFF " in font)) {
      throw new InputError("the font has no outlines that can be embedded: use a plain .ttf or .otf font", { file });
    }
    if (!(font.unitsPerEm > 0)) throw new RangeError("no size");
    return font;
  });
}

/**
 * One wrong count in a table can send the parser round the same bytes until memory runs out. Little of a sound
 * font is read this way, so reading fails once far more than that has been.
 */
function limitReading(font: Font, size: number): void {
  const { stream } = font as unknown as { stream: { readUInt16BE(): number } };
  const read = Object.getPrototypeOf(stream).readUInt16BE;
  let left = SPARE_READS + size / 4;
  stream.readUInt16BE = () => {
    if (--left < 0) throw new RangeError("the font's tables do not end");
    return read.call(stream);
  };
}

/** The parser skips a table that it cannot read, so a file that was cut short would otherwise print blanks. */
function checkWhole(font: Font, size: number): void {
  const { directory } = font as unknown as {
    directory: { tables: Record<string, { offset: number; length: number }> };
  };
  // Some fonts count the padding after their last table, and leave it out.
  if (Object.values(directory.tables).some(({ offset, length }) => offset + length > size + 3)) {
    throw new RangeError("a table lies outside the file");
  }
}

function chooseFont(fonts: readonly Font[], face: string, file: string | undefined): Font {
  const wanted = face.toLowerCase();
  const named = (font: Font): boolean =>
    [font.postscriptName, font.fullName, font.familyName].some((name) => name?.toLowerCase() === wanted);
  const font = /^\d+$/.test(face) ? fonts[Number(face) - 1] : fonts.find(named);
  if (font) return font;
  const names = fonts.map((each, index) => `${index + 1} ${each.postscriptName}`).join(", ");
  throw new InputError(`there is no font "${face}" in the file, which holds: ${names}`, { file });
}

/** A variable font often defaults to its thinnest weight, so the usual two are taken from it. */
function weightsOf(font: Font): Font[] {
  const axis = font.variationAxes.wght;
  if (!axis || axis.min > 400 || axis.max < 700) return [font];
  // PDFKit takes fonts of one name for one font.
  return [400, 700].map((wght) =>
    Object.defineProperty(font.getVariation({ wght }), "postscriptName", {
      value: `${font.postscriptName}_${wght}wght`,
    }),
  );
}

function isBold(font: Font): boolean {
  return Number(font.postscriptName?.match(/_(\d+)wght$/)?.[1] ?? font["OS/2"]?.usWeightClass) >= 600;
}
