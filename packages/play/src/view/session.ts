import type { AnyGame } from "../game/open.js";
import type { Progress } from "../game/progress.js";

/** Cells for a site to light up, as for a hint: those that give the reason, those that it settles, and mistakes. */
export interface Lights {
  readonly reason?: readonly number[] | undefined;
  readonly target?: readonly number[] | undefined;
  readonly wrong?: readonly number[] | undefined;
}

/** A button that a site adds to the toolbar. */
export interface Action {
  readonly label: string;
  /** A key that also runs it while the grid has the focus, such as "h". */
  readonly key?: string | undefined;
  readonly run: () => void;
}

/** A part that the `without` attribute can turn off. */
export type Part = "check" | "reveal" | "undo" | "timer" | "print" | "restart" | "title" | "theme" | "saving";

/** What a session needs of the element that shows it. */
export interface Host extends EventTarget {
  readonly actions: readonly Action[];
  readonly lights: Lights;
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
}

/** How the player is set, apart from the game. */
export interface Settings {
  paused: boolean;
  /** The list stands in place of the grid, on a screen with no room for both. */
  listing: boolean;
  zoomed: boolean;
  /** Letters come from the device's keyboard and not from the player's keys. */
  deviceKeyboard: boolean;
  /** The last move came from the keyboard, and not from the pointer. */
  keyed: boolean;
}

/** A game in an element: its clock, its storage, and the one way to change it, which is `act`. */
export class Session<G extends AnyGame = AnyGame> {
  readonly settings: Settings = { paused: false, listing: false, zoomed: false, deviceKeyboard: false, keyed: true };
  /** Holds the focus for the grid. */
  readonly input: { current: HTMLInputElement | null } = { current: null };
  /** How many times the solver has acted. */
  moves = 0;
  #refused = false;

  constructor(
    readonly game: G,
    readonly host: Host,
    readonly draw: () => void,
  ) {}

  has(part: Part): boolean {
    return !this.host
      .getAttribute("without")
      ?.split(/[\s,]+/)
      .includes(part);
  }

  focus(): void {
    this.input.current?.focus({ preventScroll: true });
  }

  /** Makes a move, shows it, saves it and tells the site. */
  act(move: (game: G) => void): void {
    const { game, host } = this;
    const { sheet, solved } = game;
    this.moves++;
    this.settings.paused = false;
    game.notice = "";
    move(game);
    const changed = game.sheet !== sheet;
    if (changed) this.#save();
    this.draw();
    const tell = (name: string): boolean =>
      host.dispatchEvent(new CustomEvent<Progress>(name, { detail: game.progress, bubbles: true }));
    if (changed) tell("progress");
    if (changed && !solved && game.solved) tell("solved");
  }

  set(changes: Partial<Settings>): void {
    this.act(() => Object.assign(this.settings, changes));
  }

  /** The clock runs from the first move to the finish. */
  tick(): void {
    if (this.moves === 0 || this.settings.paused || !this.has("timer") || this.game.solved) return;
    this.game.seconds++;
    this.#save();
    this.draw();
  }

  resume(progress: unknown): boolean {
    const isRead = this.game.resume(progress);
    if (!isRead) this.game.notice = this.game.words.damagedSave;
    return isRead;
  }

  /** Takes up what is stored. If that cannot be read, a copy is set aside before any move replaces it. */
  load(): void {
    this.#withStorage((storage, key) => {
      const stored = storage.getItem(key);
      if (stored !== null && !this.resume(parsed(stored))) storage.setItem(`${key}.unread`, stored);
    });
  }

  #save(): void {
    this.#withStorage((storage, key) => storage.setItem(key, JSON.stringify(this.game.progress)));
  }

  #withStorage(use: (storage: Storage, key: string) => void): void {
    try {
      if (this.has("saving")) use(localStorage, this.game.key);
    } catch {
      if (!this.#refused) this.game.notice ||= this.game.words.notSaved;
      this.#refused = true;
    }
  }
}

/** The value of some JSON, if it is JSON. */
export function parsed(json: string | null): unknown {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return undefined;
  }
}
