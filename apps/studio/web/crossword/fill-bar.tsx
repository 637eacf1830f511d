import { Check, ChevronLeft, ChevronRight, Dices, WandSparkles, X } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../ui/button.js";
import { Remarks } from "../ui/message.js";
import { counted } from "../ui/text.js";
import { Working } from "../ui/working.js";
import { resumeTyping } from "./actions.js";
import { autofill, cancelFill, filling, fillWithBlocks } from "./autofill.js";
import { acceptGhost, dropGhost, ghost, proposals, shownAt, stepGhost } from "./proposals.js";
import { grid, selection, slots } from "./state.js";

/** These buttons replace one another, so the focus goes back to the grid. */
const thenGrid = (action: () => void) => (): void => {
  action();
  resumeTyping();
};

function Legend(): VNode {
  const blocks = grid.value.cells.filter(({ kind }) => kind === "block").length;
  return (
    <p class="legend hint">
      <b>{`${counted(slots.value.length, "entry", "entries")}, ${counted(blocks, "block")}`}</b>
      <span class="key">
        Letters left:
        <span class="pressure-1">5–8</span>
        <span class="pressure-2">2–4</span>
        <span class="pressure-3">1</span>
      </span>
    </p>
  );
}

/** Goes back and forth among the proposals for this grid. */
function Steps(): VNode | null {
  const [at = 0, count] = [shownAt.value, proposals.value.length];
  if (count < 2) return null;
  const step = { look: "quiet", keepsFocus: true } as const;
  return (
    <div class="group proposals">
      <Button
        {...step}
        icon={ChevronLeft}
        label="Earlier proposal"
        keys="Page Up"
        disabled={at === 0}
        onClick={() => stepGhost(-1)}
      />
      <span class="hint">{`${at + 1} of ${count}`}</span>
      <Button
        {...step}
        icon={ChevronRight}
        label="Later proposal"
        keys="Page Down"
        disabled={at === count - 1}
        onClick={() => stepGhost(1)}
      />
    </div>
  );
}

function Controls({ trouble }: { readonly trouble: string | undefined }): VNode {
  if (filling.value) {
    return (
      <>
        <span class="spacer">
          <Working label="Filling" progress={filling.value} />
        </span>
        <Button keys="Escape" keepsFocus onClick={thenGrid(cancelFill)}>
          Cancel
        </Button>
      </>
    );
  }
  if (ghost.value) {
    return (
      <>
        <p class="spacer proposal-note">The blue letters are a proposal.</p>
        <Steps />
        <Button icon={X} label="Discard" look="quiet" keys="Escape" keepsFocus onClick={thenGrid(dropGhost)}>
          Discard
        </Button>
        <Button icon={Dices} keys="Ctrl+Enter" keepsFocus onClick={thenGrid(autofill)}>
          {selection.value ? "Re-roll selection" : "Re-roll"}
        </Button>
        <Button icon={Check} look="primary" keys="Enter" keepsFocus onClick={thenGrid(acceptGhost)}>
          Accept
        </Button>
      </>
    );
  }
  return (
    <>
      <div class="spacer">{trouble ? <Remarks tone="warning" lines={[trouble]} /> : <Legend />}</div>
      {trouble && (
        <Button keepsFocus onClick={thenGrid(fillWithBlocks)}>
          Try adding blocks
        </Button>
      )}
      <Button icon={WandSparkles} look="primary" keys="Ctrl+Enter" keepsFocus onClick={thenGrid(autofill)}>
        {selection.value ? "Autofill selection" : "Autofill"}
      </Button>
    </>
  );
}

/** Under the grid: autofill, and why the grid cannot be filled when that is so. */
export function FillBar({ trouble }: { readonly trouble: string | undefined }): VNode {
  return (
    <div class="row fill-bar">
      <Controls trouble={trouble} />
      <p class="spoken" role="status">
        {ghost.value &&
          !filling.value &&
          "A fill is proposed. Enter accepts it, Control Enter re-rolls and Escape discards it."}
      </p>
    </div>
  );
}
