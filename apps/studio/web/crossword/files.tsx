import { clueLines, entriesOf, slotName } from "@gridwright/crossword";
import { someOf } from "@gridwright/lexicon";
import type { VNode } from "preact";
import { DownloadDialog } from "../print/download-dialog.js";
import type { Closable } from "../ui/dialog.js";
import { counted } from "../ui/text.js";
import { ghost } from "./autofill.js";
import { isFinished, keyOf } from "./draft.js";
import { puzzleOf } from "./kind.js";
import { draft } from "./state.js";

export function CrosswordDownloads({ onClose }: Closable): VNode {
  const { crossword, writtenFor } = draft.value;
  const entries = entriesOf(crossword);
  const unfinished = entries.filter((entry) => !isFinished(entry)).length;
  const unclued = clueLines(crossword).filter(({ text }) => text === "").length;
  const outdated = entries.filter((entry) => keyOf(entry) in writtenFor).map(slotName);
  const cautions = [
    ghost.value && "The proposed letters are left out until you accept them",
    unfinished > 0 ? `${counted(unfinished, "answer is", "answers are")} not complete` : undefined,
    unclued > 0 ? `${counted(unclued, "entry has", "entries have")} no clue` : undefined,
    outdated.length > 0 ? `The answer has changed since the clue was written for ${someOf(outdated)}` : undefined,
  ];
  return <DownloadDialog puzzle={puzzleOf(draft.value)} cautions={cautions} onClose={onClose} />;
}
