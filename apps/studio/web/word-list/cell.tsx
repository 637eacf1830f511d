import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The ways of leaving a cell that do not take the focus from it. */
const LEAVING = ["beforeunload", "popstate", "visibilitychange"];

interface CellProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string | undefined;
  readonly onChange: (value: string) => void;
  /** Returns whether it took the text. */
  readonly onPaste: (text: string) => boolean;
}

/** It reports when the user moves on, since reading the list again would trim or drop a half-typed cell. */
export function Cell({ label, value, placeholder, onChange, onPaste }: CellProps): VNode {
  const [typed, setTyped] = useState<string>();
  useLayoutEffect(() => setTyped(undefined), [value]);
  const finish = (): void => {
    if (typed !== undefined && typed !== value) onChange(typed);
    setTyped(undefined);
  };
  useLayoutEffect(() => {
    if (typed === undefined) return;
    const listening = new AbortController();
    for (const event of LEAVING) addEventListener(event, finish, { signal: listening.signal });
    return () => listening.abort();
  });
  return (
    <textarea
      rows={1}
      dir="auto"
      aria-label={label}
      placeholder={placeholder}
      value={typed ?? value}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onBlur={finish}
      onPaste={(event) => onPaste(event.clipboardData?.getData("text") ?? "") && event.preventDefault()}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        const cell = event.currentTarget.closest("td") as HTMLTableCellElement;
        finish();
        requestAnimationFrame(() =>
          cell.parentElement?.nextElementSibling?.children[cell.cellIndex].querySelector("textarea")?.focus(),
        );
      }}
    />
  );
}
