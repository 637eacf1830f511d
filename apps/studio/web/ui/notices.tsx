import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { Stopped } from "../work/lane.js";
import { Button } from "./button.js";
import { Remarks, type Tone } from "./message.js";
import { messageOf } from "./text.js";

const SHOWN_FOR_MS = 6000;
const MOST_SHOWN = 3;

interface Notice {
  readonly tone: Tone;
  readonly lines: readonly string[];
  readonly undo?: () => void;
}

const notices = signal<readonly Notice[]>([]);

function show(notice: Notice): void {
  const others = notices.peek().filter(({ lines, undo }) => undo || lines.join() !== notice.lines.join());
  notices.value = [...others, notice].slice(-MOST_SHOWN);
  if (notice.tone === "success") setTimeout(() => dismiss(notice), SHOWN_FOR_MS);
}

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** Shows a message over the page. All but a success stay until they are dismissed, or the screen changes. */
export function notify(tone: Tone, ...lines: readonly string[]): void {
  show({ tone, lines });
}

/** For a change that takes work away where there is no Undo button. */
export function offerUndo(line: string, undo: () => void): void {
  show({ tone: "note", lines: [line], undo });
}

export function notifyFailure(error: unknown): void {
  if (!(error instanceof Stopped)) notify("error", messageOf(error));
}

export function dismissAll(): void {
  notices.value = [];
}

export function Notices(): VNode {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice, at) => (
        <div key={at} class="notice">
          <Remarks tone={notice.tone} lines={notice.lines} />
          <div class="group">
            {notice.undo && (
              <Button
                onClick={() => {
                  dismiss(notice);
                  notice.undo?.();
                }}
              >
                Undo
              </Button>
            )}
            <Button icon={X} label="Dismiss" look="quiet" keepsFocus onClick={() => dismiss(notice)} />
          </div>
        </div>
      ))}
    </div>
  );
}
