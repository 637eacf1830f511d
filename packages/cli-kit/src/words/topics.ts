// --topic, which names a built-in list.
import { findTopic, type Topic } from "@gridwright/dictionaries";
import { loadTopics } from "@gridwright/dictionaries/node";
import type { Command } from "commander";
import { collect, integer } from "../values.js";

export interface TopicFlags {
  readonly topic?: string[];
  readonly pick?: number;
}

export function addTopicOptions(command: Command): Command {
  return command
    .option(
      "--topic <NAME>",
      "a built-in list, as `gridwright topics` shows; repeat it for a puzzle from each",
      collect,
    )
    .option("--pick <N>", "how many of a topic's words to use (default: 20)", integer(1));
}

/** The topics that the flags name. */
export function topicsOf({ topic: names = [] }: TopicFlags): Topic[] {
  const topics = names.length > 0 ? loadTopics() : [];
  return names.map((name) => findTopic(topics, name));
}
