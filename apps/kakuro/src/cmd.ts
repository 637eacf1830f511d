#!/usr/bin/env node
import * as kit from "@gridwright/cli-kit";
import { type CombinationQuery, type Combinations, combinations, fitsQuery, sequences } from "@gridwright/kakuro";
import { parseQuery } from "./query.js";

type Options = kit.CommonOptions & { sequences?: boolean } & Record<string, unknown>;

function printText(found: Combinations, ordered: Iterable<number[]> | undefined): void {
  for (const set of found.sets) kit.print(set.join(" "));
  kit.print(`Digits: ${found.digits.join(" ")}`);
  if (found.required.length > 0) kit.print(`In every set: ${found.required.join(" ")}`);
  kit.print(`Sets: ${found.sets.length}`);
  if (ordered === undefined) return;
  kit.print();
  let count = 0;
  for (const sequence of ordered) {
    kit.print(sequence.join(" "));
    count++;
  }
  for (const [at, digits] of found.cells.entries()) kit.print(`Cell ${at + 1}: ${digits.join(" ")}`);
  kit.print(`Sequences: ${count}`);
}

function printAsJson({ cells, ...found }: Combinations, ordered: Iterable<number[]> | undefined): void {
  if (ordered === undefined) {
    kit.printJson(found);
    return;
  }
  // There can be a million sequences, so they are written as they come.
  kit.write(`${JSON.stringify({ ...found, cells }).slice(0, -1)},"sequences":[`);
  let separator = "";
  for (const sequence of ordered) {
    kit.write(`${separator}[${sequence}]`);
    separator = ",";
  }
  kit.print("]}");
}

function check(digits: number[], query: CombinationQuery, json: boolean | undefined): kit.ExitCode {
  const fits = fitsQuery(digits, query);
  const sum = digits.reduce((total, digit) => total + digit);
  const repeats = new Set(digits).size < digits.length ? ", a digit repeated" : "";
  if (json) kit.printJson({ fits });
  else
    kit.print(`${digits.join(" ")} ${fits ? "fits" : "does not fit"} (sum ${sum}, length ${digits.length}${repeats})`);
  return fits ? kit.EXIT.done : kit.EXIT.unsolved;
}

function run([words]: [string[]], options: Options): kit.ExitCode {
  const typed = parseQuery(words.join(" "), options);
  const query = { ...typed, sum: typed.sum || undefined, length: typed.len, cells: typed.elems };
  if (typed.check !== undefined) return check(typed.check, query, options.json);

  const found = combinations(query);
  const ordered = options.sequences || typed.elems !== undefined ? sequences(query) : undefined;
  if (options.json) printAsJson(found, ordered);
  else if (found.reason === undefined) printText(found, ordered);
  if (found.reason === undefined) return kit.EXIT.done;
  kit.note(`Nothing fits: ${found.reason}.`);
  return kit.EXIT.unsolved;
}

const program = kit
  .createCommand({
    name: "kakuro-cmd",
    description: "Lists the sets of different digits 1-9 that can fill a kakuro run.",
    examples: [
      ['kakuro-cmd "sum=15 len=3"', "every way to make 15 from three digits"],
      ['kakuro-cmd "sum=20 len=4 with=1,2 without=7"', "only the sets that have 1 and 2, and no 7"],
      ['kakuro-cmd --sum=10 --len=3 --elems="[[1],[2,3]]"', "the orders that start with 1, then 2 or 3"],
      ['kakuro-cmd "sum=15 len=3 check=9,1,5"', "whether these digits fit"],
    ],
  })
  .argument("[QUERY...]", "any of sum=N len=N with=DIGITS without=DIGITS elems=LISTS check=DIGITS")
  .option("-s, --sum <N>", "what the digits add up to (0 is any)")
  .option("-l, --len <N>", "how many digits there are")
  .option("-e, --elems <LISTS>", "the digits allowed in each position, as [[1],[2,3]]; also lists sequences")
  .option("--with <DIGITS>", "digits that must appear")
  .option("--without <DIGITS>", "digits that must not appear")
  .option("--sequences", "list every order of the sets too")
  .option("--check <DIGITS>", "say only whether these digits, in this order, fit");
kit.addCommonOptions(program, { json: true });
await kit.runMain(kit.setAction(program, run));
