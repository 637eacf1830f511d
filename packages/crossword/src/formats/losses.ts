import type { Crossword, LetterCell } from "../crossword.js";

/** A file's content, with what its format could not hold. */
export interface Written {
  readonly data: string | Uint8Array;
  readonly warnings: readonly string[];
}

type Test = (crossword: Crossword) => boolean;

const anyCell =
  (test: (cell: LetterCell) => unknown): Test =>
  ({ cells }) =>
    cells.some((cell) => cell.kind === "letter" && test(cell));

/** What some format lacks, under the name that warnings give it. */
const FEATURES = {
  clues: ({ clues }) => clues.some((clue) => clue.text),
  "links between clues": ({ clues }) => clues.some((clue) => clue.continued?.length),
  "the title": ({ title }) => Boolean(title),
  "the author": ({ author }) => Boolean(author),
  "the copyright": ({ copyright }) => Boolean(copyright),
  "the notes": ({ notes }) => Boolean(notes),
  bars: anyCell((cell) => cell.barAfter || cell.barBelow),
  circles: anyCell((cell) => cell.circled),
  shading: anyCell((cell) => cell.shaded),
  "given letters": anyCell((cell) => cell.given),
  voids: ({ cells }) => cells.some((cell) => cell.kind === "void"),
  "limits on a cell's letters": anyCell((cell) => cell.allowed && !cell.value),
  "* marks": anyCell((cell) => cell.unfilled && !cell.value),
  "right-to-left layout": ({ rightToLeft }) => rightToLeft === true,
} satisfies Record<string, Test>;

type Feature = keyof typeof FEATURES;

const INSTEAD: Partial<Record<Feature, string>> = {
  "given letters": "they stay in the grid, but are no longer shown to the solver",
  voids: "they become blocks",
  "right-to-left layout": "other programs will show the grid mirrored",
};

/** What no other program's format has a place for. */
export const OWN_FEATURES: readonly Feature[] = ["limits on a cell's letters", "* marks", "right-to-left layout"];

/** Warns of each of the `lacking` features that the crossword uses, and says what is done `instead`. */
export function losses(
  crossword: Crossword,
  format: string,
  lacking: readonly Feature[],
  instead: typeof INSTEAD = {},
): string[] {
  const lost = lacking.filter((feature) => FEATURES[feature](crossword));
  const remedy = { ...INSTEAD, ...instead };
  const dropped = lost.filter((feature) => !remedy[feature]);
  const list = [dropped.slice(0, -1).join(", "), dropped.at(-1)].filter(Boolean).join(" or ");
  return [
    ...(list ? [`.${format} cannot hold ${list}`] : []),
    ...lost
      .filter((feature) => remedy[feature])
      .map((feature) => `.${format} cannot hold ${feature}: ${remedy[feature]}`),
  ];
}

/** A text without the control characters that would end a .puz string or break XML. Tabs and newlines stay. */
export function withoutControls(text = ""): string {
  return text.replace(/\r\n?/g, "\n").replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "");
}
