import { someOf } from "@gridwright/lexicon";
import { fromWordSearch } from "@gridwright/puzzle";
import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import example from "../../../../examples/puzzle.txt?raw";
import { DownloadDialog } from "../print/download-dialog.js";
import { Sheet } from "../sheet/sheet.js";
import { WordSearchSheet } from "../sheet/word-search.js";
import { changer, kept } from "../store/kept.js";
import { Button } from "../ui/button.js";
import { CheckField, TextField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { notifyFailure, offerUndo } from "../ui/notices.js";
import { counted } from "../ui/text.js";
import { TextFileButton } from "../ui/text-file-button.js";
import { Working } from "../ui/working.js";
import { SHORT_PATIENCE_MS, TYPING_PAUSE_MS, useLane, useLive } from "../work/hooks.js";
import type { SolverJobs } from "./worker.js";

const MOST_LEFTOVER = 2000;

const state = kept("solver", { text: "", matchCase: false });
const change = changer(state);

const createWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export function SolverView(): VNode {
  const { text, matchCase } = state.value;
  const [lane, fileLane] = [useLane<SolverJobs>(createWorker, SHORT_PATIENCE_MS), useLane<SolverJobs>(createWorker)];
  const { value, error, pending } = useLive(lane, "solve", text.trim() ? state.value : undefined, TYPING_PAUSE_MS);
  const [downloading, setDownloading] = useState(false);
  const puzzle = value?.puzzle;
  const missing = puzzle?.words.filter(({ found }) => found.length === 0).map(({ word }) => word) ?? [];
  const open = async (opened: string, file: string): Promise<void> => {
    await fileLane.run("check", { text: opened, file });
    change({ text: opened });
    if (text.trim()) offerUndo(`Opened ${file}`, () => change({ text }));
  };
  return (
    <>
      <div class="toolbar">
        <TextFileButton onText={open} onFailure={notifyFailure} />
        <span class="spacer" />
        <p class="muted" role="status">
          {puzzle &&
            !pending &&
            `Found ${puzzle.words.length - missing.length} of ${counted(puzzle.words.length, "word")}`}
        </p>
        {pending && <Working label="Looking" />}
        <Button icon={Download} look="primary" disabled={!puzzle || pending} onClick={() => setDownloading(true)}>
          Download
        </Button>
      </div>
      <div class="workspace">
        <section class="panel stack" aria-label="Puzzle to solve">
          <TextField
            label="Grid and words"
            hint="One row of letters on each line, then the words to find."
            code
            rows={14}
            value={text}
            onChange={(text) => change({ text })}
          />
          <CheckField
            label="Tell capitals from small letters"
            value={matchCase}
            onChange={(matchCase) => change({ matchCase })}
          />
          <Remarks tone="note" lines={value?.notes ?? []} />
          {puzzle?.leftover && (
            <div class="stack close ruled">
              <h2>Unused letters</h2>
              <p class="leftover" dir="auto">
                {puzzle.leftover.slice(0, MOST_LEFTOVER)}
                {puzzle.leftover.length > MOST_LEFTOVER && "…"}
              </p>
            </div>
          )}
        </section>
        <Sheet
          busy={pending}
          remarks={
            <>
              <Remarks tone="error" lines={[error]} />
              {missing.length > 0 && <Remarks tone="warning" lines={[`Not in the grid: ${someOf(missing)}`]} />}
            </>
          }
        >
          {puzzle && <WordSearchSheet puzzle={puzzle} ringed />}
          {!text.trim() && (
            <div class="empty stack">
              <p class="muted">Paste a word search, and every word is ringed wherever it stands.</p>
              <Button onClick={() => change({ text: example })}>Try an example</Button>
            </div>
          )}
        </Sheet>
      </div>
      {downloading && puzzle && (
        <DownloadDialog puzzle={fromWordSearch(puzzle)} stem="word-search" onClose={() => setDownloading(false)} />
      )}
    </>
  );
}
