import { effect } from "@preact/signals";
import { create, screen } from "../route.js";
import { desks } from "../store/desks.js";
import { messageOf } from "../ui/text.js";
import { SHORT_PATIENCE_MS, TYPING_PAUSE_MS } from "../work/hooks.js";
import { Lane, Stopped } from "../work/lane.js";
import { type WordList, wordListKind } from "./kind.js";
import type { WordListJobs } from "./worker.js";

export const createWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const desk = desks.wordList;
export const settings = desk.state;

export const isOutdated = ({ text, made }: WordList): boolean => text.trim() !== "" && (made?.outdated ?? !made);

/** The last puzzle stays on show until the next is made, so that the page does not flicker. */
function withChanges(changes: Partial<WordList>): WordList {
  const { made, ...next } = { ...settings.peek(), ...changes };
  return made && next.text.trim() ? { ...next, made: { ...made, outdated: true } } : next;
}

/** Changes what the puzzle is made from. A run of changes to one setting is one step of undo. */
export function change(changes: Partial<WordList>, tag = Object.keys(changes).join()): void {
  desk.commit(withChanges(changes), tag);
}

/** The same, keeping what there was as an earlier version. */
export function replace(changes: Partial<WordList>, action: string): void {
  desk.replace(withChanges(changes), action);
}

/** Changes what does not shape the puzzle. */
export function relabel(changes: Partial<Pick<WordList, "title" | "showAnswers" | "source">>): void {
  desk.commit({ ...settings.peek(), ...changes }, Object.keys(changes).join());
}

/** New words go into the open list if that is empty, and otherwise make a new puzzle of the same kind. */
export async function startList(words: Partial<WordList>): Promise<void> {
  const shown = screen.peek();
  const open = "card" in shown && shown.card.kind === "wordList" ? settings.peek() : undefined;
  if (open?.text.trim() === "") change({ ...words, reading: undefined });
  else await create("wordList", { ...wordListKind.blank, kind: open?.kind ?? "crossword", ...words });
}

const lane = new Lane<WordListJobs>(createWorker, SHORT_PATIENCE_MS);

// This is not the view's work, so a puzzle is finished even if the user leaves straight after a change.
effect(() => {
  const list = settings.value;
  if (!isOutdated(list) || desk.isFollowing.value) return;
  const timer = setTimeout(async () => {
    const made = await lane
      .preview("make", { ...list, made: undefined, source: undefined })
      .catch((error: unknown) =>
        error instanceof Stopped ? undefined : { error: messageOf(error), warnings: [], notes: [] },
      );
    if (made && settings.peek() === list) desk.amend({ ...list, made });
  }, TYPING_PAUSE_MS);
  return () => {
    clearTimeout(timer);
    lane.dropPreview();
  };
});
