import { Ban } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { type Closable, Dialog } from "../ui/dialog.js";
import { NumberField, TextField } from "../ui/fields.js";
import { spelled } from "./actions.js";
import { changeWords, words } from "./state.js";

export interface Rescoring {
  /** Without one, the dialog asks for it. */
  readonly word?: string;
  /** What the lists in use give it, if they have it. */
  readonly score?: number | undefined;
}

const USUAL_SCORE = 50;
const LONGEST_WORD = 100;

export function RescoreDialog({ word: given, score: listed, onClose }: Rescoring & Closable): VNode {
  const { rescored } = words.value;
  const [text, setText] = useState(given ?? "");
  const [score, setScore] = useState(Math.round(listed ?? USUAL_SCORE));
  const cells = spelled(text);
  const [word, usable] = [cells.join(""), cells.length > 1 && cells.length <= LONGEST_WORD];
  const save = (score: number): void => {
    changeWords({ rescored: [{ word, score }, ...rescored.filter((other) => other.word !== word)] });
    onClose();
  };
  return (
    <Dialog
      title={given ? `Rescore ${given}` : "Add or rescore a word"}
      onClose={onClose}
      onSubmit={() => usable && save(score)}
    >
      {!given && <TextField label="Word" value={text} onChange={setText} />}
      {given && listed === undefined && <p>Your lists do not have this word. Saving adds it.</p>}
      <NumberField
        label="Score"
        hint="In the built-in lists 50 is a good answer and 25 a poor one. Your score holds for every puzzle, until you remove it under Lists."
        min={0}
        max={Math.max(100, Math.ceil(listed ?? 0))}
        value={score}
        onChange={setScore}
      />
      <div class="row">
        <Button icon={Ban} disabled={!usable} onClick={() => save(0)}>
          Ban
        </Button>
        <span class="spacer" />
        <Button look="primary" disabled={!usable}>
          Save
        </Button>
      </div>
    </Dialog>
  );
}
