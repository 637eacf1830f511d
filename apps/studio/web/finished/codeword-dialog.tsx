import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { createWorker } from "../book/state.js";
import type { BookJobs } from "../book/worker.js";
import { create } from "../route.js";
import { newSeed } from "../seed.js";
import { type Closable, Dialog, SubmitRow } from "../ui/dialog.js";
import { TextField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { type Size, SizeFields } from "../ui/size-fields.js";
import { useAttempt, useLane } from "../work/hooks.js";

export function NewCodewordDialog({ onClose }: Closable): VNode {
  const lane = useLane<BookJobs>(createWorker);
  const [error, attempt] = useAttempt();
  const [title, setTitle] = useState("");
  const [size, setSize] = useState<Size>({ width: 13, height: 13 });
  const design = (): void =>
    attempt(async () => {
      const puzzle = await lane.run("codeword", { size, seed: newSeed() });
      await create("finished", { ...puzzle, title: title.trim() || undefined });
      onClose();
    });
  return (
    <Dialog title="New codeword" onClose={onClose} onSubmit={design}>
      <TextField label="Title" placeholder="Codeword" value={title} onChange={setTitle} />
      <SizeFields size={size} min={9} onChange={setSize} />
      <p class="hint">
        Every letter from A to Z is used, and is shown as a number. Three are given, and there is one solution.
      </p>
      <Remarks tone="error" lines={[error]} />
      <SubmitRow action="Create" doing="Designing" lane={lane} />
    </Dialog>
  );
}
