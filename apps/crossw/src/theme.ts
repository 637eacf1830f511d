// --theme, --revealer and --include, which name the answers that the constructor wants.
import * as kit from "@gridwright/cli-kit";
import { answerCells } from "@gridwright/lexicon";

export interface ThemeFlags extends kit.ListFlags {
  readonly theme?: string[];
  readonly revealer?: string;
  readonly include?: string[];
}

/** An answer as it was typed, with its marks and word breaks, and as an entry spells it. */
export interface Asked {
  readonly text: string;
  readonly answer: string;
  readonly clue?: string | undefined;
}

export function addThemeOptions(command: kit.Command): kit.Command {
  return command
    .option(
      "--theme <ANSWERS>",
      "answers from top to bottom, with commas between, or a file of answer,clue lines; (HEART) is a rebus, {RED} is circled",
      kit.collect,
    )
    .option("--revealer <ANSWER>", "the last theme answer, or the centre one if none has its length")
    .option(
      "--include <ANSWERS>",
      "answers of any length, placed where they fit well; written as --theme is",
      kit.collect,
    );
}

/** The answers that the values of one such option name. */
export async function readAsked(values: readonly string[] | undefined, flags: kit.ListFlags): Promise<Asked[]> {
  const spell = (text: string): Asked => ({ text, answer: answerCells(text.replace(/[(){}]/g, ""), flags).join("") });
  const asked: Asked[] = [];
  for (const value of values ?? []) {
    if (kit.namesFile(value)) {
      const { entries } = await kit.loadAnswerList(value, flags, { marks: true });
      asked.push(...entries);
    } else asked.push(...kit.typedWords(value).map((text) => spell(text.trim())));
  }
  return asked;
}
