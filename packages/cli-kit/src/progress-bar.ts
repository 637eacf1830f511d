import type { Progress } from "@gridwright/csp-core";
import { printable } from "@gridwright/lexicon";
import { showOverlay } from "./streams.js";

const BAR_CELLS = 24;
const SHUTTLE_CELLS = 4;

/** A share as a percentage, rounded down. A small one keeps two digits, for searches that take months. */
export function percent(share: number): string {
  const hundredths = 100 * share;
  const decimals = hundredths >= 10 || hundredths < 1e-5 ? 0 : 1 - Math.floor(Math.log10(hundredths));
  return `${(Math.floor(hundredths * 10 ** decimals) / 10 ** decimals).toFixed(decimals)}%`;
}

/** A bar that fills, or, when the work cannot tell how far it has come, a shuttle that moves to and fro. */
function gauge(fraction: number | undefined, seconds: number): string {
  if (fraction !== undefined && Number.isFinite(fraction)) {
    const share = Math.min(1, Math.max(0, fraction));
    return `${"█".repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, "░")} ${percent(share)}`;
  }
  const travel = BAR_CELLS - SHUTTLE_CELLS;
  const offset = Math.abs(((Math.floor(seconds * 10) + travel) % (2 * travel)) - travel);
  return `${"░".repeat(offset)}${"█".repeat(SHUTTLE_CELLS)}`.padEnd(BAR_CELLS, "░");
}

/** Draws on standard error at once, without the event loop. The cursor is never hidden, so nothing needs restoring. */
export function drawProgress(label: string, { fraction, note }: Progress, seconds: number): void {
  const parts = [label, gauge(fraction, seconds), `${seconds.toFixed(1)} s`, note];
  showOverlay(printable(parts.filter(Boolean).join("  ")).slice(0, (process.stderr.columns || 80) - 1));
}
