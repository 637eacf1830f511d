import { letterOf } from "@gridwright/crossword";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { type Closable, Dialog } from "../ui/dialog.js";
import { TextField } from "../ui/fields.js";
import { capitalised } from "../ui/text.js";
import { spelled, writeCell } from "./actions.js";
import { LanguageFields } from "./language-fields.js";
import { crossword, cursor, draft, edits } from "./state.js";

export function DetailsDialog({ onClose }: Closable): VNode {
  return (
    <Dialog title="Details" onClose={onClose} onSubmit={onClose}>
      {(["title", "author", "copyright", "notes"] as const).map((field) => (
        <TextField
          key={field}
          label={capitalised(field)}
          rows={field === "notes" ? 3 : undefined}
          value={crossword.value[field] ?? ""}
          onChange={(text) =>
            edits.commit({ ...draft.value, crossword: { ...crossword.value, [field]: text || undefined } }, field)
          }
        />
      ))}
      <LanguageFields value={draft.value} onChange={(change) => edits.commit({ ...draft.value, ...change })} />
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
    writeCell(spelled(text).join(""));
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
