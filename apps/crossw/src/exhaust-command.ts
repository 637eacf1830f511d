import {
  type Command,
  type CommonOptions,
  EXIT,
  type ExitCode,
  fillJson,
  jsonLine,
  reportNoFill,
  warn,
  withOutput,
  withSession,
} from "@gridwright/cli-kit";
import { type Crossword, formatGrid } from "@gridwright/crossword";
import { ExhaustiveSearch, type SearchOptions } from "@gridwright/crossword-fill";
import { InputError, type WordList } from "@gridwright/lexicon";

export interface ExhaustFlags extends CommonOptions {
  readonly all?: boolean;
  readonly count?: boolean;
  readonly jobs?: number;
}

export function addExhaustOptions(command: Command): void {
  command.option("--all", "print every fill, as it is found").option("--count", "print only the number of fills");
}

/** Whether the flags ask for an exhaustive search. Refuses those that contradict each other. */
export function wantsExhaust({ all, count, number }: ExhaustFlags): boolean {
  if ([all, count, number].filter(Boolean).length > 1) throw new InputError("give only one of -n, --all and --count");
  return Boolean(all || count);
}

export function exhaust(grid: Crossword, words: WordList, options: SearchOptions, flags: ExhaustFlags): ExitCode {
  const search = new ExhaustiveSearch(grid, words, options);
  return withOutput(flags.output?.path, (sink) => {
    const show = (fill: number[]): void =>
      sink(
        flags.json
          ? jsonLine(fillJson("filled", search.crossword(fill), words))
          : `${formatGrid(search.crossword(fill))}\n`,
      );
    const { count, status } = withSession({ timeout: flags.timeout, label: "Searching" }, ({ budget }) =>
      search.run({ budget }, flags.all ? show : undefined),
    );
    if (flags.count) sink(`${count}\n`);
    if (status === "out-of-budget") warn("stopped");
    return count > 0 ? EXIT.done : reportNoFill(grid, { status: "impossible", reason: "", slots: [] }, flags, words);
  });
}
