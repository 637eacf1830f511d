// Reads the answer bank. A line is `answer|score flags|easy clue|standard clue|tricky clue`.
import { CLUE_LEVELS, type ClueLevel } from "../src/clue-file.js";
import type { Lint } from "./lint.js";
import { toAnswer } from "./sources.js";
import type { Line } from "./text-folder.js";

export interface BankEntry {
  /** As it is written, with spaces, hyphens and capitals. */
  text: string;
  /** 0 takes the answer out of every list. */
  score: number;
  /** Set when it is spelled or known this way in only one country. */
  only?: "us" | "uk";
  /** Not for children. */
  adult: boolean;
  clues: { level: ClueLevel; text: string }[];
}

/** By the answer as a grid spells it. */
export type Bank = Map<string, BankEntry>;

/** Parts several clues of one level. */
const BETWEEN_CLUES = " // ";
/** A line without a clue only marks an answer down. */
const MOST_UNCLUED_SCORE = 30;

export function parseBank(lines: readonly Line[], lint: Lint): Bank {
  const bank: Bank = new Map();
  for (const line of lines) {
    const [text, rating = "", ...levels] = line.text.split("|").map((field) => field.trim());
    const [score, ...flags] = rating.split(" ");
    const answer = toAnswer(text.replace(/[,!?]/g, ""));
    if (!answer || !/^(\d\d?|100)( us| uk| adult)*$/.test(rating) || levels.length > CLUE_LEVELS.length) {
      lint.report(line, 'the line is not of the form "answer|score flags|easy|standard|tricky"');
      continue;
    }
    const clues = levels.flatMap((field, index) =>
      field === "" ? [] : field.split(BETWEEN_CLUES).map((clue) => ({ level: CLUE_LEVELS[index], text: clue })),
    );
    if (bank.has(answer)) lint.report(line, `${answer} is in the bank twice`);
    if (clues.length === 0 && Number(score) > MOST_UNCLUED_SCORE) {
      lint.report(line, `an answer with no clue must score ${MOST_UNCLUED_SCORE} or less`);
    }
    if (Number(score) > 0) {
      lint.check(
        line,
        text,
        clues.map((clue) => clue.text),
      );
    }
    const only = (["us", "uk"] as const).find((country) => flags.includes(country));
    bank.set(answer, { text, score: Number(score), only, adult: flags.includes("adult"), clues });
  }
  return bank;
}
