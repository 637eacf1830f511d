import type { ParsedAnswerList } from "@gridwright/lexicon";
import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { newSeed } from "../seed.js";
import { Button } from "../ui/button.js";
import { Segments, TextField } from "../ui/fields.js";
import { notifyFailure } from "../ui/notices.js";
import { useLane } from "../work/hooks.js";
import { Doubts } from "./doubts.js";
import { readWords } from "./reading.js";
import { change, createWorker, desk, replace, settings } from "./state.js";
import { ListAsTable } from "./table.js";
import type { WordListJobs } from "./worker.js";

const FORMS = { table: "Table", text: "Text" };

const firstLine = (text: string): string => text.trimStart().split("\n", 1)[0];

/** The sheet says why a list cannot be read. */
function tryReading(): ParsedAnswerList | undefined {
  try {
    return readWords(settings.peek());
  } catch {
    return undefined;
  }
}

/** The words, as a table unless they are being typed. */
export function Words(): VNode {
  const { text, reading, lang, foldAccents, dropArticles, topic } = settings.value;
  const read = useMemo(tryReading, [text, reading, lang, foldAccents, dropArticles]);
  const [wanted, setWanted] = useState<keyof typeof FORMS>("table");
  const table = wanted === "table" ? read?.table : undefined;
  const isPasting = useRef(false);
  const lane = useLane<WordListJobs>(createWorker);
  const type = (typed: string): void => {
    // What was said of one list's layout does not hold for another that is typed over it.
    change({ text: typed, ...(firstLine(typed) !== firstLine(text) && { reading: undefined }) }, "text");
    setWanted(isPasting.current ? "table" : "text");
    isPasting.current = false;
  };
  const drawAgain = async (topic: string): Promise<void> => {
    const id = desk.id.peek();
    const words = await lane.run("draw", { topic, count: read?.entries.length ?? 15, seed: newSeed() });
    if (id === desk.id.peek()) replace(words, "Other words");
  };
  return (
    <div class="stack close words">
      {text.trim() !== "" && (
        <div class="row">
          <h2 class="spacer">
            Words <span class="muted">{read?.entries.length}</span>
          </h2>
          {topic && (
            <Button icon={Dices} look="quiet" onClick={() => drawAgain(topic).catch(notifyFailure)}>
              Other words
            </Button>
          )}
          <Segments label="Show the words as" value={table ? "table" : "text"} choices={FORMS} onChange={setWanted} />
        </div>
      )}
      <Doubts read={read} />
      {read && table ? (
        <ListAsTable read={read} table={table} />
      ) : (
        <TextField
          key="text"
          label="Words and clues"
          hint="A word on each line, then its clue if it has one. You can paste two columns from a spreadsheet."
          placeholder={"otter, A playful swimmer\nheron, A tall wading bird"}
          code
          rows={10}
          value={text}
          onPaste={(pasted) => {
            isPasting.current = pasted.trim().includes("\n");
          }}
          onChange={type}
        />
      )}
    </div>
  );
}
