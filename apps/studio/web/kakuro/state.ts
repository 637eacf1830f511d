import type { Lights, PuzzleElement } from "@gridwright/play";
import { signal } from "@preact/signals";
import { createRef } from "preact";
import { create } from "../route.js";
import { desks } from "../store/desks.js";
import { notify } from "../ui/notices.js";
import type { Started } from "./worker.js";

export const createWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const moves = desks.kakuro;
export const game = moves.state;

/** The cells that the hint on show speaks of. */
export const spotlight = signal<Lights>({});

/** What the Paste dialog holds, which outlasts the dialog until it has been played. */
export const pasted = signal("");

export const player = createRef<PuzzleElement>();

export async function start({ game, warning }: Started): Promise<void> {
  await create("kakuro", game);
  // By then the dialog has closed.
  requestAnimationFrame(() => player.current?.focus());
  if (warning) notify("warning", warning);
}
