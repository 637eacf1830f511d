import { counted, decodeText, InputError } from "@gridwright/lexicon";
import { BLOCK, type Cell, checkSize, createCrossword } from "../crossword.js";
import { findPuzHeader } from "../detect.js";
import { slotsOf } from "../slots.js";
import { concatBytes } from "./bytes.js";
import { DIAGRAMLESS_WARNING, type Draft, type DraftClue, letterCell } from "./draft.js";
import { withoutHtml } from "./markup.js";
import { BLANKS, BLOCKS, CIRCLED, checksum, GIVEN, HEADER, inFileOrder, textChecksum } from "./puz-layout.js";

const DIAGRAMLESS = 0x0400;
const NO_SOLUTION = 0x02;
const LOCKED = 0x04;
const SECTION_HEADER = 8;

/** Version 2 is UTF-8. Version 1 is meant to be Latin-1, but real files hold Windows-1252 and UTF-8 too. */
export function decodePuzText(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") ? decodeText(asText(bytes), { isWestern: true }).slice(1) : text;
}

/** The bytes without control codes, and after a space, so that they are not taken for some other kind of file. */
function asText(bytes: Uint8Array): Uint8Array {
  const safe = bytes.map((byte) => (byte < 0x20 && byte !== 10 && byte !== 13 ? 0x20 : byte));
  return concatBytes([Uint8Array.of(0x20), safe]);
}

/** Programs that know no better write their own country's code page. */
function looksWestern(strings: readonly Uint8Array[]): boolean {
  const text = concatBytes(strings.flatMap((bytes) => [asText(bytes), Uint8Array.of(10)]));
  try {
    return decodeText(text) === decodeText(text, { isWestern: true });
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

class Cursor {
  private at = 0;
  constructor(private readonly bytes: Uint8Array) {}

  get left(): number {
    return this.bytes.length - this.at;
  }

  take(length: number, what: string): Uint8Array {
    if (length < 0 || length > this.left) throw new InputError(`the .puz file is cut short: it ends within ${what}`);
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  string(what: string): Uint8Array {
    const end = this.bytes.indexOf(0, this.at);
    return this.take(end < 0 ? -1 : end - this.at + 1, what).subarray(0, -1);
  }
}

const uint16 = (bytes: Uint8Array, at: number): number => bytes[at] | (bytes[at + 1] << 8);

/** The sections by name. Anything after the last one is junk, such as a newline that a web server added. */
function readSections(cursor: Cursor): { sections: Map<string, Uint8Array>; intact: boolean } {
  const sections = new Map<string, Uint8Array>();
  let intact = true;
  while (cursor.left >= 4) {
    const name = String.fromCharCode(...cursor.take(4, "a section"));
    const known = ["GRBS", "RTBL", "GEXT"].includes(name);
    if (!known && (!/^[A-Z]{4}$/.test(name) || cursor.left < SECTION_HEADER - 4)) break;
    const header = cursor.take(SECTION_HEADER - 4, `its ${name} section`);
    if (!known && uint16(header, 0) > cursor.left) break;
    const data = cursor.take(uint16(header, 0), `its ${name} section`);
    cursor.take(Math.min(1, cursor.left), "a section");
    intact &&= !known || checksum(data) === uint16(header, 2);
    sections.set(name, data);
  }
  return { sections, intact };
}

function readCells(solution: Uint8Array, sections: Map<string, Uint8Array>, solved: boolean): Cell[] {
  const table = decodePuzText(sections.get("RTBL") ?? new Uint8Array());
  const rebuses = new Map(Array.from(table.matchAll(/(\d{1,3}):([^;]*)/g), ([, key, text]) => [Number(key) + 1, text]));
  return Array.from(solution, (byte, index) => {
    const mark = decodePuzText(Uint8Array.of(byte));
    if (BLOCKS.includes(mark)) return BLOCK;
    const value = rebuses.get(sections.get("GRBS")?.[index] ?? 0) ?? (BLANKS.includes(mark) ? undefined : mark);
    const flags = sections.get("GEXT")?.[index] ?? 0;
    return letterCell(solved ? value : undefined, { circled: Boolean(flags & CIRCLED), given: Boolean(flags & GIVEN) });
  });
}

export function readPuz(bytes: Uint8Array): Draft {
  const start = findPuzHeader(bytes);
  if (start < 0) throw new InputError('this is not a .puz file, or it is damaged: it has no "ACROSS&DOWN" header');
  const cursor = new Cursor(bytes.subarray(start));
  const header = cursor.take(HEADER.end, "its header");
  const [width, height] = [header[HEADER.width], header[HEADER.height]];
  checkSize(width, height);
  const solution = cursor.take(width * height, "the grid");
  const state = cursor.take(width * height, "the grid");
  const credits = ["the title", "the author", "the copyright"].map((what) => cursor.string(what));
  const clueBytes = Array.from({ length: uint16(header, HEADER.clueCount) }, () => cursor.string("the clues"));
  const notes = cursor.left > 0 ? cursor.string("the notes") : new Uint8Array();
  const { sections, intact } = readSections(cursor);

  const warnings: string[] = [];
  const gridSum = checksum(state, checksum(solution, checksum(header.subarray(HEADER.width))));
  // Before version 1.3 the notes were left out of the sum.
  const sums = [notes, new Uint8Array()].map((last) => textChecksum([...credits, ...clueBytes, last], gridSum));
  if (!intact || !sums.includes(uint16(header, HEADER.fileSum))) {
    warnings.push("the checksums do not match, so the file may be damaged: check its answers and clues");
  }
  if (!looksWestern(clueBytes)) {
    warnings.push("the text is read as Windows-1252 but seems to be in another code page: check its letters");
  }
  const solutionState = uint16(header, HEADER.solutionState);
  if (solutionState & LOCKED) warnings.push("the solution is locked, so the grid is read without its answers");
  if (uint16(header, HEADER.kind) & DIAGRAMLESS) warnings.push(DIAGRAMLESS_WARNING);

  const cells = readCells(solution, sections, !(solutionState & (LOCKED | NO_SOLUTION)));
  const entered = cells.filter(
    (cell, index) =>
      cell.kind === "letter" && !cell.given && !(BLANKS + BLOCKS).includes(String.fromCharCode(state[index])),
  );
  if (entered.length > 0) warnings.push(`a solver's progress, ${counted(entered.length, "letter")}, is left out`);
  const plain = (bytes: Uint8Array): string => withoutHtml(decodePuzText(bytes));
  const slots = inFileOrder(slotsOf(createCrossword(width, height, cells)));
  const fits = slots.length === clueBytes.length;
  const clues = clueBytes.map((clue, index): DraftClue => {
    const text = plain(clue);
    return fits ? { label: "", cells: slots[index].cells, text } : { label: `Clue ${index + 1}`, text };
  });
  const [title, author, copyright] = credits.map(plain);
  const theme = decodePuzText(sections.get("THEM") ?? new Uint8Array());
  return { width, height, cells, clues, theme, title, author, copyright, notes: plain(notes), warnings };
}
