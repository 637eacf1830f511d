import { type Crossword, type Entry, entriesOf, slotName, withClues } from "@gridwright/crossword";
import { someOf } from "@gridwright/lexicon";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../ui/button.js";
import { TextField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { notify, notifyFailure } from "../ui/notices.js";
import { moveInList } from "../ui/roving.js";
import { counted } from "../ui/text.js";
import { Working } from "../ui/working.js";
import { useLane, useLive } from "../work/hooks.js";
import { goToNeighbour, goToSlot } from "./actions.js";
import type { ClueJobs } from "./clue-worker.js";
import { isFinished, keyOf, withCrossword } from "./draft.js";
import { clueLane, createClueWorker } from "./lanes.js";
import { crossword, currentSlot, draft, edit, edits, slots } from "./state.js";

function ClueEditor({ entry }: { readonly entry: Entry }): VNode {
  const key = keyOf(entry);
  const { value, error, pending } = useLive(clueLane, "suggestions", isFinished(entry) ? entry.answer : undefined);
  const write = (text: string, tag?: string): void => edit(withClues(crossword.value, [{ ...entry, text }]), tag);
  const { [key]: earlier, ...others } = draft.value.writtenFor;
  return (
    <form
      class="stack close clue-editor"
      onSubmit={(event) => {
        event.preventDefault();
        goToNeighbour(1);
      }}
    >
      <TextField
        label={`${slotName(entry)}: ${entry.answer.replaceAll(".", "·")}`}
        placeholder="Type a clue, then Enter"
        value={entry.clue}
        onChange={(text) => write(text, `clue ${key}`)}
      />
      <div class="suggestions">
        {earlier && (
          <Remarks tone="warning" lines={[`This clue was written for ${earlier}`]}>
            <div class="row">
              <Button onClick={() => edits.commit({ ...draft.value, writtenFor: others })}>Keep it</Button>
              <Button onClick={() => write("")}>Clear it</Button>
            </div>
          </Remarks>
        )}
        <Remarks tone="error" lines={[error]} />
        {!isFinished(entry) && <p class="hint">Clues are suggested once the answer is complete.</p>}
        {pending && !value && <Working label="Loading the clues" />}
        {value?.length === 0 && <p class="hint">There is no built-in clue for this answer.</p>}
        <ul aria-label="Suggested clues">
          {value?.map((clue) => (
            <li key={clue}>
              <button type="button" onClick={() => pending || write(clue)}>
                {clue}
              </button>
            </li>
          ))}
        </ul>
      </div>
    </form>
  );
}

function EntryList({ entries, current }: { readonly entries: readonly Entry[]; readonly current: number }): VNode {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const [box, row] = [list.current, list.current?.children[current] as HTMLElement | undefined];
    // Unlike scrollIntoView, this leaves the page where it is.
    if (box && row)
      box.scrollTop = Math.min(
        row.offsetTop,
        Math.max(box.scrollTop, row.offsetTop + row.offsetHeight - box.clientHeight),
      );
  }, [current]);
  return (
    <ul ref={list} class="entries" aria-label="Entries" onKeyDown={moveInList}>
      {entries.map((entry, index) => (
        <li key={keyOf(entry)}>
          <button
            type="button"
            tabIndex={index === Math.max(current, 0) ? 0 : -1}
            aria-current={index === current}
            onFocus={() => index !== current && goToSlot(slots.value[index])}
            onClick={() => {
              goToSlot(slots.value[index]);
              list.current?.parentElement?.querySelector("input")?.focus();
            }}
          >
            <b>{`${entry.number}${entry.direction === "across" ? "A" : "D"}`}</b>
            <span class="answer">{entry.answer.replaceAll(".", "·")}</span>
            <span class="muted" dir="auto">
              {keyOf(entry) in draft.value.writtenFor && <mark>check</mark>} {entry.clue}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The crossword may have changed since `asked`. A new clue goes wherever its answer still stands without one. */
function withSuggested(crossword: Crossword, asked: Crossword, clued: Crossword): Crossword {
  const written = new Set(asked.clues.filter(({ text }) => text).map(keyOf));
  const suggested = new Map(
    entriesOf(clued).flatMap((entry) => (entry.clue && !written.has(keyOf(entry)) ? [[entry.answer, entry]] : [])),
  );
  const clues = entriesOf(crossword).flatMap((entry) => {
    const found = entry.clue ? undefined : suggested.get(entry.answer);
    return found ? [{ ...entry, text: found.clue, enumeration: entry.enumeration ?? found.enumeration }] : [];
  });
  return withClues(crossword, clues);
}

export function Clues(): VNode {
  const now = crossword.value;
  const lane = useLane<ClueJobs>(createClueWorker);
  const entries = useMemo(() => entriesOf(now), [now]);
  const current = currentSlot.value ? slots.value.indexOf(currentSlot.value) : -1;
  const clueTheRest = async (): Promise<void> => {
    const change = edits.hold();
    const { crossword: clued, unclued } = await lane.run("clueTheRest", now);
    await change((later) => withCrossword(later, withSuggested(later.crossword, now, clued)));
    if (unclued.length > 0)
      notify("note", `There is no built-in clue for ${someOf(unclued.map(({ answer }) => answer))}`);
  };
  return (
    <>
      {current >= 0 ? (
        <ClueEditor entry={entries[current]} />
      ) : (
        <p class="muted clue-editor">Choose an entry to write its clue.</p>
      )}
      <EntryList entries={entries} current={current} />
      <div class="row">
        <p class="spacer muted" role="status">
          {entries.filter(({ clue }) => clue).length} of {counted(entries.length, "clue")} written
        </p>
        <Button
          disabled={lane.progress.value !== undefined || !entries.some((entry) => isFinished(entry) && !entry.clue)}
          onClick={() => clueTheRest().catch(notifyFailure)}
        >
          Suggest the rest
        </Button>
      </div>
    </>
  );
}
