import { decodeText, InputError } from "@gridwright/lexicon";

/** The formats that can be written, by extension. "zip" is a zipped .jpz. */
export const CROSSWORD_FORMATS = ["txt", "json", "puz", "ipuz", "jpz", "zip", "xd"] as const;
export type CrosswordFormat = (typeof CROSSWORD_FORMATS)[number];

/** "json" and "xml" each cover several formats, which only parsing tells apart. */
export type FileKind = "grid" | "across-lite" | "puz" | "json" | "xml" | "zip" | "xd" | "exolve" | "qxw";

const BY_EXTENSION = new Map<string, FileKind>([
  ["puz", "puz"],
  ["ipuz", "json"],
  ["json", "json"],
  ["xw", "json"],
  ["jpz", "xml"],
  ["cfp", "xml"],
  ["exolve", "exolve"],
  ["qxw", "qxw"],
  ["xd", "xd"],
]);

const HEAD_BYTES = 1 << 16;
export const PUZ_MAGIC = "ACROSS&DOWN\0";

/** Where the header of a .puz file starts, after any junk, or -1. Two bytes of checksum come before the magic. */
export function findPuzHeader(bytes: Uint8Array): number {
  const head = bytes.subarray(0, HEAD_BYTES);
  const magic = Array.from(PUZ_MAGIC, (character) => character.charCodeAt(0));
  for (let at = head.indexOf(magic[0], 2); at >= 0; at = head.indexOf(magic[0], at + 1)) {
    if (magic.every((byte, offset) => head[at + offset] === byte)) return at - 2;
  }
  return -1;
}

function kindOfText(text: string): FileKind | undefined {
  const start = text.trimStart();
  if (/^(?:ipuz\s*\(\s*)?\{/.test(start)) return "json";
  if (start.startsWith("<ACROSS PUZZLE")) return "across-lite";
  if (/^#QXW\d/.test(start)) return "qxw";
  if (/^[ \t]*exolve-width:/m.test(text)) return "exolve";
  if (/^<(?!!--)/.test(start)) return "xml";
  if (/^## +(?:metadata|grid|clues) *$|^[AD]\d+\. .* ~ /im.test(text)) return "xd";
  return start.startsWith("<") ? "xml" : undefined;
}

/** What a file holds, by its content. Its extension counts only when the content says nothing. */
export function kindOfFile(bytes: Uint8Array, file = ""): FileKind {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4) return "zip";
  if (findPuzHeader(bytes) >= 0) return "puz";
  const named = BY_EXTENSION.get(/\.(\w+)$/.exec(file)?.[1].toLowerCase() ?? "") ?? "grid";
  try {
    return kindOfText(decodeText(bytes.subarray(0, HEAD_BYTES))) ?? named;
  } catch (error) {
    if (error instanceof InputError) return named;
    throw error;
  }
}

/** Whether a file is for `parseGrid`, so that the heavier `@gridwright/crossword/formats` need not be loaded. */
export function isPlainGrid(bytes: Uint8Array, file?: string): boolean {
  return kindOfFile(bytes, file) === "grid";
}
