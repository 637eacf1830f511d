import {
  CROSSWORD_FORMATS,
  type Crossword,
  type CrosswordFormat,
  clueLines,
  entriesOf,
  slotName,
} from "@gridwright/crossword";
import { someOf } from "@gridwright/lexicon";
import { fromCrossword } from "@gridwright/puzzle";
import { FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DownloadDialog } from "../print/download-dialog.js";
import { Button, FileButton } from "../ui/button.js";
import type { Closable } from "../ui/dialog.js";
import { download, fileStem } from "../ui/download.js";
import { Remarks } from "../ui/message.js";
import { notify, notifyFailure } from "../ui/notices.js";
import { counted } from "../ui/text.js";
import { useAttempt, useLane } from "../work/hooks.js";
import { resumeTyping } from "./actions.js";
import { ghost } from "./autofill.js";
import { isFinished, keyOf } from "./draft.js";
import type { FileJobs } from "./file-worker.js";
import { createFileWorker } from "./lanes.js";
import { draft, replaceCrossword } from "./state.js";

export function OpenButton(): VNode {
  const lane = useLane<FileJobs>(createFileWorker);
  const open = async (file: File): Promise<void> => {
    const { crossword, warnings } = await lane.run("open", file);
    replaceCrossword(crossword);
    resumeTyping();
    notify(
      warnings.length > 0 ? "warning" : "success",
      `Opened ${file.name}. Undo brings back the last crossword`,
      ...warnings,
    );
  };
  return (
    <FileButton icon={FolderOpen} onFile={(file) => open(file).catch(notifyFailure)}>
      Open
    </FileButton>
  );
}

/** Saves a crossword in any format, and says what that format could not hold. */
export function FormatButtons({ crossword, stem }: { readonly crossword: Crossword; readonly stem: string }): VNode {
  const lane = useLane<FileJobs>(createFileWorker);
  const [error, attempt] = useAttempt();
  const [losses, setLosses] = useState<readonly string[]>([]);
  const save = (format: CrosswordFormat): void =>
    attempt(async () => {
      const { bytes, warnings } = await lane.run("save", { crossword, format });
      download(`${stem}.${format}`, bytes);
      setLosses(warnings);
    });
  return (
    <div class="stack close ruled">
      <h3>As a crossword file</h3>
      <div class="row">
        {CROSSWORD_FORMATS.map((format) => (
          <Button key={format} onClick={() => save(format)}>{`.${format}`}</Button>
        ))}
      </div>
      <Remarks tone="error" lines={[error]} />
      <Remarks tone="warning" lines={losses} />
    </div>
  );
}

export function CrosswordDownloads({ onClose }: Closable): VNode {
  const { crossword, writtenFor } = draft.value;
  const stem = fileStem(crossword.title, "crossword");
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
  return (
    <DownloadDialog puzzle={fromCrossword(crossword)} {...{ stem, cautions, onClose }}>
      <FormatButtons crossword={crossword} stem={stem} />
    </DownloadDialog>
  );
}
