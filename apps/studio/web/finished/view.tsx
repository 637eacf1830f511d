import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PlayView } from "../play/view.js";
import { DownloadButton } from "../print/download-dialog.js";
import { desks } from "../store/desks.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { TextField } from "../ui/fields.js";
import { capitalised } from "../ui/text.js";

const { state, commit } = desks.finished;

/** The player has a toolbar of its own, so these stand in the header. */
export function FinishedTools(): VNode {
  const puzzle = state.value ?? undefined;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button icon={Pencil} onClick={() => setOpen(true)}>
        Details
      </Button>
      <DownloadButton puzzle={puzzle} />
      {isOpen && puzzle && (
        <Dialog title="Details" onClose={close} onSubmit={close}>
          {(["title", "author"] as const).map((field) => (
            <TextField
              key={field}
              label={capitalised(field)}
              value={puzzle[field] ?? ""}
              onChange={(text) => commit({ ...puzzle, [field]: text || undefined }, field)}
            />
          ))}
          <div class="row">
            <span class="spacer" />
            <Button look="primary">Done</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export const FinishedView = (): VNode => <PlayView kind="finished" />;
