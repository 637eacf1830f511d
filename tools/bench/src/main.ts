import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { bank } from "./bank.js";
import { book } from "./book.js";
import { candidates } from "./candidates.js";
import { design } from "./design.js";
import { exhaust } from "./exhaust.js";
import { firstFill } from "./first-fill.js";
import { hard } from "./hard.js";
import type { Suite } from "./harness.js";
import { kakuro } from "./kakuro.js";
import { layout } from "./layout.js";
import { play } from "./play.js";
import { print } from "./print.js";
import { quality } from "./quality.js";
import { queue } from "./queue.js";
import { studio } from "./studio.js";
import { threads } from "./threads.js";
import { wordsearch } from "./wordsearch.js";

const SUITES: Record<string, Suite> = {
  fill: firstFill,
  quality,
  hard,
  design,
  bank,
  candidates,
  exhaust,
  threads,
  queue,
  layout,
  wordsearch,
  kakuro,
  print,
  play,
  book,
  studio,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { words: { type: "string" }, help: { type: "boolean" } },
});
const [name, ...paths] = positionals;

if (values.help || (name !== undefined && !Object.hasOwn(SUITES, name))) {
  console.log(
    "Usage: npm run bench -- [SUITE [PATH...]] [--words FILE]\n\nWithout a suite, all run on their own inputs.\n",
  );
  for (const [key, { about }] of Object.entries(SUITES)) console.log(`  ${key.padEnd(12)}${about}`);
  process.exitCode = values.help ? 0 : 2;
} else {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
  const words = values.words === undefined ? undefined : resolve(values.words);
  for (const suite of name === undefined ? Object.values(SUITES) : [SUITES[name]]) await suite.run(paths, words);
}
