// Reads the topics. A file is a group; `= Name|synonym, synonym` starts a topic, and `word|clue` lines follow.
import { nameKey } from "../src/find-topic.js";
import type { Topic } from "../src/topics.js";
import type { Lint } from "./lint.js";
import { toAnswer } from "./sources.js";
import type { Line } from "./text-folder.js";

const FEWEST_WORDS = 30;

function groupOf({ file }: Line): string {
  const name = file.replace(/^.*\/|\.txt$/g, "").replaceAll("-", " ");
  return name[0].toUpperCase() + name.slice(1);
}

function parseWords(lines: readonly Line[], lint: Lint): Topic["words"] {
  const seen = new Set<string>();
  return lines.flatMap((line) => {
    const [text, clue, extra] = line.text.split("|").map((field) => field.trim());
    const answer = toAnswer(text);
    if (!answer || !clue || extra !== undefined) {
      lint.report(line, 'the line is not of the form "word|clue"');
      return [];
    }
    if (seen.has(answer)) lint.report(line, `${answer} is in its topic twice`);
    seen.add(answer);
    lint.check(line, text, [clue]);
    return { text, clue };
  });
}

/** The topics, in the order of their names. */
export function parseTopics(lines: readonly Line[], lint: Lint): Topic[] {
  const starts = [...lines.keys()].filter((index) => lines[index].text.startsWith("="));
  if (lines.length > 0 && starts[0] !== 0) lint.report(lines[0], 'a topic starts with "= Name"');
  const owners = new Map<string, string>();
  const topics = starts.map((start, index): Topic => {
    const line = lines[start];
    const [name, ...synonyms] = line.text
      .slice(1)
      .split(/[|,]/)
      .map((field) => field.trim())
      .filter((field) => field !== "");
    for (const key of new Set([name, ...synonyms].map(nameKey))) {
      if (owners.has(key)) lint.report(line, `${name} shares the name "${key}" with ${owners.get(key)}`);
      owners.set(key, name);
    }
    const words = parseWords(lines.slice(start + 1, starts[index + 1]), lint);
    if (words.length < FEWEST_WORDS) lint.report(line, `${name} has ${words.length} words, and needs ${FEWEST_WORDS}`);
    return { name, group: groupOf(line), synonyms, words };
  });
  return topics.sort((a, b) => (nameKey(a.name) < nameKey(b.name) ? -1 : 1));
}
