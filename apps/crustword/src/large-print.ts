// In large print a grid is made to suit its page, unless the user has said what it should be.
import { prepareToLoad } from "@gridwright/cli-kit/internal";
import { type GenerateOptions, generateWordSearch } from "@gridwright/wordsearch";
import type { GenFlags, List } from "./gen-options.js";

/** Gives a list's words, of which a topic may lose some, and the options to hide them with. */
type Fit = (list: List) => { words: List["words"]; options: GenerateOptions };

export async function pageFit(flags: GenFlags, options: GenerateOptions & { seed: number }): Promise<Fit> {
  const { paper, perPage, kdp, largePrint, size, mask, message, clues, lang } = flags;
  const isPrinted = ["pdf", "svg", "png"].includes(flags.output?.format ?? "");
  if (!isPrinted || !largePrint || size || mask || message) return ({ words }) => ({ words, options });
  prepareToLoad();
  const { fitWordSearch } = await import("@gridwright/book");
  return (source) => {
    const page = { paper, perPage, kdp, largePrint };
    const { words, size } = fitWordSearch({ make: "wordsearch", source, page, clues, lang, seed: options.seed });
    const suited = { ...options, size };
    return { words, options: generateWordSearch(words, suited).outcome === "done" ? suited : options };
  };
}
