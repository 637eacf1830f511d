import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Keys, KindView } from "./kind.js";
import type { Session } from "./session.js";

/** Stays in the box, because some phones report Backspace only when it has something to delete. */
const FILLER = " ";

/** "Ctrl+Z", "Shift+Tab", "Shift+3". Off a Latin keyboard, and for a shifted digit, the key's place names it. */
function nameOf({ key, code, shiftKey, ctrlKey, metaKey }: KeyboardEvent): string {
  const shift = shiftKey ? "Shift+" : "";
  if (ctrlKey || metaKey) return `Ctrl+${shift}${/^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "")}`;
  if (shiftKey && /^Digit/.test(code) && !/\d/.test(key)) return shift + code.slice(-1);
  return key.length > 1 ? shift + key : key;
}

function keysOf(session: Session, view: KindView): Keys {
  const { game, host } = session;
  const [undo, redo] = [() => game.undo(), () => game.redo()];
  return {
    ArrowLeft: () => game.move([0, -1]),
    ArrowRight: () => game.move([0, 1]),
    ArrowUp: () => game.move([-1, 0]),
    ArrowDown: () => game.move([1, 0]),
    ...(session.has("undo") && { "Ctrl+Z": undo, "Ctrl+Y": redo, "Ctrl+Shift+Z": redo }),
    ...view.keys,
    ...Object.fromEntries(
      host.actions.flatMap(({ key = "", run }) => [key, key.toUpperCase()].map((name) => [name, run])),
    ),
  };
}

interface GridInputProps {
  readonly session: Session;
  readonly view: KindView;
  readonly label: string;
}

/** An unseen text box that holds the grid's focus, so that every keyboard and input method works as it does elsewhere. */
export function GridInput({ session, view, label }: GridInputProps): VNode {
  const composing = useRef(false);
  useLayoutEffect(() => {
    const input = session.input.current as HTMLInputElement;
    input.value = FILLER;
    // A tap may move the cursor, so it first ends a composition, which takes losing the focus.
    const settle = (): void => {
      if (!composing.current) return;
      input.blur();
      session.focus();
    };
    input.closest(".frame")?.addEventListener("pointerdown", settle, true);
  }, []);

  const take = (input: HTMLInputElement): void => {
    const { value } = input;
    session.act(() => (value === "" ? view.keys.Backspace?.() : view.type?.(value.trim(), composing.current)));
    if (!composing.current) input.value = FILLER;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // Outside the shadow root this is not seen to be a text box, so a site's one-key shortcuts would fire.
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    if (event.isComposing || event.altKey) return;
    const keys = keysOf(session, view);
    const move = keys[nameOf(event)] ?? (event.ctrlKey || event.metaKey ? undefined : keys[event.key]);
    if (move === undefined) return;
    event.preventDefault();
    session.settings.keyed = true;
    session.act(move);
  };
  return (
    <input
      ref={session.input}
      class="grid-input"
      aria-label={label}
      aria-describedby="status guide"
      inputMode={view.wantsKeyboard ? "text" : "none"}
      autocomplete="off"
      autocorrect="off"
      autocapitalize="characters"
      spellcheck={false}
      onKeyDown={onKeyDown}
      onInput={(event) => take(event.currentTarget)}
      onCompositionStart={() => {
        composing.current = true;
      }}
      onCompositionEnd={(event) => {
        composing.current = false;
        take(event.currentTarget);
      }}
    />
  );
}
