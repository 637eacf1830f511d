import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Stopped } from "../work/lane.js";
import { Button } from "./button.js";
import { Remarks, type Tone } from "./message.js";
import { messageOf } from "./text.js";

const SHOWN_FOR_MS = 6000;

interface Notice {
  readonly tone: Tone;
  readonly lines: readonly string[];
  readonly undo?: () => void;
}

const notice = signal<Notice | undefined>();

/** Shows a message over the page. Errors and warnings stay until they are dismissed or replaced. */
export function notify(tone: Tone, ...lines: readonly string[]): void {
  notice.value = { tone, lines };
}

/** For a change that replaces work where there is no Undo button. */
export function offerUndo(line: string, undo: () => void): void {
  notice.value = { tone: "note", lines: [line], undo };
}

export function notifyFailure(error: unknown): void {
  if (!(error instanceof Stopped)) notify("error", messageOf(error));
}

export function dismiss(): void {
  notice.value = undefined;
}

export function Notices(): VNode {
  const shown = notice.value;
  useEffect(() => {
    const timer = shown?.tone === "success" ? setTimeout(dismiss, SHOWN_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notices" aria-live="polite">
      {shown && (
        <Remarks tone={shown.tone} lines={shown.lines}>
          {shown.undo && (
            <div class="row">
              <Button
                onClick={() => {
                  shown.undo?.();
                  dismiss();
                }}
              >
                Undo
              </Button>
            </div>
          )}
        </Remarks>
      )}
      {shown && <Button icon={X} label="Dismiss" look="quiet" keepsFocus onClick={dismiss} />}
    </div>
  );
}
