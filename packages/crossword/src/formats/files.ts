import { type DecodeOptions, decodeText, InputError, LIMITS, withFile } from "@gridwright/lexicon";
import type { Crossword } from "../crossword.js";
import { CROSSWORD_FORMATS, type CrosswordFormat, type FileKind, kindOfFile } from "../detect.js";
import { formatGrid, type GridOptions, parseGrid } from "../grid-text.js";
import { readAcrossLite } from "./across-lite.js";
import { isCrossFire, readCrossFire } from "./crossfire.js";
import { assemble, type Draft, type ReadResult } from "./draft.js";
import { readExolve } from "./exolve.js";
import { isIpuz, readIpuz } from "./ipuz-read.js";
import { writeIpuz } from "./ipuz-write.js";
import { readJpz } from "./jpz-read.js";
import { writeJpz } from "./jpz-write.js";
import { readJson, type ScoreOf, writeJson } from "./json.js";
import { parseObject } from "./json-values.js";
import { losses, type Written } from "./losses.js";
import { isPhil, readPhil } from "./phil.js";
import { readPuz } from "./puz-read.js";
import { writePuz } from "./puz-write.js";
import { readXd } from "./xd-read.js";
import { writeXd } from "./xd-write.js";
import { parseDocument } from "./xml.js";
import { unzipPuzzle, zipPuzzle } from "./zip.js";

/** Several times what a fully clued 100x100 grid takes, which leaves room for embedded pictures. */
const LARGEST_FILE = 8 * 2 ** 20;

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

function readDraft(bytes: Uint8Array, kind: Exclude<FileKind, "grid">, decoding: DecodeOptions): Draft {
  switch (kind) {
    case "puz":
      return readPuz(bytes);
    case "xml": {
      const root = parseDocument(decodeText(bytes, decoding));
      return isCrossFire(root) ? readCrossFire(root) : readJpz(root);
    }
    case "exolve":
      return readExolve(decodeText(bytes, decoding));
    case "qxw":
      throw new InputError("Qxw's own files cannot be read; export the puzzle from Qxw as Crossword Compiler XML");
    case "xd":
      return readXd(decodeText(bytes, decoding));
    case "across-lite":
      return readAcrossLite(decodeText(bytes, decoding));
    case "json": {
      const file = parseObject(decodeText(bytes, decoding));
      if (isPhil(file)) return readPhil(file);
      return isIpuz(file) ? readIpuz(file) : readJson(file);
    }
    case "zip": {
      const inner = unzipPuzzle(bytes, LARGEST_FILE);
      const innerKind = kindOfFile(inner);
      if (innerKind === "zip" || innerKind === "grid") throw new InputError("the zip archive holds no crossword");
      return readDraft(inner, innerKind, decoding);
    }
  }
}

/**
 * Reads a crossword in any format or grid form, told apart by content.
 * @throws InputError when the file is damaged, too large, or not a crossword
 */
export function decodeCrossword(input: Uint8Array | string, options: Omit<GridOptions, "onDoubt"> = {}): ReadResult {
  return withFile(options.file, () => {
    if (input.length > LARGEST_FILE) {
      throw new InputError(`the file is larger than the limit of ${LARGEST_FILE / 2 ** 20} MB for a crossword`);
    }
    const bytes = typeof input === "string" ? utf8(input) : input;
    const kind = kindOfFile(bytes, options.file);
    const doubts: string[] = [];
    const onDoubt = (remark: string): void => void doubts.push(remark);
    if (kind === "grid") return { crossword: parseGrid(bytes, { ...options, onDoubt }), warnings: doubts };
    const { crossword, warnings } = assemble(readDraft(bytes, kind, { onDoubt }), { foldAccents: options.foldAccents });
    return { crossword, warnings: [...doubts, ...warnings] };
  });
}

function readsBack(picture: string): boolean {
  try {
    return formatGrid(parseGrid(picture)) === picture;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function writeText(crossword: Crossword): Written {
  const texts = ["clues", "the title", "the author", "the copyright", "the notes"] as const;
  const warnings = losses(crossword, "txt", [...texts, "bars", "circles", "shading", "voids", "given letters"]);
  const data = formatGrid(crossword);
  if (Math.max(crossword.width, crossword.height) > LIMITS.gridSide) {
    warnings.push(`a .txt grid larger than ${LIMITS.gridSide}x${LIMITS.gridSide} will not read back`);
  } else if (!readsBack(data)) {
    warnings.push(".txt cannot hold some of the symbols in the cells, so the file will not read back");
  }
  return { data, warnings };
}

function writeZippedJpz(crossword: Crossword): Written {
  const { data, warnings } = writeJpz(crossword);
  return { data: zipPuzzle("puzzle.jpz", utf8(data)), warnings };
}

const WRITERS: Readonly<Record<CrosswordFormat, (crossword: Crossword, scoreOf?: ScoreOf) => Written>> = {
  txt: writeText,
  json: writeJson,
  puz: writePuz,
  ipuz: writeIpuz,
  jpz: writeJpz,
  zip: writeZippedJpz,
  xd: writeXd,
};

/** A file's bytes, with a warning for each thing that its format cannot hold. */
export interface WriteResult {
  readonly bytes: Uint8Array;
  readonly warnings: readonly string[];
}

export interface WriteOptions {
  /** Gives the score that "json" records for an answer. */
  readonly scoreOf?: ScoreOf | undefined;
}

/** Writes a crossword, finished or not. The same crossword always gives the same bytes. */
export function encodeCrossword(
  crossword: Crossword,
  format: CrosswordFormat,
  options: WriteOptions = {},
): WriteResult {
  if (!CROSSWORD_FORMATS.includes(format)) {
    throw new RangeError(`a format is one of ${CROSSWORD_FORMATS.join(", ")}, not ${format}`);
  }
  const { data, warnings } = WRITERS[format](crossword, options.scoreOf);
  return { bytes: typeof data === "string" ? utf8(data) : data, warnings };
}
