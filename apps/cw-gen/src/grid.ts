import type { Size } from "@gridwright/cli-kit";
import { BLOCK, type Cell, type Crossword, createCrossword, fromRows, OPEN } from "@gridwright/crossword";
import { answerCells, graphemes, InputError } from "@gridwright/lexicon";
import { PRESETS, type PresetName } from "./presets.js";

export function presetGrid(name: PresetName): Crossword {
  return fromRows(PRESETS[name].split(" ").map((row) => [...row]));
}

/** The grid of --size and --contents. */
export function typedGrid({ width, height }: Size, contents = "?".repeat(width * height)): Crossword {
  if (width * height < 2) throw new InputError("--size must be larger than 1,1");
  const marks = graphemes(contents.normalize("NFC"));
  if (marks.length !== width * height) {
    throw new InputError(
      `--contents has ${marks.length} characters, but a ${width},${height} grid has ${width * height} cells`,
    );
  }
  return createCrossword(width, height, marks.map(cellOf));
}

function cellOf(mark: string, index: number): Cell {
  if (mark === " " || mark === "#") return BLOCK;
  if (mark === "?" || mark === ".") return OPEN;
  if (/^[\p{L}\p{N}]/u.test(mark)) return { kind: "letter", value: answerCells(mark).join("") };
  throw new InputError(
    `--contents has "${mark}" as character ${index + 1}: use a letter, ? for an open cell or a space for a block`,
  );
}
