import sourceRegular from "@expo-google-fonts/source-sans-3/400Regular/SourceSans3_400Regular.ttf?url";
import sourceBold from "@expo-google-fonts/source-sans-3/600SemiBold/SourceSans3_600SemiBold.ttf?url";
import { InputError } from "@gridwright/lexicon";
import { type Fonts, MissingCharactersError } from "@gridwright/print";
import dejaVuRegular from "dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf?url";
import dejaVuBold from "dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf?url";
import { bytesOf, fetchBytes } from "../work/data.js";

/** Draws with the built-in fonts, and the user's own in front of them. */
export async function withFonts<T>(own: File | undefined, draw: (fonts: Fonts) => T | Promise<T>): Promise<T> {
  const files = await Promise.all([sourceRegular, sourceBold, dejaVuRegular, dejaVuBold].map(fetchBytes));
  const [typeface, fallback] = [0, 2].map((at) => ({ regular: files[at], bold: files[at + 1] }));
  try {
    return await draw({ ...fallback, typeface, custom: own && [{ bytes: await bytesOf(own), file: own.name }] });
  } catch (error) {
    throw error instanceof MissingCharactersError ? new InputError(`${error.reason}; add a font that has them`) : error;
  }
}
