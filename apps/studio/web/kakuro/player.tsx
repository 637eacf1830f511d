import "@gridwright/play";
import type { Action, Lights, Progress, PuzzleElement } from "@gridwright/play";
import type { Puzzle } from "@gridwright/puzzle";
import { type ComponentChildren, h, type Ref, type VNode } from "preact";

interface PlayerProps {
  /** Another object starts another game. */
  readonly puzzle: Puzzle;
  /** Parts of the player to turn off, with spaces between. */
  readonly without?: string;
  readonly progress?: Progress;
  readonly onProgress?: (progress: Progress) => void;
  readonly lights?: Lights;
  readonly actions?: readonly Action[];
  readonly rulers?: boolean;
  readonly elementRef?: Ref<PuzzleElement>;
  readonly children?: ComponentChildren;
}

/** The element of `@gridwright/play`, in the studio's colours. */
export function Player({ puzzle, without = "", rulers, onProgress, elementRef, ...rest }: PlayerProps): VNode {
  // Properties are set in this order, and the puzzle must come before its progress.
  const props: Record<string, unknown> = {
    ...{ theme: "light", without: `theme ${without}`, rulers: rulers ? "" : undefined, puzzle, ...rest },
    ref: elementRef,
    onprogress: ({ detail }: CustomEvent<Progress>) => onProgress?.(detail),
  };
  return h("gridwright-puzzle", props);
}
