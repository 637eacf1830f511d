import type { Progress } from "@gridwright/csp-core";
import type { VNode } from "preact";

/** Says that work is going on. Only the label is spoken, as the note changes ten times a second. */
export function Working({
  label,
  progress,
}: {
  readonly label: string;
  readonly progress?: Progress | undefined;
}): VNode {
  return (
    <span class="working">
      <span class="spinner" />
      <span role="status">{label}…</span>
      <span class="muted" aria-hidden="true">
        {progress?.note}
      </span>
    </span>
  );
}
