import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { newSeed } from "../seed.js";
import { LABELS } from "../store/description.js";
import { type Closable, Dialog } from "../ui/dialog.js";
import { NumberField, SelectField, TextField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { Working } from "../ui/working.js";
import { SHORT_PATIENCE_MS, useAttempt, useLane, useLive } from "../work/hooks.js";
import type { WordList } from "./kind.js";
import { createWorker, startList } from "./state.js";
import type { WordListJobs } from "./worker.js";

export const LIST_KINDS = { crossword: LABELS.crossword, wordsearch: LABELS.wordsearch, "fill-in": LABELS["fill-in"] };

export function TopicDialog({ kind: first, onClose }: Closable & { readonly kind?: WordList["kind"] }): VNode {
  const lane = useLane<WordListJobs>(createWorker, SHORT_PATIENCE_MS);
  const [search, setSearch] = useState("");
  const [kind, setKind] = useState(first ?? "crossword");
  const [count, setCount] = useState(15);
  const { value, error: unknown, pending } = useLive(lane, "topics", search);
  const [error, attempt] = useAttempt();
  const [isDrawing, setDrawing] = useState(false);
  const choose = (topic: string): void =>
    attempt(async () => {
      setDrawing(true);
      const words = await lane.run("draw", { topic, count, seed: newSeed() }).finally(() => setDrawing(false));
      onClose();
      await startList({ ...words, kind, title: words.topic });
    });
  const groups = [...new Set(value?.map(({ group }) => group))].sort();
  return (
    <Dialog title="Choose a topic" wide onClose={onClose} onSubmit={() => choose(search)}>
      <button type="submit" hidden disabled={search.trim() === "" || isDrawing} />
      <div class="topic-search">
        <TextField label="Search" placeholder="ocean, Romans, football…" value={search} onChange={setSearch} />
        <SelectField label="Puzzle" value={kind} choices={LIST_KINDS} onChange={setKind} />
        <NumberField label="Words" min={2} max={50} value={count} onChange={setCount} />
      </div>
      <div class="stack topics">
        <Remarks tone="error" lines={[error === unknown ? undefined : error]} />
        <Remarks tone="note" lines={[unknown]} />
        {pending && !value && !unknown && <Working label="Loading the topics" />}
        {groups.map((group) => (
          <div key={group} class="stack close">
            <h3>{group}</h3>
            <ul class="chips">
              {value
                ?.filter((topic) => topic.group === group)
                .map(({ name }) => (
                  <li key={name}>
                    <button type="button" disabled={isDrawing} onClick={() => choose(name)}>
                      {name}
                    </button>
                  </li>
                ))}
            </ul>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
