import * as kit from "@gridwright/cli-kit";
import { findSlot, parseRegion, slotName } from "@gridwright/crossword";
import { type Suggestion, suggest } from "@gridwright/crossword-fill";
import { printable } from "@gridwright/lexicon";
import { addWordOptions, checkInputs, loadWords, type WordFlags, wordOptions } from "./word-lists.js";

interface SuggestFlags extends kit.CommonOptions, WordFlags {
  readonly quick?: boolean;
  readonly lock?: string[];
}

export function addSuggestCommand(program: kit.Command): void {
  const command = kit
    .addSubcommand(program, {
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
    .option("-n, --number <N>", "list N answers (default: 20)", kit.integer(1))
    .option(
      "--lock <AREA>",
      "keep these letters, as a theme answer's are kept: slots (1A,4D) or cells (r1c1)",
      kit.collect,
    )
    .option("--quick", "do not try to prove that each answer completes");
  kit.setAction(
    kit.addCommonOptions(command, { seed: 1, timeout: true, json: true, effort: true, foldAccents: true }),
    run,
  );
}

function line({ answer, score, room, completes, relative }: Suggestion): string {
  const remarks = [
    ...(completes ? [kit.paint("completes", "green")] : []),
    ...(relative ? [`a form of ${printable(relative)}`] : []),
  ];
  const figures = `${String(score).padStart(5)}  ${String(room ?? "-").padStart(5)}`;
  return `${printable(answer)}  ${figures}  ${remarks.join(", ")}`.trimEnd();
}

async function run([path, name, sources]: [string, string, string[]], flags: SuggestFlags): Promise<kit.ExitCode> {
  checkInputs(path, sources);
  const grid = await kit.readCrossword(path, flags);
  const slot = findSlot(grid, name);
  const words = await loadWords(sources, flags);
  const options = {
    ...(await wordOptions(flags, words)),
    seed: flags.seed,
    limit: flags.number,
    locked: flags.lock && parseRegion(grid, flags.lock.join()),
    effort: flags.quick ? 0 : flags.effort,
  };
  const { suggestions, total, obstacle } = kit.withSession(
    { timeout: flags.timeout, label: "Trying answers" },
    ({ budget }) => suggest(grid, slot, words, { ...options, budget }),
  );

  if (flags.json) {
    const fault = obstacle && { reason: obstacle.reason, slots: obstacle.slots.map(slotName) };
    kit.printJson({ slot: slotName(slot), total, suggestions, ...fault });
  } else if (suggestions.length > 0) {
    kit.note(
      `${slotName(slot)}: ${suggestions.length} of ${total} answers, with score and room (words left for a typical crossing)`,
    );
    for (const suggestion of suggestions) kit.print(line(suggestion));
  }
  if (obstacle !== undefined) {
    kit.note(`No fill exists: ${obstacle.reason}`);
    kit.showSlots(grid, obstacle.slots);
    return kit.EXIT.unsolved;
  }
  if (suggestions.length > 0) return kit.EXIT.done;
  kit.note(
    total > 0
      ? `Stopped before an answer for ${slotName(slot)} was found`
      : `${slotName(slot)} has no cell that may change`,
  );
  return total > 0 ? kit.EXIT.outOfTime : kit.EXIT.unsolved;
}
