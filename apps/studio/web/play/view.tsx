import type { PuzzleElement } from "@gridwright/play";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Player } from "../kakuro/player.js";
import { desks } from "../store/desks.js";
import { KINDS, type Kind } from "../store/kinds.js";

/** Plays the open puzzle of any kind. The player keeps the solver's progress, apart from the puzzle. */
export function PlayView<K extends Kind>({ kind }: { readonly kind: K }): VNode {
  const value = desks[kind].state.value;
  const puzzle = useMemo(() => KINDS[kind].puzzleOf(value), [value]);
  const player = useRef<PuzzleElement>(null);
  useEffect(() => {
    // On a touch screen that could raise a keyboard over the puzzle.
    if (matchMedia("(pointer: fine)").matches) player.current?.focus();
  }, []);
  if (!puzzle) return <p class="muted dead-end">There is no puzzle to play yet.</p>;
  return (
    <div class="play">
      <Player puzzle={puzzle} without="print title" elementRef={player} />
    </div>
  );
}
