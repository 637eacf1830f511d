import type { Style } from "@gridwright/cli-kit";

const COLOURS: readonly Style[] = ["red", "green", "yellow", "blue", "magenta", "cyan"];
const MANNERS: readonly Style[][] = [["bold"], ["inverse"], ["bold", "underline"]];
const PALETTE = MANNERS.flatMap((manner) => COLOURS.map((colour) => [...manner, colour]));
const UNUSED: readonly Style[] = ["dim"];

/** The look of the word with this index, or for -1, of a cell that no word uses. */
export function stylesOfWord(word: number): readonly Style[] {
  return word < 0 ? UNUSED : PALETTE[word % PALETTE.length];
}
