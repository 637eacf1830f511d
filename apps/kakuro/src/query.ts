import { integer, parseValue } from "@gridwright/cli-kit";
import { InputError } from "@gridwright/lexicon";

/** The parts of a kakuro-cmd query, under the names that both its forms use. */
interface Query {
  sum?: number;
  len?: number;
  with?: number[];
  without?: number[];
  elems?: number[][];
  check?: number[];
}

/** "1,2", "1 2" or "12". */
function digits(name: string, text: string): number[] {
  if (!/^[\s,+[\]]*[1-9][1-9\s,+[\]]*$/.test(text)) {
    throw new InputError(`${name} '${text}' is invalid. Give digits from 1 to 9, such as 1,2.`);
  }
  return Array.from(text.replace(/\D/g, ""), Number);
}

function positions(name: string, text: string): number[][] {
  const tight = text.replace(/\s/g, "");
  if (!/^\[(\[[1-9,]*\],?)*\]$/.test(tight)) {
    throw new InputError(
      `${name} '${text}' is invalid. Give a list of digits 1-9 for each position, such as [[1],[2,3]].`,
    );
  }
  return (tight.slice(1).match(/\[[^\]]*\]/g) ?? []).map((list) => Array.from(list.replace(/\D/g, ""), Number));
}

const whole = (name: string, text: string): number => parseValue(name, text, integer(0));

const PARSERS = { sum: whole, len: whole, with: digits, without: digits, elems: positions, check: digits };

/** Joins what was typed as "sum=15 len=3" with what was typed as flags. */
export function parseQuery(text: string, flags: Readonly<Record<string, unknown>>): Query {
  const [lead, ...parts] = text.split(/([a-z]+)\s*[=:]/i);
  if (lead.trim() !== "") throw new InputError(`'${lead.trim()}' is not a query. Write one like "sum=15 len=3".`);
  const typed = Object.keys(PARSERS).flatMap((name) =>
    flags[name] === undefined ? [] : [[name, String(flags[name])]],
  );
  for (let at = 0; at < parts.length; at += 2) {
    typed.push([
      parts[at].toLowerCase().replace(/^length$/, "len"),
      parts[at + 1].replace(/(?<![\s,;])[\s,;]+$/, "").trim(),
    ]);
  }
  const query: Record<string, unknown> = {};
  for (const [name, value] of typed) {
    if (!Object.hasOwn(PARSERS, name)) {
      throw new InputError(`'${name}' is not part of a query. The parts are ${Object.keys(PARSERS).join(", ")}.`);
    }
    if (name in query) throw new InputError(`${name} is given twice`);
    query[name] = PARSERS[name as keyof Query](name, value);
  }
  return query;
}
