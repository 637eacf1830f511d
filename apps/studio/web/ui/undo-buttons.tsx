import { Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Undoable } from "../store/undoable.js";
import { Button } from "./button.js";

/** Text boxes have their own undo, and dialogs hide what would change. */
const OWN_UNDO = "textarea, input[type=text]:not(.board-input), input[type=number], dialog";

/** The two buttons, and their keys for the whole page. */
export function UndoButtons<T>({ of }: { readonly of: Undoable<T> }): VNode {
  const { history, undo: onUndo, redo: onRedo } = of;
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      // On a keyboard of another script, the key's place stands in for its letter.
      const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "Z" && key !== "Y")) return;
      if ((event.target as Element).closest(OWN_UNDO)) return;
      event.preventDefault();
      (key === "Y" || event.shiftKey ? onRedo : onUndo)();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [onUndo, onRedo]);
  const { past, future } = history.value;
  return (
    <div class="group">
      <Button
        icon={Undo2}
        label="Undo"
        keys="Ctrl+Z"
        look="quiet"
        keepsFocus
        disabled={!past.length}
        onClick={onUndo}
      />
      <Button
        icon={Redo2}
        label="Redo"
        keys="Ctrl+Y"
        look="quiet"
        keepsFocus
        disabled={!future.length}
        onClick={onRedo}
      />
    </div>
  );
}
