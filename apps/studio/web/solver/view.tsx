import { someOf } from "@gridwright/lexicon";
import { fromWordSearch } from "@gridwright/puzzle";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import example from "../../../../examples/puzzle.txt?raw";
import { DownloadButton } from "../print/download-dialog.js";
import { create } from "../route.js";
import { Sheet } from "../sheet/sheet.js";
import { WordSearchSheet } from "../sheet/word-search.js";
import { desks } from "../store/desks.js";
import { Button } from "../ui/button.js";
import { CheckField, TextField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { notifyFailure } from "../ui/notices.js";
import { counted } from "../ui/text.js";
import { TextFileButton } from "../ui/text-file-button.js";
import { Working } from "../ui/working.js";
import { SHORT_PATIENCE_MS, TYPING_PAUSE_MS, useLane, useLive } from "../work/hooks.js";
import type { Question, SolverJobs } from "./worker.js";

const MOST_LEFTOVER = 2000;

const { state, commit, amend, isFollowing } = desks.solver;
const change = (changes: Partial<Question>): void => commit({ ...state.value, ...changes, solved: undefined }, "text");

const createWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export function SolverView(): VNode {
  const { text, matchCase } = state.value;
  const [lane, fileLane] = [useLane<SolverJobs>(createWorker, SHORT_PATIENCE_MS), useLane<SolverJobs>(createWorker)];
  const question = useMemo(() => (text.trim() ? { text, matchCase } : undefined), [text, matchCase]);
  const { value, error, pending } = useLive(lane, "solve", question, TYPING_PAUSE_MS);
  useLayoutEffect(() => {
    if (value && !pending && !state.value.solved && !isFollowing.value)
      amend({ ...state.value, solved: fromWordSearch(value.puzzle) });
  }, [value, pending]);
  const puzzle = value?.puzzle;
  const missing = puzzle?.words.filter(({ found }) => found.length === 0).map(({ word }) => word) ?? [];
  const warnings = missing.length > 0 ? [`Not in the grid: ${someOf(missing)}`] : [];
  const open = async (opened: string, file: string): Promise<void> => {
    await fileLane.run("check", { text: opened, file });
    await create("solver", { text: opened, matchCase });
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
        <DownloadButton puzzle={state.value.solved} cautions={warnings} />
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
              <Remarks tone="warning" lines={warnings} />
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
    </>
  );
}
