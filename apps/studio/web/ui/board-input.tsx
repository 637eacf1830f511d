import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keysBetween } from "./typing.js";

/** Gives a touch keyboard's Backspace something to delete. */
const PADDING = "\u200b";

export interface BoardKeys {
  readonly inputRef: RefObject<HTMLInputElement | null>;
  readonly label: string;
  /** "none" keeps a tablet's keyboard away. */
  readonly inputMode: "text" | "none";
  /** Returns whether it used the key. */
  readonly onKey: (event: KeyboardEvent) => boolean;
  readonly onText: (text: string) => void;
  readonly onErase: () => void;
}

/** The unseen text box that takes a board's typing, from any kind of keyboard. */
export function BoardInput(props: BoardKeys & { readonly describedBy: string }): VNode {
  const { inputRef, label, inputMode, onKey, onText, onErase, describedBy } = props;
  const last = useRef(PADDING);
  const reset = (): void => {
    last.current = PADDING;
    if (inputRef.current) inputRef.current.value = PADDING;
  };
  const read = (value: string): void => {
    const { erased, text } = keysBetween(last.current, value);
    last.current = value;
    for (let count = 0; count < erased; count++) onErase();
    if (text !== "") onText(text);
  };
  useLayoutEffect(reset, []);
  return (
    <input
      ref={inputRef}
      class="board-input"
      type="text"
      aria-label={label}
      aria-describedby={describedBy}
      inputMode={inputMode}
      autocomplete="off"
      autocapitalize="characters"
      autocorrect="off"
      spellcheck={false}
      onKeyDown={(event) => !event.isComposing && onKey(event) && event.preventDefault()}
      onBeforeInput={({ currentTarget, isComposing }) => {
        // Tabbing in selects the padding, and typing over that would read as a Backspace.
        if (!isComposing) currentTarget.setSelectionRange(PADDING.length, PADDING.length);
      }}
      onFocus={({ currentTarget }) => currentTarget.setSelectionRange(PADDING.length, PADDING.length)}
      onInput={({ currentTarget, isComposing }) => {
        read(currentTarget.value);
        if (!isComposing) reset();
      }}
      onCompositionEnd={({ currentTarget }) => {
        read(currentTarget.value);
        reset();
      }}
    />
  );
}
