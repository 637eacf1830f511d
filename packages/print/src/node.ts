import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Puzzle } from "@gridwright/puzzle";
import { compose } from "./compose.js";
import { printableOf } from "./from-puzzle.js";
import type { Fonts, PrintOptions } from "./options.js";
import type { Book } from "./page.js";
import { drawPdf, type Printed, remarksOn, reporting } from "./print.js";
import type { Printable } from "./printable.js";
import { drawSvg } from "./render/svg.js";

const read = (file: string): Uint8Array => readFileSync(createRequire(import.meta.url).resolve(file));

/** The fonts that come with the package: Source Sans 3, and behind it DejaVu Sans Condensed, for Hebrew and Arabic too. */
export function builtInFonts(): Fonts {
  const source = (weight: string): Uint8Array =>
    read(`@expo-google-fonts/source-sans-3/${weight}/SourceSans3_${weight}.ttf`);
  return {
    typeface: { regular: source("400Regular"), bold: source("600SemiBold") },
    regular: read("dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf"),
    bold: read("dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf"),
  };
}

export interface PictureOptions extends Omit<PrintOptions, "format"> {
  readonly format: "png" | "svg" | "pdf";
}

/** The bytes of a file for each page. */
export interface Pictures extends Pick<Printed, "warnings" | "missing"> {
  readonly puzzles: readonly Uint8Array[];
  readonly answers: readonly Uint8Array[];
}

/** Draws the pages of `printPuzzles` as a file each. A PNG has 300 dots to the inch. */
export async function printPictures(
  puzzles: readonly (Puzzle | Printable)[],
  options: PictureOptions,
): Promise<Pictures> {
  const composition = compose(puzzles.map(printableOf), {
    ...options,
    format: options.format === "pdf" ? "pdf" : "svg",
  });
  const book = reporting(composition.book, options);
  const draw = { png: drawPng, svg: drawSvg, pdf: drawPdf }[options.format];
  const files = { puzzles: [] as Uint8Array[], answers: [] as Uint8Array[] };
  for (const page of book.pages)
    files[page.isAnswer ? "answers" : "puzzles"].push(await draw({ ...book, pages: [page] }));
  return { ...files, ...remarksOn(composition) };
}

const DOTS_TO_A_POINT = 300 / 72;
/** A poster at full resolution would take gigabytes to draw. */
const MOST_DOTS = 6000;

let rasterizer: Promise<typeof import("@resvg/resvg-wasm")> | undefined;

async function drawPng(book: Book): Promise<Uint8Array> {
  rasterizer ??= import("@resvg/resvg-wasm").then(async (library) => {
    await library.initWasm(read("@resvg/resvg-wasm/index_bg.wasm"));
    return library;
  });
  const [{ width, height }] = book.pages;
  const value = Math.round(width * Math.min(DOTS_TO_A_POINT, MOST_DOTS / Math.max(width, height)));
  const picture = new (await rasterizer).Resvg(drawSvg(book), { fitTo: { mode: "width", value }, background: "#fff" });
  const image = picture.render();
  const bytes = image.asPng();
  image.free();
  picture.free();
  return bytes;
}
