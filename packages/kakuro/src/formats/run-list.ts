import { InputError } from "@gridwright/lexicon";
import { MOST_CELLS } from "../board.js";
import type { Run } from "../puzzle.js";
import { type Line, quoted, type Reading } from "./source.js";

export const RUN_FIELD = /\b(sum|elems|vals)\s*:/i;
const MOST_RUNS = 2 * MOST_CELLS;

export function readRunList(lines: readonly Line[]): Reading {
  const [first, ...rest] = lines.map(({ text, number }) => ({ text: text.split("#", 1)[0].trim(), number }));
  if (!/^\d+$/.test(first.text)) {
    throw new InputError(`a run list starts with the number of cells, not ${quoted(first.text)}`, {
      line: first.number,
    });
  }
  if (rest.length > MOST_RUNS) throw new InputError(`a run list has at most ${MOST_RUNS} runs, not ${rest.length}`);
  return {
    puzzle: { kind: "runs", cellCount: Number(first.text), runs: rest.map(readRun) },
    lines: rest.map((line) => line.number),
  };
}

function readRun({ text, number: line }: Line): Run {
  const [lead, ...parts] = text.split(RUN_FIELD);
  const fields = new Map<string, number[]>();
  for (let at = 0; at < parts.length; at += 2) {
    const name = parts[at].toLowerCase();
    if (fields.has(name)) throw new InputError(`"${name}:" is given twice`, { line });
    const numbers = (parts[at + 1].match(/[^\s,]+/g) ?? []).map((token) => {
      if (!/^\d+$/.test(token)) throw new InputError(`${quoted(token)} after "${name}:" is not a number`, { line });
      return Number(token);
    });
    fields.set(name, numbers);
  }
  const [sum, cells, digits] = ["sum", "elems", "vals"].map((name) => fields.get(name));
  if (lead !== "" || sum?.length !== 1 || cells === undefined) {
    throw new InputError(`${quoted(text)} is not a run: write it as "sum: 3 elems: 0, 2"`, { line });
  }
  return digits?.length ? { sum: sum[0], cells, digits } : { sum: sum[0], cells };
}
