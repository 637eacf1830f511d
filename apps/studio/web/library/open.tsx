// Files in and out. Whatever is opened joins the library, and replaces nothing.
import { type Puzzle, toCrossword } from "@gridwright/puzzle";
import { FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { newDraft } from "../crossword/kind.js";
import { changeWords, words } from "../crossword/state.js";
import { addressOf, goTo, HOME } from "../route.js";
import { add, announce, saveAll } from "../store/library.js";
import type { Saved } from "../store/schemas.js";
import { FileButton } from "../ui/button.js";
import { download } from "../ui/download.js";
import { notify, notifyFailure } from "../ui/notices.js";
import { counted } from "../ui/text.js";
import { wordListKind } from "../word-list/kind.js";
import { Lane } from "../work/lane.js";
import type { Imported, LibraryJobs } from "./worker.js";

export const libraryLane = new Lane<LibraryJobs>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
libraryLane.release();

/** Files a puzzle under the view that can do the most with it, and returns its id. */
export function addPuzzle(puzzle: Puzzle, file?: string): string {
  if (puzzle.kind === "crossword") {
    return add("crossword", { ...newDraft(toCrossword(puzzle)), lang: puzzle.lang, style: puzzle.style }, { file });
  }
  if (puzzle.kind !== "kakuro" || !puzzle.solution) return add("finished", puzzle, { file });
  const { kakuro, solution, difficulty, title } = puzzle;
  const [entries, marks] = [solution.map(() => 0), solution.map(() => [])];
  return add("kakuro", { puzzle: kakuro, solution, difficulty, entries, marks }, { name: title ?? file });
}

/** Adds the lists and scores that this browser lacks. */
function mergeWords({ own, rescored }: Saved<"words">): void {
  const mine = words.peek();
  const [ids, scored] = [new Set(mine.own.map(({ id }) => id)), new Set(mine.rescored.map(({ word }) => word))];
  changeWords({
    own: [...own.filter(({ id }) => !ids.has(id)), ...mine.own],
    rescored: [...mine.rescored, ...rescored.filter(({ word }) => !scored.has(word))],
  });
}

async function showImported({ ids, known, words }: Imported, file: string): Promise<void> {
  if (words) mergeWords(words);
  await announce(ids);
  await goTo(HOME);
  const already = known > 0 ? [`${counted(known, "was", "were")} here already`] : [];
  notify("success", `Added ${counted(ids.length, "puzzle")} from ${file}`, ...already);
}

export async function openFile(file: File): Promise<void> {
  const opened = await libraryLane.run("open", file);
  if ("imported" in opened) return showImported(opened.imported, file.name);
  const stem = file.name.replace(/\.[^.]*$/, "");
  const { warnings } = "list" in opened ? opened.list : opened;
  const ids =
    "list" in opened
      ? [add("wordList", { ...wordListKind.blank, text: opened.list.text, source: opened.list.source }, { file: stem })]
      : opened.puzzles.map((puzzle, at, { length }) => addPuzzle(puzzle, length > 1 ? `${stem} ${at + 1}` : stem));
  await goTo(ids.length === 1 ? addressOf(ids[0]) : HOME);
  const what = ids.length === 1 ? "a new puzzle" : counted(ids.length, "new puzzle");
  notify(warnings.length > 0 ? "warning" : "success", `Opened ${file.name} as ${what}`, ...warnings);
}

export async function exportLibrary(): Promise<void> {
  await saveAll();
  const bytes = await libraryLane.run("exportAll", words.peek());
  download(`puzzles-${new Date().toLocaleDateString("sv")}.gridwright`, bytes);
}

export function OpenButton({ children = "Open" }: { readonly children?: string }): VNode {
  return (
    <FileButton icon={FolderOpen} multiple onFile={(file) => openFile(file).catch(notifyFailure)}>
      {children}
    </FileButton>
  );
}
