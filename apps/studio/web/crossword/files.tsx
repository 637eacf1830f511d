import { clueDoubts, entriesOf, slotName } from "@gridwright/crossword";
import type { VNode } from "preact";
import { DownloadDialog } from "../print/download-dialog.js";
import type { Closable } from "../ui/dialog.js";
import { counted } from "../ui/text.js";
import { isFinished, ownEntries } from "./draft.js";
import { puzzleOf } from "./kind.js";
import { ghost } from "./proposals.js";
import { draft } from "./state.js";

const DOUBTS_SHOWN = 4;

export function CrosswordDownloads({ onClose }: Closable): VNode {
  const entries = entriesOf(draft.value.crossword);
  const unfinished = entries.filter((entry) => !isFinished(entry)).length;
  const unclued = ownEntries(entries).filter(({ clue }) => clue === "").length;
  const doubts = clueDoubts(draft.value).map((each) => `The clue for ${slotName(each)} ${each.doubt}`);
  const cautions = [
    ghost.value && "The proposed letters are left out until you accept them",
    unfinished > 0 ? `${counted(unfinished, "answer is", "answers are")} not complete` : undefined,
    unclued > 0 ? `${counted(unclued, "entry has", "entries have")} no clue` : undefined,
    ...doubts.slice(0, DOUBTS_SHOWN),
    doubts.length > DOUBTS_SHOWN ? "More are marked under Clues" : undefined,
  ];
  return <DownloadDialog puzzle={puzzleOf(draft.value)} cautions={cautions} onClose={onClose} />;
}
