import type { Progress } from "@gridwright/csp-core";
import { printable } from "@gridwright/lexicon";
import type { SingleBar } from "cli-progress";
import { load } from "./lazy.js";
import { setOverlay } from "./streams.js";

const BAR_CELLS = 24;
const SHUTTLE_CELLS = 4;

/** A bar that fills, or, when the work cannot tell how far it has come, a shuttle that moves to and fro. */
function gauge(fraction: number | undefined, seconds: number): string {
  if (fraction !== undefined && Number.isFinite(fraction)) {
    const share = Math.min(1, Math.max(0, fraction));
    return `${"█".repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, "░")} ${Math.floor(share * 100)}%`;
  }
  const travel = BAR_CELLS - SHUTTLE_CELLS;
  const offset = Math.abs(((Math.floor(seconds * 10) + travel) % (2 * travel)) - travel);
  return `${"░".repeat(offset)}${"█".repeat(SHUTTLE_CELLS)}`.padEnd(BAR_CELLS, "░");
}

let bar: SingleBar | undefined;

/** Draws on standard error at once, without the event loop. The cursor is never hidden, so nothing needs restoring. */
export function drawProgress(label: string, { fraction, note }: Progress, seconds: number): void {
  const parts = [label, gauge(fraction, seconds), `${seconds.toFixed(1)} s`, note];
  const line = printable(parts.filter(Boolean).join("  ")).slice(0, (process.stderr.columns || 80) - 1);
  if (bar !== undefined) {
    bar.update({ line });
    bar.render();
    return;
  }
  bar = new (load<typeof import("cli-progress")>("cli-progress").SingleBar)({
    format: (_options, _params, payload) => payload.line,
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(1, 0, { line });
  setOverlay(() => {
    bar?.stop();
    bar = undefined;
  });
}
