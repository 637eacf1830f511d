import {
  addCommonOptions,
  addSubcommand,
  type Command,
  type CommonOptions,
  EXIT,
  type ExitCode,
  integer,
  note,
  paint,
  print,
  printJson,
  readCrossword,
  setAction,
  showSlots,
  withSession,
} from "@gridwright/cli-kit";
import { findSlot, slotName } from "@gridwright/crossword";
import { type Suggestion, suggest } from "@gridwright/crossword-fill";
import { printable } from "@gridwright/lexicon";
import { addWordOptions, checkInputs, loadWords, type WordFlags, wordOptions } from "./word-lists.js";

interface SuggestFlags extends CommonOptions, WordFlags {
  readonly quick?: boolean;
}

export function addSuggestCommand(program: Command): void {
  const command = addSubcommand(program, {
    name: "suggest",
    description: "Rank the answers for one slot that leave the grid fillable.",
    examples: [
      ["crossw suggest grid.txt 17A", "the best answers for 17-Across"],
      ["crossw suggest grid.txt 3D words.txt -n 50 --quick", "fifty from your own list, without the proofs"],
    ],
  })
    .argument("<GRID>", "a grid or a crossword file")
    .argument("<SLOT>", "a slot, such as 17A or 3D");
  addWordOptions(command)
    .option("-n, --number <N>", "list N answers (default: 20)", integer(1))
    .option("--quick", "do not try to prove that each answer completes");
  setAction(addCommonOptions(command, { seed: 1, timeout: true, json: true, effort: true, foldAccents: true }), run);
}

function line({ answer, score, room, completes, relative }: Suggestion): string {
  const remarks = [
    ...(completes ? [paint("completes", "green")] : []),
    ...(relative ? [`a form of ${printable(relative)}`] : []),
  ];
  const figures = `${String(score).padStart(5)}  ${String(room ?? "-").padStart(5)}`;
  return `${printable(answer)}  ${figures}  ${remarks.join(", ")}`.trimEnd();
}

async function run([path, name, sources]: [string, string, string[]], flags: SuggestFlags): Promise<ExitCode> {
  checkInputs(path, sources);
  const grid = await readCrossword(path, flags);
  const slot = findSlot(grid, name);
  const words = await loadWords(sources, flags);
  const options = {
    ...(await wordOptions(flags, words)),
    seed: flags.seed,
    limit: flags.number,
    effort: flags.quick ? 0 : flags.effort,
  };
  const { suggestions, total, obstacle } = withSession(
    { timeout: flags.timeout, label: "Trying answers" },
    ({ budget }) => suggest(grid, slot, words, { ...options, budget }),
  );

  if (flags.json) {
    const fault = obstacle && { reason: obstacle.reason, slots: obstacle.slots.map(slotName) };
    printJson({ slot: slotName(slot), total, suggestions, ...fault });
  } else if (suggestions.length > 0) {
    note(
      `${slotName(slot)}: ${suggestions.length} of ${total} answers, with score and room (words left for a typical crossing)`,
    );
    for (const suggestion of suggestions) print(line(suggestion));
  }
  if (obstacle !== undefined) {
    note(`No fill exists: ${obstacle.reason}`);
    showSlots(grid, obstacle.slots);
    return EXIT.unsolved;
  }
  if (suggestions.length > 0) return EXIT.done;
  note(
    total > 0 ? `Stopped before an answer for ${slotName(slot)} was found` : `${slotName(slot)} has no cell to fill`,
  );
  return total > 0 ? EXIT.outOfTime : EXIT.unsolved;
}
