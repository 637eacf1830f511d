import * as kit from "@gridwright/cli-kit";
import { searchTopics, type Topic } from "@gridwright/dictionaries";
import { loadTopics } from "@gridwright/dictionaries/node";

export function addTopicsCommand(program: kit.Command): void {
  const command = kit
    .addSubcommand(program, {
      name: "topics",
      description: "List the built-in topics, which --topic names.",
      examples: [
        ["gridwright topics", "every topic, by group"],
        ["gridwright topics ocean", "one topic's words and clues, as a list to save and edit"],
        ["gridwright topics acorn", "the topics that have this word"],
      ],
    })
    .argument("[WORD...]", "a topic, a group or a word to look for")
    .option("--json", "print one JSON line for each topic");
  kit.setAction(command, ([words]: [string[]], flags: { json?: boolean }): kit.ExitCode => {
    const topics = searchTopics(loadTopics(), words.join(" "));
    if (flags.json) for (const topic of topics) kit.printJson(asJson(topic));
    else kit.print(topics.length === 1 ? asList(topics[0]) : byGroup(topics));
    return kit.EXIT.done;
  });
}

function asJson({ words, ...topic }: Topic): object {
  return { ...topic, words: words.map(({ text }) => text), clues: words.map(({ clue }) => clue) };
}

function asList({ name, words }: Topic): string {
  return [name, "", ...words.map(({ text, clue }) => `${text}\t${clue}`)].join("\n");
}

function byGroup(topics: readonly Topic[]): string {
  const namesIn = (group: string): string[] =>
    topics.filter((topic) => topic.group === group).map(({ name }) => `  ${name}`);
  const groups = [...new Set(topics.map(({ group }) => group))].sort();
  return groups.map((group) => [group, ...namesIn(group)].join("\n")).join("\n\n");
}
