// In large print a grid is made to suit its page, unless the user has said what it should be.
import { prepareToLoad } from "@gridwright/cli-kit/internal";
import type { Budget } from "@gridwright/csp-core";
import { type Layout, layOutMany, type Size } from "@gridwright/grid-layout";
import type { Flags, List } from "./request.js";

/** The list with the sizes of grid that suit the page, the best first. A topic keeps as many words as there is room for. */
export async function suitedToPage(list: List, flags: Flags, seed: number): Promise<List & { rooms?: Size[] }> {
  const { paper, perPage, kdp, largePrint, lang } = flags;
  const isPrinted = ["pdf", "svg", "png"].includes(flags.output?.format ?? "");
  if (!isPrinted || !largePrint || list.options.size) return list;
  prepareToLoad();
  const { fitLayout } = await import("@gridwright/book");
  // Dictionary words are not known until they are laid out.
  const known = list.words.filter((word) => typeof word !== "string");
  const { words, roomFor, wholePage } = fitLayout({
    make: flags.fillIn ? "fill-in" : "free-form",
    source: { words: known, isTopic: list.canSpareWords },
    page: { paper, perPage, kdp, largePrint },
    difficulty: "medium",
    lang,
    seed,
  });
  if (known.length === 0) return { ...list, rooms: [wholePage] };
  return { ...list, words, rooms: [roomFor(words), wholePage] };
}

/** Layouts in the first of the rooms that holds every word, or else at the size that the words need. */
export function layOutWithin(
  { words, options, rooms = [] }: List & { rooms?: Size[] },
  count: number,
  run: { seed: number; budget: Budget },
): Iterable<Layout> {
  for (const size of rooms.filter(({ width, height }) => Math.min(width, height) > 2)) {
    const whole: Layout[] = [];
    for (const layout of layOutMany(words, count, { ...options, ...run, size })) {
      if (layout.outcome !== "done") break;
      whole.push(layout);
    }
    if (whole.length === count || (whole.length > 0 && run.budget.exhausted)) return whole;
  }
  return layOutMany(words, count, { ...options, ...run });
}
