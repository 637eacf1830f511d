import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Fonts } from "./options.js";

/** The fonts that come with the package: DejaVu Sans Condensed, with Latin, Greek, Cyrillic, Hebrew and Arabic. */
export function builtInFonts(): Fonts {
  const { resolve } = createRequire(import.meta.url);
  const read = (name: string): Uint8Array => readFileSync(resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
  return { regular: read("DejaVuSansCondensed"), bold: read("DejaVuSansCondensed-Bold") };
}
