import { answerOf, type Slot, slotName, slotsOf } from "@gridwright/crossword";
import type { Suggestion, Suggestions } from "@gridwright/crossword-fill";
import { Check, SlidersHorizontal } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { Remarks } from "../ui/message.js";
import { notifyFailure } from "../ui/notices.js";
import { moveInList } from "../ui/roving.js";
import { classes, counted } from "../ui/text.js";
import { Working } from "../ui/working.js";
import { useLane, useLive } from "../work/hooks.js";
import { focusGrid, writeWord } from "./actions.js";
import { slotAt } from "./cursor.js";
import { isFinished } from "./draft.js";
import type { FillJobs, SlotQuestion } from "./fill-worker.js";
import { createFillWorker, panelLane } from "./lanes.js";
import { ghost } from "./proposals.js";
import { RescoreDialog, type Rescoring } from "./rescore-dialog.js";
import { currentSlot, cursor, grid, locked, preview, source } from "./state.js";

const FIRST_PAGE = 20;

interface ListProps {
  readonly slot: Slot;
  readonly suggestions: readonly Suggestion[];
  /** Whether the words answer an earlier question, and so may not fit. */
  readonly stale: boolean;
  readonly onRescore: (word: Rescoring) => void;
}

function CandidateList({ slot, suggestions, stale, onRescore }: ListProps): VNode {
  const [focused, setFocused] = useState(0);
  const show = (letters?: readonly string[]): void => {
    preview.value = letters && !stale ? new Map(slot.cells.map((cell, at) => [cell, letters[at]])) : undefined;
  };
  useLayoutEffect(() => () => show(), [slot, suggestions]);
  const write = (letters: readonly string[]): void => {
    if (stale) return;
    writeWord(slot, letters);
    focusGrid();
  };
  return (
    <ul
      class="candidates"
      aria-label="Candidates"
      aria-busy={stale}
      onKeyDown={moveInList}
      onPointerLeave={() => show()}
    >
      {suggestions.map(({ answer, letters, score, room, completes, relative, crossingsOnly }, index) => {
        const tabIndex = index === Math.min(focused, suggestions.length - 1) ? 0 : -1;
        return (
          <li key={index} onFocusIn={() => setFocused(index)}>
            <button
              type="button"
              tabIndex={tabIndex}
              onClick={() => write(letters)}
              onPointerMove={(event) => event.pointerType === "mouse" && !preview.peek() && show(letters)}
              onPointerLeave={() => show()}
              onFocus={() => show(letters)}
              onBlur={() => show()}
            >
              <span class="answer">
                <bdi>{answer}</bdi>
                {completes && <Check size={15} role="img" aria-label="completes" />}
                {crossingsOnly && (
                  <small title="It suits its crossings, but the grid may need more blocks">needs blocks?</small>
                )}
                {relative && <small>like {relative}</small>}
              </span>
              <span>
                <span class="spoken">score </span>
                {score}
              </span>
              <span class="muted">
                <span class="spoken">room </span>
                {room?.toLocaleString("en") ?? "–"}
              </span>
            </button>
            <button
              type="button"
              tabIndex={tabIndex}
              aria-label={`Rescore or ban ${answer}`}
              title="Rescore or ban"
              onClick={() => onRescore({ word: answer, score })}
            >
              <SlidersHorizontal size={15} aria-hidden="true" />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function whyNone({ total }: Suggestions, isLocked: boolean): string {
  if (isLocked) return "This answer is locked. The padlock in the toolbar frees it.";
  if (total === 0) return "No word in your lists fits here with these crossings.";
  return `Up to ${counted(total, "word")} may fit, but those tried leave the grid with no fill. Add blocks to loosen it.`;
}

function SlotCandidates({ slot }: { readonly slot: Slot }): VNode {
  const [now, choice, held] = [grid.value, source.value, locked.value];
  const [more, setMore] = useState<{ readonly slot: Slot; readonly limit: number }>();
  const limit = more?.slot === slot ? more.limit : FIRST_PAGE;
  const question = useMemo(
    (): SlotQuestion => ({ grid: now, words: choice, locked: [...held], slot, limit, prove: false }),
    [now, choice, held, slot, limit],
  );
  const quick = useLive(panelLane, "candidates", question);

  const proofLane = useLane<FillJobs>(createFillWorker);
  const [tested, setTested] = useState<SlotQuestion>();
  const proof = useLive(
    proofLane,
    "candidates",
    useMemo(() => (tested === question ? { ...question, prove: true } : undefined), [tested, question]),
  );

  const [rescoring, setRescoring] = useState<Rescoring>();
  const advice = proof.value ?? quick.value;
  const proposed = ghost.value;
  // Proposed blocks may have cut the slot short.
  const shown = proposed && slotAt(slotsOf(proposed), cursor.value);
  const answer = shown ? answerOf(proposed, shown) : answerOf(now, slot);
  const isHeld = slot.cells.every((cell) => held.has(cell));
  const rescore = (): unknown =>
    panelLane
      .run("score", { word: answer, words: choice })
      .then((score) => setRescoring({ word: answer, score }), notifyFailure);
  return (
    <>
      <div class="row">
        <div class="spacer">
          <h2>
            {slotName(slot)} <span class="muted">{counted(slot.cells.length, "letter")}</span>
          </h2>
          <p class={classes({ pattern: true, proposed: answer !== answerOf(now, slot) })} dir="auto">
            {answer.replaceAll(".", "·")}
          </p>
        </div>
        {isFinished({ answer }) && <Button onClick={rescore}>Rescore or ban</Button>}
      </div>
      <Remarks tone="error" lines={[quick.error, proof.error]} />
      {!advice && quick.pending && <Working label="Loading the words" />}
      {advice?.suggestions.length === 0 && !quick.pending && <p class="muted">{whyNone(advice, isHeld)}</p>}
      {advice && advice.suggestions.length > 0 && (
        <>
          <div class="candidates-box">
            <div class="candidates-head hint">
              <span>{`${counted(advice.total, "word")}${advice.obstacle ? " for these crossings" : ""}`}</span>
              <span>Score</span>
              <span title="How many words it leaves for a typical crossing">Room</span>
            </div>
            <CandidateList
              slot={slot}
              suggestions={advice.suggestions}
              stale={quick.pending}
              onRescore={setRescoring}
            />
          </div>
          <div class="row">
            {proof.pending && <Working label="Testing" />}
            <Button
              disabled={advice.obstacle !== undefined}
              onClick={() => setTested(proof.pending ? undefined : question)}
            >
              {proof.pending ? "Cancel" : "Tick those that complete"}
            </Button>
            <span class="spacer" />
            {advice.total > limit && advice.suggestions.length === limit && (
              <Button look="quiet" onClick={() => setMore({ slot, limit: limit * 3 })}>
                Show more
              </Button>
            )}
          </div>
        </>
      )}
      {rescoring && <RescoreDialog {...rescoring} onClose={() => setRescoring(undefined)} />}
    </>
  );
}

/** The words for the slot at the cursor, best first. */
export function Candidates(): VNode {
  const slot = currentSlot.value;
  return slot ? (
    <SlotCandidates slot={slot} />
  ) : (
    <p class="muted">Move to a white cell to see the words that fit there.</p>
  );
}
