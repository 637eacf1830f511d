import { answerOf, cellNumbers, letterOf, type Slot, slotName } from "@gridwright/crossword";
import type { Survey } from "@gridwright/crossword-fill";
import { graphemes } from "@gridwright/lexicon";
import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { Board, type CellView } from "../ui/board.js";
import { classes, counted } from "../ui/text.js";
import { backspace, gridInput, turn, type } from "./actions.js";
import { type KeyTargets, pressKey } from "./keys.js";
import { ghost } from "./proposals.js";
import { currentSlot, cursor, grid, locked, moveTo, preview, select, selection } from "./state.js";

/** A cell with no more letters left than each of these is shaded one step deeper. */
const PRESSURES = [8, 4, 1];

const numbers = computed(() => cellNumbers(grid.value));

interface GridProps extends KeyTargets {
  readonly survey: Survey | undefined;
  /** The slots that cannot be filled. */
  readonly faults: readonly Slot[];
  /** Whether a finger selects cells, or scrolls. */
  readonly selecting: boolean;
}

interface Highlights {
  readonly slot: ReadonlySet<number>;
  readonly selected: ReadonlySet<number>;
  readonly faults: ReadonlySet<number>;
  readonly letters: readonly (readonly string[] | null)[];
}

function viewOf(index: number, { slot, selected, faults, letters }: Highlights): CellView {
  const cell = grid.value.cells[index];
  const isLocked = locked.value.has(index);
  const lock = isLocked && <span class="lock" />;
  if (cell.kind !== "letter") {
    return {
      class: classes({ [cell.kind]: true, selected: selected.has(index) }),
      label: `${cell.kind === "block" ? "block" : "outside"}${isLocked ? ", locked" : ""}`,
      content: lock,
    };
  }
  const proposed = ghost.value?.cells[index];
  if (proposed?.kind === "block") return { class: "proposed-block", label: "proposed block" };
  const previewed = preview.value?.get(index);
  const shown = previewed ?? (proposed && letterOf(proposed)) ?? cell.value;
  const isGhost = shown !== cell.value;
  const left = cell.value || ghost.value ? undefined : letters[index]?.length;
  const pressure = PRESSURES.filter((most) => left !== undefined && left <= most).length;
  const number = numbers.value[index];
  const size = shown && shown.length > 1 ? graphemes(shown).length : 1;
  return {
    class: classes({
      "in-slot": slot.has(index),
      selected: selected.has(index),
      fault: faults.has(index),
      [`pressure-${pressure}`]: pressure,
      circled: cell.circled,
      shaded: cell.shaded || cell.unfilled,
      "bar-after": cell.barAfter,
      "bar-below": cell.barBelow,
    }),
    label: [
      shown ? `${isGhost ? "proposed " : ""}${shown}` : "empty",
      isLocked && "locked",
      cell.barAfter && "bar after",
      cell.barBelow && "bar below",
      cell.circled && "circled",
      cell.shaded && "shaded",
      faults.has(index) && "cannot be filled",
      pressure > 0 && `${counted(left ?? 0, "letter")} left`,
    ]
      .filter(Boolean)
      .join(", "),
    content: (
      <>
        {lock}
        {number > 0 && <span class="number">{number}</span>}
        {shown && (
          <span
            class={classes({ value: true, ghost: isGhost, rebus: size > 1 })}
            style={size > 1 ? { "--size": size } : undefined}
          >
            {shown}
          </span>
        )}
      </>
    ),
  };
}

export function Grid({ survey, faults, selecting, ...targets }: GridProps): VNode {
  const { width, height, rightToLeft, cells } = grid.value;
  const [{ cell }, slot] = [cursor.value, currentSlot.value];
  const highlights = {
    slot: new Set(selection.value ? [] : slot?.cells),
    selected: new Set(selection.value),
    faults: new Set(faults.flatMap((fault) => fault.cells)),
    letters: survey?.status === "open" && survey.letters.length === cells.length ? survey.letters : [],
  };
  const spelled =
    slot && [...answerOf(grid.value, slot)].map((letter) => (letter === "." ? "blank" : letter)).join(" ");
  const status = [
    viewOf(cell, highlights).label,
    selection.value ? `${counted(selection.value.length, "cell")} selected` : slot && `${slotName(slot)}, ${spelled}`,
    `Row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`,
  ];
  return (
    <Board
      kind="crossword"
      label="Crossword grid"
      help="Type letters, or a full stop for a block. Space turns, Tab goes to the next entry and Escape leaves the grid."
      status={status.filter(Boolean).join(". ")}
      {...{ width, height, rightToLeft }}
      cursor={cell}
      inputRef={gridInput}
      inputMode={selecting ? "none" : "text"}
      touchDrags={selecting}
      viewOf={(index) => viewOf(index, highlights)}
      onKey={(event) => pressKey(event, targets)}
      onText={type}
      onErase={backspace}
      onDrag={(from, to) => select(to, from)}
      onPoint={(to, shift) => {
        if (shift) select(to);
        else if (to === cell && !selection.value && document.activeElement === gridInput.current) turn();
        else moveTo(to);
      }}
    />
  );
}
