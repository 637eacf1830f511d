import { foldAccents, InputError } from "@gridwright/lexicon";
import { type Cell, type Crossword, letterOf } from "../crossword.js";
import { PUZ_MAGIC } from "../detect.js";
import { clueLines, slotName, slotsOf } from "../slots.js";
import { concatBytes } from "./bytes.js";
import { themeNames } from "./draft.js";
import { losses, OWN_FEATURES, type Written, withoutControls } from "./losses.js";
import { escapeText, withoutHtml } from "./markup.js";
import { BLANKS, BLOCKS, CIRCLED, checksum, GIVEN, HEADER, inFileOrder, textChecksum } from "./puz-layout.js";
import { decodePuzText } from "./puz-read.js";

const SUM_MASK = "ICHEATED";
const MOST_REBUSES = 255;
const LONGEST_SECTION = 0xffff;

type Encode = (text: string) => Uint8Array;
const latin1: Encode = (text) => Uint8Array.from(text.split(""), (unit) => unit.charCodeAt(0));
const utf8: Encode = (text) => new TextEncoder().encode(text);

/** What word processors put in, and what was typed for it. */
const TYPED: readonly (readonly [RegExp, string])[] = [
  [/[‘’‚‛′]/g, "'"],
  [/[“”„‟″]/g, '"'],
  [/[‐‑‒–−]/g, "-"],
  [/[—―]/g, "--"],
  [/…/g, "..."],
  [/[\u2000-\u200a\u202f]/g, " "],
];
const asTyped = (text: string): string => TYPED.reduce((typed, [fancy, plain]) => typed.replace(fancy, plain), text);
const fitsLatin1 = (text: string): boolean => decodePuzText(latin1(text)) === text && !/[^\0-\xff]/.test(text);

const uint16 = (value: number): Uint8Array => Uint8Array.of(value & 0xff, value >> 8);
const ended = (bytes: Uint8Array): Uint8Array => concatBytes([bytes, Uint8Array.of(0)]);

const isGiven = (cell: Cell): boolean => cell.kind === "letter" && Boolean(cell.given && cell.value);

/** Readers derive the slots from the blocks alone, so the clue of a slot that a bar cuts can only go in the notes. */
function cluesAndNotes(crossword: Crossword): string[] {
  const lines = clueLines(crossword);
  const byCells = new Map(
    slotsOf(crossword).map((slot, index) => [slot.cells.join(), { slot, text: lines[index].text }]),
  );
  const cells = crossword.cells.map((cell): Cell => (cell.kind === "letter" ? { kind: "letter" } : cell));
  const clues = inFileOrder(slotsOf({ ...crossword, cells })).map((slot) => {
    // Some programs refuse an empty clue.
    const text = byCells.get(slot.cells.join())?.text || " ";
    byCells.delete(slot.cells.join());
    return text;
  });
  const strays = [...byCells.values()].filter(({ text }) => text).map(({ slot, text }) => `${slotName(slot)}: ${text}`);
  return [...clues, [crossword.notes, strays.join("\n")].filter(Boolean).join("\n\n")];
}

function section(name: string, data: Uint8Array): Uint8Array {
  return concatBytes([latin1(name), uint16(data.length), uint16(checksum(data)), ended(data)]);
}

function rebusSections({ cells }: Crossword, rebuses: readonly string[], encode: Encode): Uint8Array[] {
  if (rebuses.length === 0) return [];
  const table = encode(
    rebuses.map((value, key) => `${String(key).padStart(2)}:${value.replaceAll(";", ",")};`).join(""),
  );
  if (rebuses.length > MOST_REBUSES || table.length > LONGEST_SECTION) {
    const cause = `.puz has no room for ${rebuses.length} different rebuses or non-Latin letters`;
    throw new InputError(`${cause}; save as .ipuz or .jpz`);
  }
  const keys = Uint8Array.from(cells, (cell) => rebuses.indexOf(letterOf(cell) ?? "") + 1);
  return [section("GRBS", keys), section("RTBL", table)];
}

/** The solver's copy of the given letters that do not fit a byte. */
function givenRebusSections({ cells }: Crossword, rebuses: readonly string[], encode: Encode): Uint8Array[] {
  const given = cells.map((cell) => (isGiven(cell) ? rebuses.find((value) => value === letterOf(cell)) : undefined));
  const data = encode(given.map((value) => `${value ?? ""}\0`).join(""));
  return given.some(Boolean) && data.length <= LONGEST_SECTION ? [section("RUSR", data)] : [];
}

function header(
  crossword: Crossword,
  version: string,
  grids: readonly Uint8Array[],
  strings: readonly Uint8Array[],
): Uint8Array {
  const bytes = new Uint8Array(HEADER.end);
  bytes.set(latin1(PUZ_MAGIC), HEADER.magic);
  bytes.set(latin1(version), HEADER.version);
  bytes.set([crossword.width, crossword.height], HEADER.width);
  bytes.set(uint16(strings.length - 4), HEADER.clueCount);
  bytes.set(uint16(1), HEADER.kind);
  const boardSum = checksum(bytes.subarray(HEADER.width));
  bytes.set(uint16(boardSum), HEADER.boardSum);
  bytes.set(uint16(textChecksum(strings, checksum(concatBytes(grids), boardSum))), HEADER.fileSum);
  const sums = [boardSum, ...grids.map((grid) => checksum(grid)), textChecksum(strings)];
  const halves = [...sums.map((sum) => sum & 0xff), ...sums.map((sum) => sum >> 8)];
  bytes.set(
    halves.map((half, index) => half ^ SUM_MASK.charCodeAt(index)),
    HEADER.maskedSums,
  );
  return bytes;
}

/** Writes version 1.3, which every program opens, unless more than punctuation needs the UTF-8 of version 2.0. */
export function writePuz(crossword: Crossword): Written {
  const { cells, title, author, copyright } = crossword;
  const texts = [title, author, copyright, ...cluesAndNotes(crossword)]
    .map((text) => withoutControls(text))
    .map((text) => (withoutHtml(text) === text ? text : escapeText(text)));
  const values = [...new Set(cells.flatMap((cell) => letterOf(cell) ?? []))];
  const isLatin1 = [...texts.map(asTyped), ...values].every(fitsLatin1);
  const encode = isLatin1 ? latin1 : utf8;

  // The grid has one byte a cell. What does not fit goes in the rebus table, behind a stand-in.
  const fitsByte = (value: string): boolean => encode(value).length === 1 && !(BLOCKS + BLANKS).includes(value);
  const rebuses = values.filter((value) => !fitsByte(value));
  const standIn = (value: string): string => /^[A-Z0-9]/.exec(foldAccents(value))?.[0] ?? "X";
  const solution = cells.map((cell) => {
    if (cell.kind !== "letter") return ".";
    return cell.value && !fitsByte(cell.value) ? standIn(cell.value) : cell.value || "-";
  });
  const state = solution.map((mark, index) => (mark === "." || isGiven(cells[index]) ? mark : "-"));
  const grids = [solution, state].map((marks) => latin1(marks.join("")));
  const flags = Uint8Array.from(
    cells,
    (cell) => (cell.kind === "letter" && (cell.circled || cell.shaded) ? CIRCLED : 0) | (isGiven(cell) ? GIVEN : 0),
  );
  const strings = (isLatin1 ? texts.map(asTyped) : texts).map(encode);

  const warnings = losses(crossword, "puz", ["bars", "shading", "voids", "links between clues", ...OWN_FEATURES], {
    bars: "the entries run together, and their clues go into the notes; use .ipuz or .jpz",
    shading: "shaded cells are circled",
    "links between clues": 'the later slots get a clue such as "See 1"',
  });
  if (rebuses.some((value) => value.includes(";"))) warnings.push(".puz cannot hold ; in a cell: it becomes a comma");
  const wide = rebuses.find((value) => value.length === 1 && value > "\x7f");
  if (wide) warnings.push(`.puz can hold letters such as ${wide} only as rebuses, which some programs do not show`);
  if (isLatin1 && texts.some((text) => asTyped(text) !== text))
    warnings.push("curly quotes, long dashes and the like are made plain, so that every .puz program shows them");
  const unfit = isLatin1 ? undefined : /[^\0-\xff]/u.exec(asTyped(texts.join("")))?.[0];
  if (unfit) warnings.push(`${unfit} needs version 2.0 of .puz, whose text older programs garble`);
  const theme = themeNames(crossword);
  const data = concatBytes([
    header(crossword, isLatin1 ? "1.3" : "2.0", grids, strings),
    ...grids,
    ...strings.map(ended),
    ...rebusSections(crossword, rebuses, encode),
    ...(flags.some(Boolean) ? [section("GEXT", flags)] : []),
    ...givenRebusSections(crossword, rebuses, encode),
    ...(theme ? [section("THEM", latin1(theme))] : []),
  ]);
  return { data, warnings };
}
