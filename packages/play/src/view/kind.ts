import type { ComponentChildren } from "preact";

/** The move that each key makes. Keys are named as in `KeyboardEvent.key`, after any "Shift+". */
export type Keys = Readonly<Record<string, () => void>>;

export interface CellView {
  readonly class: string;
  readonly content?: () => ComponentChildren;
  /** What a screen reader says of it. The content may change only when this or the class does. */
  readonly label: string;
}

/** What one kind of puzzle puts into the player, as the game now stands. */
export interface KindView {
  /** Classes for the whole player. */
  readonly class: string;
  readonly rightToLeft?: boolean | undefined;
  readonly cell: (index: number) => CellView;
  /** Drawn under the letters, in units of cells. */
  readonly underlay?: ComponentChildren;
  /** Stands above the grid. */
  readonly prompt?: ComponentChildren;
  /** Beside the grid, or below it. */
  readonly panel: ComponentChildren;
  /** The keys on the screen. */
  readonly pad?: ComponentChildren;
  /** Lines to add to the finish. */
  readonly ending?: readonly string[];
  /** What a screen reader says of where the cursor is. */
  readonly status: string;
  /** The names of the two lesser scopes of check and reveal. */
  readonly scopes: readonly [cell: string, word: string];
  /** The moves that keys make, besides the arrows and undo. */
  readonly keys: Keys;
  /** Those keys, and what they do. */
  readonly guide: readonly (readonly [keys: string, meaning: string])[];
  /** Takes typed text. A draft is an input method's unfinished text. */
  readonly type?: (text: string, isDraft: boolean) => void;
  /** Whether the device should show its own keyboard. */
  readonly wantsKeyboard?: boolean;
  /** Takes over the pointer. Without this, a tap moves the cursor. */
  readonly onPointerDown?: (event: PointerEvent, cell: number) => void;
}
