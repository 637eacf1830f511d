import { type Crossword, createCrossword, SYMMETRIES, type Symmetry } from "@gridwright/crossword";
import type { GridStyle } from "@gridwright/crossword-fill";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { create } from "../route.js";
import { newSeed } from "../seed.js";
import { type Closable, Dialog, SubmitRow } from "../ui/dialog.js";
import { Segments, SelectField, TextField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { notify } from "../ui/notices.js";
import { type Size, SizeFields } from "../ui/size-fields.js";
import { named } from "../ui/text.js";
import { useAttempt, useLane } from "../work/hooks.js";
import { resumeTyping } from "./actions.js";
import type { Asked } from "./design.js";
import { type Idiom, isEnglish } from "./draft.js";
import type { FillJobs } from "./fill-worker.js";
import { newDraft } from "./kind.js";
import { createFillWorker } from "./lanes.js";
import { LanguageFields } from "./language-fields.js";
import { propose } from "./proposals.js";
import { words } from "./state.js";

const STARTS = { theme: "From theme answers", empty: "Empty grid" };
const STYLES = { american: "American", british: "British lattice" };

export function symmetriesFor({ width, height }: Size): Partial<Record<Symmetry, string>> {
  return named(SYMMETRIES.filter((symmetry) => symmetry !== "diagonal" || width === height));
}

function AskedFields({ asked, onChange }: { readonly asked: Asked; readonly onChange: (asked: Asked) => void }): VNode {
  const bound = (name: keyof Asked) => ({
    value: asked[name],
    onChange: (text: string) => onChange({ ...asked, [name]: text }),
  });
  return (
    <>
      <TextField
        label="Theme answers"
        hint="One on each line, from top to bottom, in pairs of equal length. Write (heart) for a rebus and {red} for circles. Leave it empty for a themeless grid."
        placeholder={"blueprints\nyellow submarine\ngreen thumb, Gardener's gift"}
        rows={3}
        {...bound("theme")}
      />
      <div class="columns">
        <TextField label="Revealer" hint="Goes last, or in the centre." rows={2} {...bound("revealer")} />
        <TextField label="Seed answers" hint="Any length, one a line." rows={2} {...bound("include")} />
      </div>
    </>
  );
}

export function NewCrosswordDialog({ onClose }: Closable): VNode {
  const lane = useLane<FillJobs>(createFillWorker);
  const [error, attempt] = useAttempt();
  const [start, setStart] = useState<keyof typeof STARTS>("theme");
  const [size, setSize] = useState<Size>({ width: 15, height: 15 });
  const [asked, setAsked] = useState<Asked>({ theme: "", revealer: "", include: "" });
  const [style, setStyle] = useState<GridStyle>("american");
  const [idiom, setIdiom] = useState<Idiom>({});
  const [wanted, setSymmetry] = useState<Symmetry>("rotational");
  const symmetries = symmetriesFor(size);
  const symmetry = wanted in symmetries ? wanted : "rotational";
  const changeStyle = (style: GridStyle): void => {
    const british = style === "british";
    setStyle(style);
    if (isEnglish(idiom)) setIdiom({ ...idiom, british, clueLevel: idiom.clueLevel ?? (british ? "easy" : undefined) });
  };
  const open = (crossword: Crossword): Promise<void> =>
    create("crossword", { ...newDraft(crossword, symmetry), ...idiom });
  const submit = (): void =>
    attempt(async () => {
      if (start === "empty") await open(createCrossword(size.width, size.height));
      else {
        const order = { size, asked, style, symmetry, words: { ...words.value, ...idiom }, seed: newSeed() };
        const { pattern, filled, skipped } = await lane.run("design", order);
        await open(pattern);
        propose(filled);
        if (skipped.length > 0) notify("warning", ...skipped);
      }
      onClose();
      resumeTyping();
    });
  return (
    <Dialog title="New crossword" onClose={onClose} onSubmit={submit}>
      <Segments label="Start" value={start} choices={STARTS} onChange={setStart} />
      {start === "theme" && <AskedFields asked={asked} onChange={setAsked} />}
      <SizeFields size={size} min={2} onChange={setSize} />
      <div class="columns">
        <SelectField label="Symmetry" value={symmetry} choices={symmetries} onChange={setSymmetry} />
        {start === "theme" && <SelectField label="Style" value={style} choices={STYLES} onChange={changeStyle} />}
      </div>
      <LanguageFields value={idiom} onChange={(change) => setIdiom({ ...idiom, ...change })} />
      <Remarks tone="error" lines={[error]} />
      <SubmitRow action="Create" doing="Designing" lane={lane} />
    </Dialog>
  );
}
