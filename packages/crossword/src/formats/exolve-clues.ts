// An Exolve clue is "#a9 1, 5d Text (7,3) Annotation", of which only the first number and the text are usual.
import type { Direction } from "../crossword.js";
import type { Line } from "../picture.js";
import type { DraftClue } from "./draft.js";
import { htmlToText } from "./markup.js";

const LABEL = String.raw`(?:\d+(?: ?(?:across|down|ac|dn)\b|[ad]\b)?|[ad]\d+\b|\[[^\][]*\])`;
const JOINER = String.raw`\s*(?:,|&amp;|&|\/|and\b)\s*`;
const HEAD = new RegExp(String.raw`^((?:#\w+\s+)*)(${LABEL}(?:${JOINER}${LABEL})*)\s*(?:\.(?!\.))?`, "i");
const LENGTHS = /\((\d[\d\s,.'’-]*)\)(\*?)/g;
const WORDY_LENGTHS =
  /\(([^()]*(?:\?|\b(?:w|l|wds?|wrds|words?|ltrs|letters?|abbr?\.?|acr\.?))|\d[\d\s,]*w\w*)\)(\*?)/gi;

/** The clue ends at "[]" or else at its last enumeration, which a star hides. What follows is for after solving. */
function splitText(rest: string): Pick<DraftClue, "text" | "enumeration"> {
  const [marked] = rest.split("[]");
  const lengths = [...marked.matchAll(LENGTHS)].at(-1) ?? [...marked.matchAll(WORDY_LENGTHS)].at(-1);
  const endsClue = marked === rest || marked.trimEnd().endsWith(lengths?.[0] ?? "");
  const text = marked.slice(0, endsClue ? lengths?.index : undefined).replace(/~\{(?:\{[^{}]*\})?|\}~/g, "");
  const enumeration = endsClue && !lengths?.[2] ? lengths?.[1].replace(/(\d) +(?=\d)/g, "$1,") : undefined;
  return { text: htmlToText(text), enumeration };
}

export function readClues(
  lines: readonly Line[],
  direction: Direction | undefined,
  cellNamed: (name: string) => number | undefined,
): DraftClue[] {
  return lines.flatMap(({ text }): DraftClue[] => {
    if (/^(?:hint:|concise:|---)/i.test(text)) return [];
    const [head, places, labels] = HEAD.exec(text) ?? [];
    // Any other line is shown between the clues. With no label, it goes into the notes.
    if (head === undefined) return [{ label: "", direction, text: htmlToText(text) }];
    const label = labels
      .split(new RegExp(JOINER, "i"))
      .map((part) => part.replace(/^([ad])(\d+)$/i, "$2$1").replace(/^\[|\]$/g, ""))
      .join();
    const cells = (places.match(/\w+/g) ?? []).flatMap((name) => cellNamed(name) ?? []);
    return [{ label, direction, cells, ...splitText(text.slice(head.length)) }];
  });
}
