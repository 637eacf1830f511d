import { InputError } from "@gridwright/lexicon";
import { create, type Font } from "fontkit";
import type { FontFile, Fonts } from "../options.js";

/** One font at one weight. */
export interface Face {
  /** Letters only, and different for each font in a document. */
  readonly id: string;
  readonly font: Font;
  readonly file: string | undefined;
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

export function openFaces(fonts: Fonts): FaceLists {
  if (!(fonts?.regular instanceof Uint8Array && fonts.bold instanceof Uint8Array)) {
    throw new TypeError("fonts.regular and fonts.bold must be the bytes of font files, each as a Uint8Array");
  }
  const files = fonts.custom instanceof Uint8Array ? [{ bytes: fonts.custom }] : (fonts.custom ?? []);
  const custom = files
    .flatMap((source) => weightsOf(openFont(source)).map((font) => ({ font, file: source.file })))
    .map((face, index) => ({ ...face, id: "c".repeat(index + 1), thickened: false }));
  const regular = { id: "r", font: openFont({ bytes: fonts.regular }), file: undefined, thickened: false };
  const bold = { ...regular, id: "b", font: openFont({ bytes: fonts.bold }) };
  const heavy = custom.filter((face) => isBold(face.font));
  const light = custom.filter((face) => !isBold(face.font));
  const thicken = (face: Face): Face => ({ ...face, thickened: true });
  return {
    regular: [...light, ...heavy, regular, bold],
    bold: [...heavy, ...light.map(thicken), bold, thicken(regular)],
  };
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
    const opened = create(bytes);
    const font = chooseFont("fonts" in opened ? opened.fonts : [opened], face ?? "1", file);
    if (font.type !== "TTF") throw new InputError("web fonts cannot be embedded: use the .ttf or .otf file", { file });
    font.hasGlyphForCodePoint(0x20);
    if (!("glyf" in font || "CFF " in font)) {
      throw new InputError("the font has no outlines that can be embedded: use a plain .ttf or .otf font", { file });
    }
    if (!(font.unitsPerEm > 0)) throw new RangeError("no size");
    return font;
  });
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

const variedBold = new WeakSet<Font>();

/** A variable font often defaults to its thinnest weight, so the usual two are taken from it. */
function weightsOf(font: Font): Font[] {
  const axis = font.variationAxes.wght;
  if (!axis || axis.min > 400 || axis.max < 700) return [font];
  const bold = font.getVariation({ wght: 700 });
  variedBold.add(bold);
  return [font.getVariation({ wght: 400 }), bold];
}

function isBold(font: Font): boolean {
  return variedBold.has(font) || font["OS/2"]?.usWeightClass >= 600;
}
