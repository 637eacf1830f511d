import { withBlocksHidden } from "@gridwright/crossword";
import type { CrosswordPuzzle, Puzzle } from "@gridwright/puzzle";
import { FolderOpen, Pencil, Shuffle, Tags } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import example from "../../../../examples/weather.csv?raw";
import { addPuzzle } from "../library/open.js";
import { DownloadButton } from "../print/download-dialog.js";
import { addressOf, goTo } from "../route.js";
import { newSeed } from "../seed.js";
import { FreeFormSheet } from "../sheet/free-form.js";
import { Sheet } from "../sheet/sheet.js";
import { WordSearchSheet } from "../sheet/word-search.js";
import { Button, FileButton } from "../ui/button.js";
import { CheckField, Segments, TextField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { notify, notifyFailure } from "../ui/notices.js";
import { classes } from "../ui/text.js";
import { UndoButtons } from "../ui/undo-buttons.js";
import { Working } from "../ui/working.js";
import { useLane } from "../work/hooks.js";
import { encodingDoubt } from "./doubts.js";
import { wordListKind } from "./kind.js";
import { Options } from "./options.js";
import { change, createWorker, desk, isOutdated, relabel, replace, settings, startList } from "./state.js";
import { LIST_KINDS, TopicDialog } from "./topic-dialog.js";
import { Words } from "./words.js";
import type { WordListJobs } from "./worker.js";

function previewOf(puzzle: Puzzle | undefined, solved: boolean): VNode | undefined {
  if (puzzle?.kind === "wordsearch") return <WordSearchSheet puzzle={puzzle} ringed={solved} />;
  return puzzle && "crossword" in puzzle ? <FreeFormSheet puzzle={puzzle} solved={solved} /> : undefined;
}

function editCopy(puzzle: CrosswordPuzzle): Promise<void> {
  return goTo(addressOf(addPuzzle({ ...puzzle, crossword: withBlocksHidden(puzzle.crossword) })));
}

export function WordListView(): VNode {
  const list = settings.value;
  const { kind, text, title, showAnswers, made, source } = list;
  const lane = useLane<WordListJobs>(createWorker);
  const [choosing, setChoosing] = useState(false);
  // Where the two do not fit side by side, whichever comes first stays there while the user works.
  const [hadWords] = useState(text !== "");
  const [pending, puzzle] = [isOutdated(list), wordListKind.puzzleOf(list)];
  // The same element is not drawn again, which keeps typing quick beside a large puzzle.
  const preview = useMemo(() => previewOf(made?.puzzle, showAnswers), [made?.puzzle, showAnswers]);
  const open = async (file: File): Promise<void> => {
    const { warnings, ...words } = await lane.run("open", file);
    await startList(words);
    if (warnings.length > 0) notify("warning", ...warnings);
  };
  return (
    <>
      <div class="toolbar">
        <FileButton icon={FolderOpen} onFile={(file) => open(file).catch(notifyFailure)}>
          Open
        </FileButton>
        <Button icon={Tags} onClick={() => setChoosing(true)}>
          Topics
        </Button>
        <UndoButtons of={desk} />
        <span class="spacer" />
        <p class="muted summary" role="status">
          {puzzle && wordListKind.describe(list).facts.toReversed().join(", ")}
        </p>
        {pending && <Working label="Arranging" />}
        <Button icon={Shuffle} disabled={!text.trim()} onClick={() => replace({ seed: newSeed() }, "Shuffle")}>
          Shuffle
        </Button>
        <DownloadButton puzzle={puzzle} cautions={[source && encodingDoubt(source), ...(made?.warnings ?? [])]}>
          {puzzle?.kind === "crossword" && (
            <div class="row">
              <Button icon={Pencil} onClick={() => editCopy(puzzle)}>
                Open in the crossword editor
              </Button>
              <p class="hint">It opens as a copy.</p>
            </div>
          )}
        </DownloadButton>
      </div>
      <div class={classes({ workspace: true, "puzzle-first": hadWords })}>
        <section class="panel stack roomy" aria-label="Words and options">
          <Segments
            label="Kind of puzzle"
            value={kind}
            choices={LIST_KINDS}
            onChange={(kind) => replace({ kind }, "a change of kind")}
          />
          <TextField
            label="Title"
            placeholder={made?.puzzle?.title}
            value={title}
            onChange={(title) => relabel({ title })}
          />
          <Words />
          <Options />
          <CheckField
            label="Show the answers here"
            value={showAnswers}
            onChange={(showAnswers) => relabel({ showAnswers })}
          />
          <Remarks tone="note" lines={made?.notes ?? []} />
        </section>
        <Sheet
          title={made?.puzzle && (title.trim() || made.puzzle.title)}
          busy={pending}
          remarks={
            <>
              <Remarks tone="error" lines={[made?.error]} />
              <Remarks tone="warning" lines={made?.warnings ?? []} />
            </>
          }
        >
          {preview}
          {!text.trim() && (
            <div class="empty stack">
              <p class="muted">Type or paste your words, and the puzzle appears here.</p>
              <div class="row">
                <Button onClick={() => setChoosing(true)}>Choose a topic</Button>
                <Button onClick={() => change({ text: example })}>Try an example</Button>
              </div>
            </div>
          )}
        </Sheet>
      </div>
      {choosing && <TopicDialog kind={kind} onClose={() => setChoosing(false)} />}
    </>
  );
}
