// Across Lite's text form, which constructors type: sections under tags such as <GRID>, and clues without numbers.
import { graphemes, InputError, splitLines } from "@gridwright/lexicon";
import { BLOCK, createCrossword } from "../crossword.js";
import { slotsOf } from "../slots.js";
import { type Draft, letterCell, sizeOf } from "./draft.js";

export function readAcrossLite(text: string): Draft {
  const sections = new Map<string, string[]>();
  let current: string[] = [];
  for (const line of splitLines(text).map((next) => next.trim())) {
    const tag = /^<(TITLE|AUTHOR|COPYRIGHT|SIZE|GRID|REBUS|ACROSS|DOWN|NOTEPAD)>$/.exec(line)?.[1];
    if (tag) sections.set(tag, []);
    if (tag) current = sections.get(tag) ?? [];
    else if (line !== "") current.push(line);
  }
  const linesOf = (tag: string): string[] => sections.get(tag) ?? [];
  const rows = linesOf("GRID").map(graphemes);
  if (rows.length === 0) throw new InputError("the Across Lite file has no <GRID>");
  const { width, height } = sizeOf(rows.map((marks) => ({ marks })));

  // A rebus line is "mark:text:stand-in", and the flag "MARK;" circles the cells typed in lower case.
  const rebuses = new Map(
    linesOf("REBUS")
      .map((line) => line.split(":"))
      .map(([mark, value]) => [mark, value]),
  );
  const cells = rows.flat().map((mark) => {
    if (mark === "." || mark === ":") return BLOCK;
    const circled = rebuses.has("MARK;") && mark !== mark.toUpperCase();
    return letterCell(rebuses.get(mark) ?? (mark === "-" || mark === "?" ? undefined : mark), { circled });
  });
  const slots = slotsOf(createCrossword(width, height, cells));
  const clues = (["across", "down"] as const).flatMap((direction) => {
    const own = slots.filter((slot) => slot.direction === direction);
    const texts = linesOf(direction.toUpperCase());
    return texts.map((text, index) => ({
      direction,
      text,
      label: texts.length === own.length ? `${own[index].number}` : "",
    }));
  });
  const [title, author, copyright, notes] = ["TITLE", "AUTHOR", "COPYRIGHT", "NOTEPAD"].map((tag) =>
    linesOf(tag).join("\n"),
  );
  return { width, height, cells, clues, title, author, copyright, notes };
}
