import type { Puzzle } from "@gridwright/puzzle";
import { h, render } from "preact";
import { openGame } from "../game/open.js";
import type { Progress } from "../game/progress.js";
import { unseal } from "../sealed.js";
import { type Words, wordsOf } from "../wording.js";
import { Player } from "./player.js";
import { adoptStyles } from "./print.js";
import { type Action, type Lights, parsed, Session } from "./session.js";

const TAG = "gridwright-puzzle";

/** A site that renders on a server imports this module where there is no DOM. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** `<gridwright-puzzle>`: plays the puzzle in its `data` attribute or its `puzzle` property. */
export class PuzzleElement extends Base {
  static readonly observedAttributes: readonly string[] = ["data", "labels", "rulers", "theme", "without"];

  readonly #root = this.attachShadow({ mode: "open" });
  /** Gives the puzzle, or throws if it is damaged. */
  #read: (() => Puzzle | undefined) | undefined;
  /** The game or why there is none, once that has been needed. */
  #opened: Session | Error | undefined;
  #lights: Lights = {};
  #actions: readonly Action[] = [];
  #connection: AbortController | undefined;

  constructor() {
    super();
    adoptStyles(this.#root, window);
    // A site may set properties before this class is defined, and they would then hide its own.
    for (const name of ["puzzle", "progress", "cursor", "lights", "actions"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
  }

  get puzzle(): Puzzle | undefined {
    return this.#session && this.#read?.();
  }
  set puzzle(puzzle: Puzzle | undefined) {
    this.#load(() => puzzle);
  }

  /** The game as it stands. Set it after `puzzle`. */
  get progress(): Progress | undefined {
    return this.#session?.game.progress;
  }
  set progress(progress: Progress | undefined) {
    if (progress !== undefined) this.#session?.resume(progress);
    this.#draw();
  }

  /** The cell at the cursor, as `row * width + column`. */
  get cursor(): number | undefined {
    return this.#session?.game.cursor;
  }
  set cursor(cell: number | undefined) {
    if (cell !== undefined && cell !== this.cursor) this.#session?.game.point(cell);
    this.#draw();
  }

  get lights(): Lights {
    return this.#lights;
  }
  set lights(lights: Lights | undefined) {
    this.#lights = lights ?? {};
    this.#draw();
  }

  get actions(): readonly Action[] {
    return this.#actions;
  }
  set actions(actions: readonly Action[] | undefined) {
    this.#actions = actions ?? [];
    this.#draw();
  }

  /** Gives the grid the focus. */
  override focus(): void {
    this.#session?.focus();
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (name === "data") this.#load(() => (value === null ? undefined : unseal(value)));
    else if (name === "labels") this.#load(this.#read);
    else this.#draw();
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const clock = setInterval(() => document.hidden || this.#session?.tick(), 1000);
    signal.addEventListener("abort", () => clearInterval(clock));
    const followOtherTab = ({ key }: StorageEvent): void => {
      if (key !== this.#session?.game.key) return;
      this.#session.load();
      this.#draw();
    };
    addEventListener("storage", followOtherTab, { signal });
    visualViewport?.addEventListener("resize", () => this.#clearKeyboard(), { signal });
    this.#draw();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#connection = undefined;
  }

  #load(read: (() => Puzzle | undefined) | undefined): void {
    this.#read = read;
    this.#opened = undefined;
    this.#draw();
  }

  get #session(): Session | undefined {
    try {
      const puzzle = this.#opened ? undefined : this.#read?.();
      if (puzzle !== undefined) {
        this.#opened = new Session(openGame(puzzle, this.#words(puzzle.lang)), this, () => this.#draw());
        this.#opened.load();
      }
    } catch (error) {
      this.#opened = error as Error;
    }
    return this.#opened instanceof Session ? this.#opened : undefined;
  }

  #words(lang?: string): Words {
    const labels = parsed(this.getAttribute("labels")) as Record<string, string> | undefined;
    return wordsOf(lang ?? this.closest("[lang]")?.getAttribute("lang") ?? undefined, labels);
  }

  #draw(): void {
    if (!this.#connection) return;
    const session = this.#session;
    try {
      render(session && h(Player, { session, key: session.game.key }), this.#root);
    } catch (error) {
      this.#opened = error as Error;
    }
    if (!(this.#opened instanceof Error)) return;
    const lines = [h("b", null, this.#words().damaged), h("small", null, this.#opened.message)];
    render(h("div", { class: "frame" }, h("p", { class: "damaged", role: "alert" }, lines)), this.#root);
  }

  /** Safari lays its keyboard over the page, so the player shrinks to the part that is left. */
  #clearKeyboard(): void {
    const { height = innerHeight, scale = 1 } = visualViewport ?? {};
    const isCovered = this.#root.activeElement !== null && height * scale < innerHeight - 100;
    this.#root
      .querySelector<HTMLElement>(".frame")
      ?.style.setProperty("max-height", isCovered ? `${height * scale}px` : "");
    if (isCovered) this.scrollIntoView();
  }
}

if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, PuzzleElement);

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: PuzzleElement;
  }
}
