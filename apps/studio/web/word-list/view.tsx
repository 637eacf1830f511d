import { withBlocksHidden } from "@gridwright/crossword";
import { fromLayout, fromWordSearch } from "@gridwright/puzzle";
import { formatPuzzle } from "@gridwright/wordsearch";
import { Download, Pencil, Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import example from "../../../../examples/weather.csv?raw";
import { FormatButtons } from "../crossword/files.js";
import { replaceCrossword } from "../crossword/state.js";
import { DownloadDialog } from "../print/download-dialog.js";
import { goTo } from "../route.js";
import { newSeed } from "../seed.js";
import { FreeFormSheet } from "../sheet/free-form.js";
import { Sheet } from "../sheet/sheet.js";
import { WordSearchSheet } from "../sheet/word-search.js";
import { Button } from "../ui/button.js";
import type { Closable } from "../ui/dialog.js";
import { download, fileStem } from "../ui/download.js";
import { CheckField, Segments, TextField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { notifyFailure, offerUndo } from "../ui/notices.js";
import { counted } from "../ui/text.js";
import { TextFileButton } from "../ui/text-file-button.js";
import { Working } from "../ui/working.js";
import { SHORT_PATIENCE_MS, TYPING_PAUSE_MS, useLane, useLive } from "../work/hooks.js";
import { Options } from "./options.js";
import { change, settings } from "./state.js";
import type { ListPuzzle, Recipe, WordListJobs } from "./worker.js";

const KINDS = { crossword: "Crossword", wordsearch: "Word search" };

const createWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

function summaryOf(puzzle: ListPuzzle): string {
  const { width, height } =
    puzzle.kind === "crossword" ? puzzle.crossword : { width: puzzle.grid[0].length, height: puzzle.grid.length };
  return `${counted(puzzle.words.length, "word")}, ${width} × ${height}`;
}

interface DownloadsProps extends Closable {
  readonly puzzle: ListPuzzle;
  readonly title: string | undefined;
  readonly cautions: readonly string[];
}

function Downloads({ puzzle, title, ...dialog }: DownloadsProps): VNode {
  const stem = fileStem(title, puzzle.kind === "crossword" ? "crossword" : "word-search");
  if (puzzle.kind === "wordsearch") {
    return (
      <DownloadDialog
        puzzle={fromWordSearch({ ...puzzle, message: settings.value.message.trim() || undefined }, { title })}
        stem={stem}
        {...dialog}
      >
        <div class="row ruled">
          <Button onClick={() => download(`${stem}.txt`, formatPuzzle(puzzle))}>Plain text</Button>
        </div>
      </DownloadDialog>
    );
  }
  const crossword = { ...puzzle.crossword, title };
  const edit = (): void => {
    replaceCrossword(withBlocksHidden(crossword));
    goTo("crossword");
  };
  return (
    <DownloadDialog puzzle={fromLayout(puzzle, { title })} stem={stem} {...dialog}>
      <FormatButtons crossword={crossword} stem={stem} />
      <div class="row">
        <Button icon={Pencil} onClick={edit}>
          Open in the crossword editor
        </Button>
        <p class="hint">It replaces the crossword there; Undo brings that back.</p>
      </div>
    </DownloadDialog>
  );
}

export function WordListView(): VNode {
  const { title: typedTitle, showAnswers, ...wanted } = settings.value;
  const recipe = useMemo((): Recipe | undefined => (wanted.text.trim() ? wanted : undefined), [JSON.stringify(wanted)]);
  const [lane, fileLane] = [
    useLane<WordListJobs>(createWorker, SHORT_PATIENCE_MS),
    useLane<WordListJobs>(createWorker),
  ];
  const { value, error, pending } = useLive(lane, "make", recipe, TYPING_PAUSE_MS);
  const [downloading, setDownloading] = useState(false);
  const puzzle = value?.puzzle;
  const title = typedTitle.trim() || value?.title;
  // The same element is not drawn again, which keeps typing quick beside a large puzzle.
  const preview = useMemo(
    () =>
      puzzle?.kind === "crossword" ? (
        <FreeFormSheet {...puzzle} solved={showAnswers} />
      ) : (
        puzzle && <WordSearchSheet puzzle={puzzle} ringed={showAnswers} />
      ),
    [puzzle, showAnswers],
  );
  const open = async (text: string, file: string): Promise<void> => {
    await fileLane.run("check", { text, file });
    change({ text });
    if (recipe) offerUndo(`Opened ${file}`, () => change({ text: recipe.text }));
  };
  return (
    <>
      <div class="toolbar">
        <Segments label="Kind of puzzle" value={wanted.kind} choices={KINDS} onChange={(kind) => change({ kind })} />
        <TextFileButton onText={open} onFailure={notifyFailure} />
        <span class="spacer" />
        <p class="muted" role="status">
          {puzzle && !pending && summaryOf(puzzle)}
        </p>
        {pending && <Working label="Arranging" />}
        <Button icon={Shuffle} disabled={!recipe} onClick={() => change({ seed: newSeed() })}>
          Shuffle
        </Button>
        <Button icon={Download} look="primary" disabled={!puzzle || pending} onClick={() => setDownloading(true)}>
          Download
        </Button>
      </div>
      <div class="workspace">
        <section class="panel stack" aria-label="Words and options">
          <TextField
            label="Words and clues"
            hint="A word on each line, then its clue if it has one. You can paste two columns from a spreadsheet."
            placeholder={"otter, A playful swimmer\nheron, A tall wading bird"}
            code
            rows={10}
            value={wanted.text}
            onChange={(text) => change({ text })}
          />
          <TextField
            label="Title"
            placeholder={value?.title}
            value={typedTitle}
            onChange={(title) => change({ title })}
          />
          <Options />
          <CheckField
            label="Show the answers here"
            value={showAnswers}
            onChange={(showAnswers) => change({ showAnswers })}
          />
          <Remarks tone="note" lines={value?.notes ?? []} />
        </section>
        <Sheet
          title={puzzle && title}
          busy={pending}
          remarks={
            <>
              <Remarks tone="error" lines={[error]} />
              <Remarks tone="warning" lines={value?.warnings ?? []} />
            </>
          }
        >
          {preview}
          {!recipe && (
            <div class="empty stack">
              <p class="muted">Type or paste your words, and the puzzle appears here.</p>
              <Button onClick={() => change({ text: example })}>Try an example</Button>
            </div>
          )}
        </Sheet>
      </div>
      {downloading && puzzle && (
        <Downloads puzzle={puzzle} title={title} cautions={value.warnings} onClose={() => setDownloading(false)} />
      )}
    </>
  );
}
