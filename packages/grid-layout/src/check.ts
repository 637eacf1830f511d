import { entriesOf, isConnected } from "@gridwright/crossword";
import { type Verdict, verdictOf } from "@gridwright/csp-core";
import { answerOf } from "./answers.js";
import type { Layout } from "./layout.js";
import type { LayoutOptions } from "./options.js";

/** Checks that a layout is in one piece, and that its runs of two or more letters are its words, once each. */
export function checkLayout(
  { crossword, words }: Pick<Layout, "crossword" | "words">,
  spelling: Pick<LayoutOptions, "foldAccents" | "lang" | "dropArticles"> = {},
): Verdict {
  const wanted = new Set(words.map((word) => answerOf(word, spelling).cells.join("")));
  const left = new Set(wanted);
  const strays = entriesOf(crossword).filter(({ answer }) => !left.delete(answer));
  return verdictOf([
    ...strays.map(({ answer }) => `${answer} is ${wanted.has(answer) ? "in the grid twice" : "not one of the words"}`),
    ...[...left].map((answer) => `${answer} is not in the grid`),
    ...(isConnected(crossword) ? [] : ["the words are not all connected"]),
  ]);
}
