// Pages that are played in a browser.
import type { PuzzleBook } from "@gridwright/print";
import type { Puzzle } from "@gridwright/puzzle";
import { type Command, Option } from "../commander.js";
import { warn } from "../streams.js";
import type { PuzzleFlags, Rendered } from "./renderer.js";

/** What the options for playable pages parse to. */
export interface PlayFlags {
  readonly checking?: boolean;
  readonly revealing?: boolean;
}

export function addPlayOptions(command: Command): Command {
  const options = [
    new Option("--no-checking", "leave out the Check menu"),
    new Option("--no-revealing", "leave out the Reveal menu (--no-answers leaves out both)"),
  ];
  for (const option of options) command.addOption(option.helpGroup("Playing in a browser, with -o FILE.html:"));
  return command.hook("preAction", () => {
    const { output } = command.opts();
    const given = options.find((option) => command.getOptionValue(option.attributeName()) === false);
    const hasOutput = command.options.some((option) => option.long === "--output");
    if (given && hasOutput && output?.format !== "html") warn(`${given.long} has no effect without -o FILE.html`);
  });
}

/** @throws InputError when a puzzle cannot be played */
export async function makePlayable(
  puzzles: readonly Puzzle[] | PuzzleBook,
  _: string,
  flags: PuzzleFlags,
): Promise<Rendered> {
  const { playablePage } = await import("@gridwright/play/page");
  const { title, author, lang, label: labels, answers = true, checking = true, revealing = true } = flags;
  const helps = { check: answers && checking, reveal: answers && revealing };
  const { html, warnings } = playablePage(puzzles, {
    ...("sections" in puzzles && puzzles),
    title,
    author,
    lang,
    labels,
    ...helps,
  });
  return { files: [html], warnings };
}
