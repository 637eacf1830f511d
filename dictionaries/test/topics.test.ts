import { InputError } from "@gridwright/lexicon";
import { expect, it } from "vitest";
import { decodeTopics, findTopic } from "../src/index.js";
import { loadTopics } from "../src/node.js";

const topics = loadTopics();

it("has 200 topics, each found by its name and by each synonym", () => {
  expect(topics.length).toBeGreaterThanOrEqual(200);
  for (const topic of topics) {
    for (const name of [topic.name, ...topic.synonyms]) expect(findTopic(topics, name)).toBe(topic);
  }
});

it.each(["ocean", "THE OCEAN", "Oceans", " the sea "])("finds the ocean as %s", (name) => {
  expect(findTopic(topics, name).name).toBe("The Ocean");
});

it("offers the nearest names for an unknown topic", () => {
  expect(() => findTopic(topics, "haloween")).toThrow(/"haloween"; the nearest are Halloween/);
});

it("refuses a file that is cut short", () => {
  const start = new TextEncoder().encode('{"format":"gridwright-topics 1","topics":[{"name"');
  expect(() => decodeTopics(start)).toThrow(InputError);
});
