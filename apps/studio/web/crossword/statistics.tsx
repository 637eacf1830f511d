import { slotName, withCells } from "@gridwright/crossword";
import type { CheckReport } from "@gridwright/crossword-fill";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Remarks } from "../ui/message.js";
import { capitalised, counted } from "../ui/text.js";
import { Working } from "../ui/working.js";
import { useLive } from "../work/hooks.js";
import { goToSlot } from "./actions.js";
import { keyOf } from "./draft.js";
import { panelLane } from "./lanes.js";
import { ghost } from "./proposals.js";
import { crossword, slots, source } from "./state.js";

const WEAKEST_SHOWN = 6;

function Figures({ statistics }: Pick<CheckReport, "statistics">): VNode {
  const { width, height, entries, blocks, meanLength, meanScore, lowestScore, uncheckedCells, symmetry, lengths } =
    statistics;
  const figures = {
    Size: `${width} × ${height}`,
    Entries: entries,
    Blocks: `${blocks} (${Math.round((100 * blocks) / (width * height))}%)`,
    "Mean length": meanLength.toFixed(2),
    "Mean score": meanScore?.toFixed(1) ?? "–",
    "Lowest score": lowestScore ?? "–",
    "Empty cells": statistics.openCells,
    Unchecked: uncheckedCells,
    Symmetry: capitalised(symmetry),
  };
  const most = Math.max(...lengths.map(({ count }) => count));
  return (
    <>
      <dl class="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt class="hint">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="stack close ruled">
        <h2>Entries by length</h2>
        <ul class="lengths">
          {lengths.map(({ length, count }) => (
            <li key={length}>
              <span class="muted">{counted(length, "letter")}</span>
              <span class="bar" style={{ "--share": count / most }} /> {count}
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

function Weakest({ entries }: Pick<CheckReport, "entries">): VNode | null {
  const scored = entries.filter(({ score }) => score !== null).sort((a, b) => Number(a.score) - Number(b.score));
  if (scored.length === 0) return null;
  return (
    <div class="stack close ruled">
      <h2>Lowest scores</h2>
      <ul class="weakest">
        {scored.slice(0, WEAKEST_SHOWN).map((entry) => {
          const slot = slots.value.find((other) => keyOf(other) === keyOf(entry));
          return (
            <li key={keyOf(entry)}>
              <button type="button" onClick={() => slot && goToSlot(slot)}>
                <span class="answer">{entry.answer}</span> <span class="muted spacer">{slotName(entry)}</span>{" "}
                {entry.score}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** Measures the grid, or the autofill that is proposed for it. */
export function Statistics(): VNode {
  const [now, proposed, choice] = [crossword.value, ghost.value, source.value];
  const { value: report, error } = useLive(
    panelLane,
    "check",
    useMemo(
      () => ({ grid: proposed ? withCells(now, proposed.cells.entries()) : now, words: choice }),
      [now, proposed, choice],
    ),
  );
  if (!report) return error ? <Remarks tone="error" lines={[error]} /> : <Working label="Counting" />;
  return (
    <>
      {ghost.value && <p class="muted">With the proposed letters:</p>}
      <Figures statistics={report.statistics} />
      <Weakest entries={report.entries} />
      <Remarks tone="warning" lines={report.findings.map(({ message }) => message)} />
      {report.findings.length === 0 && (
        <Remarks tone="success" lines={["The grid is full, and every answer is listed and used once"]} />
      )}
    </>
  );
}
