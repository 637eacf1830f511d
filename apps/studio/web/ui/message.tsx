import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { sentence } from "./text.js";

const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info, success: CircleCheck } as const;
export type Tone = keyof typeof ICONS;

export function Message({ tone, children }: { readonly tone: Tone; readonly children: ComponentChildren }): VNode {
  const Icon = ICONS[tone];
  return (
    <div class={`message ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon size={17} aria-hidden="true" />
      <div>{children}</div>
    </div>
  );
}

const MOST_LINES = 50;

interface RemarksProps {
  readonly tone: Tone;
  readonly lines: readonly (string | undefined)[];
  readonly children?: ComponentChildren;
}

/** The packages' remarks, a line each. Nothing is drawn when there are none. */
export function Remarks({ tone, lines, children }: RemarksProps): VNode | null {
  const given = [...new Set(lines)].filter((line) => line !== undefined);
  if (given.length === 0) return null;
  return (
    <Message tone={tone}>
      {given.slice(0, MOST_LINES).map((line) => (
        <p key={line}>{sentence(line)}</p>
      ))}
      {given.length > MOST_LINES && <p>And {given.length - MOST_LINES} more.</p>}
      {children}
    </Message>
  );
}
