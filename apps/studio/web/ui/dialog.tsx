import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Lane } from "../work/lane.js";
import type { Jobs } from "../work/protocol.js";
import { Button } from "./button.js";
import { notify } from "./notices.js";
import { Working } from "./working.js";

export interface Closable {
  readonly onClose: () => void;
}

interface DialogProps extends Closable {
  readonly title: string;
  readonly children: ComponentChildren;
  readonly onSubmit?: () => void;
  readonly wide?: boolean;
}

/** A modal form, open for as long as it is rendered. */
export function Dialog({ title, children, onClose, onSubmit, wide }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not only removing it, hands the focus back to where it came from.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={wide ? "wide" : undefined} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        {children}
      </form>
      <Button icon={X} label="Close" look="quiet" onClick={onClose} />
    </dialog>
  );
}

interface SubmitRowProps {
  readonly action: string;
  /** What is shown while the lane works. */
  readonly doing: string;
  readonly lane: Pick<Lane<Jobs>, "progress" | "stop">;
  readonly children?: ComponentChildren;
}

/** The foot of a dialog whose action takes a while. Closing the dialog cancels it too. */
export function SubmitRow({ action, doing, lane, children }: SubmitRowProps): VNode {
  const progress = lane.progress.value;
  useLayoutEffect(
    () => () => {
      if (!lane.progress.peek()) return;
      lane.stop();
      notify("note", `${doing} stopped when the dialog was closed`);
    },
    [lane],
  );
  return (
    <div class="row">
      {children}
      <span class="spacer">{progress && <Working label={doing} progress={progress} />}</span>
      {progress && <Button onClick={() => lane.stop()}>Cancel</Button>}
      <Button look="primary" disabled={progress !== undefined}>
        {action}
      </Button>
    </div>
  );
}
