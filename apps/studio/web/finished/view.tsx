import type { VNode } from "preact";
import { DownloadButton } from "../print/download-dialog.js";
import { FreeFormSheet } from "../sheet/free-form.js";
import { Sheet } from "../sheet/sheet.js";
import { WordSearchSheet } from "../sheet/word-search.js";
import { desks } from "../store/desks.js";

export function FinishedView(): VNode {
  const puzzle = desks.finished.state.value ?? undefined;
  return (
    <>
      <div class="toolbar">
        <span class="spacer" />
        <DownloadButton puzzle={puzzle} />
      </div>
      <div class="workspace">
        <Sheet title={puzzle?.title} busy={false} remarks={null}>
          {puzzle?.kind === "wordsearch" && <WordSearchSheet puzzle={puzzle} ringed />}
          {puzzle && "crossword" in puzzle && <FreeFormSheet puzzle={puzzle} solved />}
        </Sheet>
      </div>
    </>
  );
}
