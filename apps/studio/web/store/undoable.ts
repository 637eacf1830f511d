import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type History, historyOf, record, redo, undo } from "../history.js";

export interface Undoable<T> {
  readonly history: ReadonlySignal<History<T>>;
  readonly commit: (value: T, tag?: string) => void;
  /** Changes the value within its step, as when work that the step started has ended. */
  readonly amend: (value: T) => void;
  /** Sets a value that has no steps before it. */
  readonly reset: (value: T) => void;
  readonly undo: () => void;
  readonly redo: () => void;
}

/** Gives a signal undo and redo. A change from elsewhere, such as another tab, is a step like any other. */
export function undoable<T>(state: Signal<T>): Undoable<T> {
  const history = signal(historyOf(state.peek()));
  const move = (next: History<T>): void =>
    batch(() => {
      history.value = next;
      state.value = next.present;
    });
  state.subscribe((value) => {
    history.value = record(history.peek(), value);
  });
  return {
    history,
    commit: (value, tag) => move(record(history.peek(), value, tag)),
    amend: (present) => move({ ...history.peek(), present }),
    reset: (value) => move(historyOf(value)),
    undo: () => move(undo(history.peek())),
    redo: () => move(redo(history.peek())),
  };
}
