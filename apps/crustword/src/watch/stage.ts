// The search runs on this thread and calls back, so the animation paces it by sleeping. Each frame leaves the cursor
// shown and below the picture, and no mode set: however the process ends, the terminal is as it was.

import * as kit from "@gridwright/cli-kit";
import { graphemes, printable } from "@gridwright/lexicon";
import type { Position } from "@gridwright/wordsearch";

export interface WatchFlags {
  readonly watch?: boolean;
  readonly speed?: number;
  readonly timeout?: number;
}

/** What a frame shows. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  /** A cell to keep in view when the grid is larger than the terminal. */
  readonly focus: Position;
  text(row: number, col: number): string;
  styles(row: number, col: number): readonly kit.Style[];
  caption(): string;
}

const FRAME_MS = 30;
/** The longest sleep between looks at Ctrl-C. */
const NAP_MS = 50;
/** The lines that a frame needs besides the grid's. */
const MARGIN = 3;
const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";
const ERASE_LINE_END = "\x1b[K";
const ERASE_BELOW = "\x1b[J";

export function addWatchOptions(command: kit.Command): void {
  command
    .option("--watch", "animate the search on a terminal, as crustword watch does")
    .option("--speed <N>", "with watch, run N times as fast: 0.5, 4", kit.positiveNumber);
}

const isWatched = (flags: WatchFlags): boolean =>
  flags.watch === true && kit.isTerminal() && process.env.TERM !== "dumb";

/** The options of a session whose search may be watched. An animation takes the place of the progress bar. */
export function displayOf(flags: WatchFlags, label: string): kit.SessionOptions {
  if (flags.speed !== undefined && !flags.watch) kit.warn("--speed has no effect without watch");
  return { timeout: flags.timeout, label, progress: isWatched(flags) ? false : undefined };
}

/** `work` gets a stage when it is to be watched, and there is a terminal to draw on. */
export function watching<T>(flags: WatchFlags, session: kit.Session, work: (stage?: Stage) => T): T {
  const stage = isWatched(flags) ? new Stage(session, flags.speed ?? 1) : undefined;
  try {
    return work(stage);
  } finally {
    stage?.clear();
  }
}

/** Redraws a scene in place, at the pace of its events. */
export class Stage {
  private readonly sleeper = new Int32Array(new SharedArrayBuffer(4));
  private linesDrawn = 0;
  private lastFrame = 0;
  /** The pauses asked for since the last frame. Many short ones make one frame. */
  private owedMs = 0;
  private cellWidth = 1;

  constructor(
    private readonly session: kit.Session,
    private readonly speed: number,
  ) {}

  /** Lets the scene stand for a time, given at normal speed. */
  hold(scene: Scene, milliseconds: number): void {
    this.owedMs += milliseconds / this.speed;
    if (this.owedMs < FRAME_MS && performance.now() - this.lastFrame < 2 * FRAME_MS) return;
    const until = performance.now() + this.owedMs;
    if (!this.session.aborted) this.draw(scene);
    while (performance.now() < until && !this.session.aborted) {
      Atomics.wait(this.sleeper, 0, 0, Math.min(NAP_MS, until - performance.now()));
    }
    this.owedMs = 0;
    this.lastFrame = performance.now();
  }

  clear(): void {
    if (this.linesDrawn > 0) kit.write(this.home() + ERASE_BELOW);
    this.linesDrawn = 0;
  }

  private home(): string {
    return this.linesDrawn > 0 ? `\r\x1b[${this.linesDrawn}A` : "\r";
  }

  private draw(scene: Scene): void {
    // A line that wrapped, or a picture that scrolled, could not be drawn over.
    const columns = kit.terminalWidth() - 1;
    const rows = pageOf(scene.focus[0], scene.height, (process.stdout.rows || 24) - MARGIN);
    const cols = pageOf(scene.focus[1], scene.width, Math.floor(columns / (this.cellWidth + 1)));
    const cells = rows.map((row) => cols.map((col) => scene.text(row, col)));
    const widest = Math.max(...[...new Set(cells.flat())].map((cell) => kit.textWidth(cell)));
    if (widest > this.cellWidth) {
      this.cellWidth = widest;
      this.draw(scene);
      return;
    }
    const grid = kit.renderGrid(cells, { style: (row, col) => scene.styles(rows[row], cols[col]) });
    const frame = `${grid}\n${clipped(printable(scene.caption()), columns)}\n`;
    kit.write(HIDE_CURSOR + this.home() + frame.replaceAll("\n", `${ERASE_LINE_END}\n`) + ERASE_BELOW + SHOW_CURSOR);
    this.linesDrawn = rows.length + 2;
  }
}

/** The indexes of the screenful that holds `focus`. */
function pageOf(focus: number, length: number, room: number): number[] {
  const size = Math.max(1, Math.min(length, room));
  const first = Math.min(focus - (focus % size), length - size);
  return Array.from({ length: size }, (_, index) => first + index);
}

function clipped(text: string, columns: number): string {
  const letters = graphemes(text).slice(0, columns);
  while (letters.length > 0 && kit.textWidth(letters.join("")) > columns) letters.pop();
  return letters.join("");
}
