// CrossFire's .cfp: XML, with the grid as lines of text in which "." is a block and "-" is open.
import { graphemes, splitLines } from "@gridwright/lexicon";
import type { XmlElement } from "@rgrove/parse-xml";
import { BLOCK } from "../crossword.js";
import { type Draft, directionNamed, letterCell, sizeOf } from "./draft.js";
import { withoutHtml } from "./markup.js";
import { elementsIn, textIn } from "./xml.js";

export const isCrossFire = (root: XmlElement): boolean => root.name === "CROSSFIRE";

export function readCrossFire(root: XmlElement): Draft {
  const field = (name: string): string => textIn(elementsIn(root, name)[0]);
  const rows = splitLines(field("GRID"))
    .map((row) => ({ marks: graphemes(row.trim()) }))
    .filter(({ marks }) => marks.length > 0);
  const rebuses = new Map(elementsIn(root, "REBUS").map(({ attributes }) => [attributes.input, attributes.letters]));
  const circles = new Set(field("CIRCLES").match(/\d+/g)?.map(Number));
  const cells = rows
    .flatMap(({ marks }) => marks)
    .map((mark, index) => {
      if (mark === ".") return BLOCK;
      return letterCell(rebuses.get(mark) ?? ("-?".includes(mark) ? undefined : mark), { circled: circles.has(index) });
    });
  const clues = elementsIn(root, "WORD").map((word) => {
    const { num = "", dir = "" } = word.attributes;
    return { label: num, direction: directionNamed(dir), text: withoutHtml(textIn(word)) };
  });
  const [title, author, copyright, notes] = ["TITLE", "AUTHOR", "COPYRIGHT", "NOTES"].map(field).map(withoutHtml);
  return { ...sizeOf(rows), cells, clues, title, author, copyright, notes };
}
