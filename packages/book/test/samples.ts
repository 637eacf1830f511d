import { readData } from "@gridwright/dictionaries/node";
import { InputError } from "@gridwright/lexicon";

const missing = (path) => {
  throw new InputError("no such file", { file: path });
};

/** Has one list, pets.txt, and no other file. */
export const files = {
  file: "plan.yaml",
  readData,
  ...{ bytes: missing, font: missing, puzzles: missing, dictionary: missing, answers: missing },
  lists: (path) =>
    path === "pets.txt"
      ? [{ title: "Pets", words: ["hamster", "rabbit", "cat"].map((text) => ({ text })) }]
      : missing(path),
};
