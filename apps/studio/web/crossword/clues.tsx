import { clueDoubts, clueLines, type Entry, entriesOf, rewriteClues, slotName } from "@gridwright/crossword";
import type { CluedCrossword } from "@gridwright/dictionaries";
import { someOf } from "@gridwright/lexicon";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { newSeed } from "../seed.js";
import { Button } from "../ui/button.js";
import { notify, notifyFailure } from "../ui/notices.js";
import { moveInList } from "../ui/roving.js";
import { counted } from "../ui/text.js";
import { useLane } from "../work/hooks.js";
import { goToSlot } from "./actions.js";
import { ClueEditor } from "./clue-editor.js";
import type { ClueJobs } from "./clue-worker.js";
import { type Draft, isEnglish, isFinished, keyOf, ownEntries } from "./draft.js";
import { createClueWorker } from "./lanes.js";
import { ClueLevelField } from "./language-fields.js";
import { crossword, currentSlot, draft, edits, slots, source } from "./state.js";

interface EntryListProps {
  readonly entries: readonly Entry[];
  readonly current: number;
  /** The keys of the entries whose clues need another look. */
  readonly doubted: ReadonlySet<string>;
}

function EntryList({ entries, current, doubted }: EntryListProps): VNode {
  const lines = clueLines(crossword.value);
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
              list.current?.parentElement?.querySelector("textarea")?.focus();
            }}
          >
            <b>{`${entry.number}${entry.direction === "across" ? "A" : "D"}`}</b>
            <span class="answer">{entry.answer.replaceAll(".", "·")}</span>
            <span class="muted" dir="auto">
              {doubted.has(keyOf(entry)) && <mark>check</mark>} {lines[index].text}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** A linked entry is left to its constructor, as the built-in clues are for single answers. */
const wantingClues = (entries: readonly Entry[]): Entry[] =>
  ownEntries(entries).filter((entry) => isFinished(entry) && !entry.clue && !entry.continued);

/** The grid may have changed since the clues were asked for. Each goes wherever its answer still stands without one. */
function withSuggested(later: Draft, wanted: readonly Entry[], { crossword }: CluedCrossword): Draft {
  const asked = new Set(wanted.map(keyOf));
  const given = entriesOf(crossword).filter((entry) => entry.clue && asked.has(keyOf(entry)));
  const suggested = new Map(given.map((entry) => [entry.answer, entry]));
  const clues = wantingClues(entriesOf(later.crossword)).flatMap((entry) => {
    const found = suggested.get(entry.answer);
    const whole = later.british ? `${entry.answer.length}` : undefined;
    return found ? { ...entry, text: found.clue, enumeration: entry.enumeration ?? found.enumeration ?? whole } : [];
  });
  return rewriteClues(later, clues);
}

const named = (entries: readonly Entry[]): string =>
  someOf(entries, 20, (entry) => `${entry.answer} (${slotName(entry)})`);

export function Clues(): VNode {
  const now = draft.value;
  const lane = useLane<ClueJobs>(createClueWorker);
  const entries = useMemo(() => entriesOf(now.crossword), [now]);
  const doubts = useMemo(() => clueDoubts(now), [now]);
  const doubted = new Set(doubts.map(keyOf));
  const current = currentSlot.value ? slots.value.indexOf(currentSlot.value) : -1;
  const [entry, own, wanted] = [entries[current], ownEntries(entries), wantingClues(entries)];
  const clueTheRest = async (): Promise<void> => {
    const change = edits.hold();
    const clued = await lane.run("clueTheRest", { crossword: now.crossword, source: source.value, seed: newSeed() });
    await change((later) => withSuggested(later, wanted, clued));
    const [defined, unclued] = [clued.fromDictionary, clued.unclued].map((some) =>
      some.filter((each) => !each.continued),
    );
    if (defined.length > 0) notify("note", `Check the dictionary definitions given for ${named(defined)}`);
    if (unclued.length > 0) notify("note", `There is no built-in clue for ${named(unclued)}`);
  };
  return (
    <>
      {entry ? (
        <ClueEditor
          entry={entry}
          entries={entries}
          doubts={doubts.flatMap((each) => (keyOf(each) === keyOf(entry) ? each.doubt : []))}
        />
      ) : (
        <p class="muted clue-editor">Choose an entry to write its clue.</p>
      )}
      <EntryList entries={entries} current={current} doubted={doubted} />
      <div class="row clue-count">
        <p class="muted" role="status">
          {own.filter(({ clue }) => clue).length} of {counted(own.length, "clue")} written
          {doubted.size > 0 && `, ${doubted.size} to check`}
        </p>
        {isEnglish(source.value) && (
          <>
            <ClueLevelField value={now} onChange={(change) => edits.commit({ ...now, ...change })} />
            <Button
              disabled={lane.progress.value !== undefined || wanted.length === 0}
              onClick={() => clueTheRest().catch(notifyFailure)}
            >
              Suggest the rest
            </Button>
          </>
        )}
      </div>
    </>
  );
}
