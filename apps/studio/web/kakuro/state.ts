import { runsOf } from "@gridwright/kakuro";
import { computed, signal } from "@preact/signals";
import { createRef } from "preact";
import { create } from "../route.js";
import { desks } from "../store/desks.js";
import { notify } from "../ui/notices.js";
import { digitAt, setsLeft } from "./game.js";
import type { Started } from "./worker.js";

export const createWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const moves = desks.kakuro;
export const game = moves.state;

const puzzle = computed(() => game.value?.puzzle);
const runs = computed(() => (puzzle.value ? runsOf(puzzle.value) : []));

/** The cell last pointed at. It may belong to an earlier puzzle. */
export const pointed = signal(0);

/** Always a white cell. */
export const cursor = computed(() =>
  puzzle.value?.cells[pointed.value]?.kind === "white" ? pointed.value : (runs.value[0]?.cells[0] ?? 0),
);

export const cursorRuns = computed(() =>
  runs.value
    .filter(({ cells }) => cells.includes(cursor.value))
    .sort((a, b) => Number(a.direction === "down") - Number(b.direction === "down")),
);

/** The digits of runs that repeat one, or can no longer reach their sums. */
export const clashes = computed((): ReadonlySet<number> => {
  const played = game.value;
  if (!played) return new Set();
  return new Set(
    runs.value.flatMap((run) => {
      const written = run.cells.filter((cell) => digitAt(played, cell));
      return written.length > 0 && setsLeft(played, run).sets.length === 0 ? written : [];
    }),
  );
});

export const solved = computed(() => {
  const played = game.value;
  return (
    played && clashes.value.size === 0 && runs.value.every(({ cells }) => cells.every((cell) => digitAt(played, cell)))
  );
});

/** The cells that the hint on show speaks of. */
export interface Spotlight {
  readonly reason?: readonly number[];
  readonly target?: readonly number[];
  readonly wrong?: readonly number[];
}

export const spotlight = signal<Spotlight>({});

export const gridInput = createRef<HTMLInputElement>();

export const focusGrid = (): void => gridInput.current?.focus({ preventScroll: true });

export async function start({ game, warning }: Started): Promise<void> {
  await create("kakuro", game);
  pointed.value = 0;
  // By then the dialog has closed.
  requestAnimationFrame(focusGrid);
  if (warning) notify("warning", warning);
}
