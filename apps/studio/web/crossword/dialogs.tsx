import { createCrossword, letterOf, SYMMETRIES, type Symmetry } from "@gridwright/crossword";
import type { GridStyle } from "@gridwright/crossword-fill";
import { answerCells } from "@gridwright/lexicon";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { create } from "../route.js";
import { newSeed } from "../seed.js";
import { Button } from "../ui/button.js";
import { type Closable, Dialog, SubmitRow } from "../ui/dialog.js";
import { Segments, SelectField, TextField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { notify } from "../ui/notices.js";
import { type Size, SizeFields } from "../ui/size-fields.js";
import { capitalised, named } from "../ui/text.js";
import { useAttempt, useLane } from "../work/hooks.js";
import { resumeTyping, writeCell } from "./actions.js";
import { showGhost } from "./autofill.js";
import type { FillJobs } from "./fill-worker.js";
import { newDraft } from "./kind.js";
import { createFillWorker } from "./lanes.js";
import { crossword, cursor, edit, words } from "./state.js";

const STARTS = { theme: "From theme answers", empty: "Empty grid" };
const STYLES = { american: "American", british: "British lattice" };

export function symmetriesFor({ width, height }: Size): Partial<Record<Symmetry, string>> {
  return named(SYMMETRIES.filter((symmetry) => symmetry !== "diagonal" || width === height));
}

export function NewCrosswordDialog({ onClose }: Closable): VNode {
  const lane = useLane<FillJobs>(createFillWorker);
  const [error, attempt] = useAttempt();
  const [start, setStart] = useState<keyof typeof STARTS>("theme");
  const [size, setSize] = useState<Size>({ width: 15, height: 15 });
  const [theme, setTheme] = useState("");
  const [style, setStyle] = useState<GridStyle>("american");
  const [wanted, setSymmetry] = useState<Symmetry>("rotational");
  const symmetries = symmetriesFor(size);
  const symmetry = wanted in symmetries ? wanted : "rotational";
  const submit = (): void =>
    attempt(async () => {
      if (start === "empty") await create("crossword", newDraft(createCrossword(size.width, size.height), symmetry));
      else {
        const { pattern, filled, skipped } = await lane.run("design", {
          size,
          theme,
          style,
          symmetry,
          words: words.value,
          seed: newSeed(),
        });
        await create("crossword", newDraft(pattern, symmetry));
        showGhost(filled);
        if (skipped.length > 0) notify("warning", ...skipped);
      }
      onClose();
      resumeTyping();
    });
  return (
    <Dialog title="New crossword" onClose={onClose} onSubmit={submit}>
      <Segments label="Start" value={start} choices={STARTS} onChange={setStart} />
      {start === "theme" && (
        <TextField
          label="Theme answers"
          hint="One on each line, in pairs of equal length, with any odd one for the centre. Leave it empty for a themeless grid."
          placeholder={"blueprints\nyellow submarine\ngreen thumb"}
          rows={4}
          value={theme}
          onChange={setTheme}
        />
      )}
      <SizeFields size={size} min={2} onChange={setSize} />
      <div class="columns">
        <SelectField label="Symmetry" value={symmetry} choices={symmetries} onChange={setSymmetry} />
        {start === "theme" && <SelectField label="Style" value={style} choices={STYLES} onChange={setStyle} />}
      </div>
      <Remarks tone="error" lines={[error]} />
      <SubmitRow action="Create" doing="Designing" lane={lane} />
    </Dialog>
  );
}

export function DetailsDialog({ onClose }: Closable): VNode {
  return (
    <Dialog title="Details" onClose={onClose} onSubmit={onClose}>
      {(["title", "author", "copyright", "notes"] as const).map((field) => (
        <TextField
          key={field}
          label={capitalised(field)}
          rows={field === "notes" ? 3 : undefined}
          value={crossword.value[field] ?? ""}
          onChange={(text) => edit({ ...crossword.value, [field]: text || undefined }, field)}
        />
      ))}
      <div class="row">
        <span class="spacer" />
        <Button look="primary">Done</Button>
      </div>
    </Dialog>
  );
}

export function RebusDialog({ onClose }: Closable): VNode {
  const [text, setText] = useState(letterOf(crossword.value.cells[cursor.value.cell]) ?? "");
  const write = (): void => {
    writeCell(answerCells(text).join(""));
    onClose();
  };
  return (
    <Dialog title="Rebus" onClose={onClose} onSubmit={write}>
      <TextField label="Letters in this cell" value={text} onChange={setText} />
      <div class="row">
        <span class="spacer" />
        <Button look="primary">Write</Button>
      </div>
    </Dialog>
  );
}
