import {
  Circle,
  Download,
  Eraser,
  Keyboard,
  LockKeyhole,
  PaintBucket,
  PanelBottom,
  PanelRight,
  Plus,
  Square,
  SquareDashedMousePointer,
  TextCursorInput,
} from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { OpenButton } from "../library/open.js";
import { Button } from "../ui/button.js";
import { SelectField } from "../ui/fields.js";
import { KeysDialog } from "../ui/keys-dialog.js";
import { Tabs } from "../ui/tabs.js";
import { UndoButtons } from "../ui/undo-buttons.js";
import { useLive } from "../work/hooks.js";
import {
  clearLetters,
  focusGrid,
  isLocked,
  resumeTyping,
  toggleBars,
  toggleBlocks,
  toggleLock,
  toggleMark,
} from "./actions.js";
import { failure } from "./autofill.js";
import { Candidates } from "./candidates.js";
import { Clues } from "./clues.js";
import { DetailsDialog, RebusDialog } from "./dialogs.js";
import { CrosswordDownloads } from "./files.js";
import { FillBar } from "./fill-bar.js";
import { Grid } from "./grid.js";
import { KEYS } from "./keys.js";
import { surveyLane } from "./lanes.js";
import { Lists } from "./lists.js";
import { NewCrosswordDialog, symmetriesFor } from "./new-dialog.js";
import { ghost } from "./proposals.js";
import { crossword, currentSlot, draft, edits, grid, selection, source } from "./state.js";
import { Statistics } from "./statistics.js";

const PANELS = { Words: Candidates, Clues, Statistics, Lists };
type Tab = keyof typeof PANELS;

const DIALOGS = {
  new: NewCrosswordDialog,
  details: DetailsDialog,
  rebus: RebusDialog,
  download: CrosswordDownloads,
  keys: ({ onClose }: { readonly onClose: () => void }): VNode => <KeysDialog guide={KEYS} onClose={onClose} />,
};
type DialogName = keyof typeof DIALOGS;

interface ToolbarProps {
  readonly onOpen: (dialog: DialogName) => void;
  readonly selecting: boolean;
  readonly onSelecting: (selecting: boolean) => void;
}

function Toolbar({ onOpen, selecting, onSelecting }: ToolbarProps): VNode {
  const tool = { look: "quiet", keepsFocus: true } as const;
  return (
    <div class="toolbar">
      <Button icon={Plus} onClick={() => onOpen("new")}>
        New
      </Button>
      <OpenButton />
      <Button onClick={() => onOpen("details")}>Details</Button>
      <UndoButtons of={edits} />
      <div class="group cell-tools">
        <Button {...tool} icon={Square} label="Block" keys="." onClick={toggleBlocks} />
        <Button
          {...tool}
          icon={LockKeyhole}
          label="Lock the entry or selection"
          keys="!"
          pressed={isLocked()}
          onClick={toggleLock}
        />
        <Button {...tool} icon={Circle} label="Circle" keys="*" onClick={() => toggleMark("circled")} />
        <Button {...tool} icon={PaintBucket} label="Shade" onClick={() => toggleMark("shaded")} />
        <Button {...tool} icon={TextCursorInput} label="Rebus" keys="Insert" onClick={() => onOpen("rebus")} />
        <Button {...tool} icon={PanelRight} label="Bar after the cell" keys="|" onClick={() => toggleBars("across")} />
        <Button {...tool} icon={PanelBottom} label="Bar below the cell" keys="_" onClick={() => toggleBars("down")} />
        <Button
          {...tool}
          icon={Eraser}
          label="Clear the entry or selection"
          onClick={() => clearLetters(selection.value ?? currentSlot.value?.cells)}
        />
        <span class="touch-only">
          <Button
            {...tool}
            icon={SquareDashedMousePointer}
            label="Select by dragging"
            pressed={selecting}
            onClick={() => onSelecting(!selecting)}
          />
        </span>
      </div>
      <SelectField
        label="Symmetry"
        value={draft.value.symmetry}
        choices={symmetriesFor(crossword.value)}
        onChange={(symmetry) => edits.commit({ ...draft.value, symmetry })}
      />
      <span class="spacer" />
      <Button icon={Keyboard} label="Keys" look="quiet" onClick={() => onOpen("keys")} />
      <Button icon={Download} look="primary" onClick={() => onOpen("download")}>
        Download
      </Button>
    </div>
  );
}

export function CrosswordView(): VNode {
  const [tab, setTab] = useState<Tab>("Words");
  const [dialog, setDialog] = useState<DialogName>();
  const [selecting, setSelecting] = useState(false);
  const panel = useRef<HTMLElement>(null);
  const [now, choice] = [grid.value, source.value];
  const { value: survey } = useLive(
    surveyLane,
    "survey",
    useMemo(() => ({ grid: now, words: choice }), [now, choice]),
  );
  useEffect(() => {
    if (document.activeElement === document.body) resumeTyping();
  }, []);

  const proved = survey?.status === "impossible" ? { ...survey, reason: `No fill: ${survey.reason}` } : undefined;
  const troubles = ghost.value ? [] : [failure.value, proved].filter((each) => each !== undefined);
  const onLeave = (to: "tabs" | "content"): void => {
    const find = (selector: string): HTMLElement | null | undefined =>
      panel.current?.querySelector<HTMLElement>(selector);
    ((to === "content" && find(".candidates button, .clue-editor textarea")) || find("[aria-selected=true]"))?.focus();
  };
  const [Panel, OpenDialog] = [PANELS[tab], dialog && DIALOGS[dialog]];
  return (
    <>
      <Toolbar onOpen={setDialog} selecting={selecting} onSelecting={setSelecting} />
      <div class="workspace playing editor">
        <section class="stage" aria-label="Board">
          <Grid
            survey={survey}
            faults={troubles.find(({ slots }) => slots.length > 0)?.slots ?? []}
            selecting={selecting}
            onLeave={onLeave}
            onRebus={() => setDialog("rebus")}
          />
          <FillBar trouble={troubles[0]?.reason} />
        </section>
        <section
          ref={panel}
          class="panel"
          aria-label="Side panel"
          onKeyDown={({ key, target }) => key === "Escape" && !(target as Element).closest("dialog") && focusGrid()}
        >
          <Tabs label="Side panel" tabs={Object.keys(PANELS) as Tab[]} current={tab} onChange={setTab}>
            <Panel />
          </Tabs>
        </section>
      </div>
      {OpenDialog && <OpenDialog onClose={() => setDialog(undefined)} />}
    </>
  );
}
