import { cellsOf, type GenerateEvent, type Grid, type Position } from "@gridwright/wordsearch";
import { stylesOfWord } from "../palette.js";
import type { Scene, Stage } from "./stage.js";

const PLACE_MS = 350;
/** The time for the first placement of all the words. A long search then runs ever faster. */
const FIRST_PASS_MS = 2500;
const FILL_MS = 20;
const ALL_FILLS_MS = 2000;

/** The state of the search, rebuilt from its events. */
class Draft implements Scene {
  focus: Position = [0, 0];
  private shape: Grid = [[""]];
  private readonly placed = new Map<number, GenerateEvent & { type: "place" }>();
  private readonly filler = new Map<number, string>();
  /** The letters of the words, by cell. Made when a frame needs it, as most events are never drawn. */
  private letters: Map<number, { letter: string; word: number }> | undefined;

  get width(): number {
    return this.shape[0].length;
  }

  get height(): number {
    return this.shape.length;
  }

  apply(event: GenerateEvent): void {
    if (event.type === "fill") {
      this.filler.set(event.at[0] * this.width + event.at[1], event.letter);
      this.focus = event.at;
      return;
    }
    this.letters = undefined;
    if (event.type === "place") this.placed.set(event.word, event);
    else if (event.type === "lift") this.placed.delete(event.word);
    else {
      this.shape = event.grid;
      this.placed.clear();
      this.filler.clear();
    }
  }

  text(row: number, col: number): string {
    return (
      this.letterAt(row, col)?.letter ?? this.filler.get(row * this.width + col) ?? (this.shape[row][col] ? " " : ".")
    );
  }

  styles(row: number, col: number): ReturnType<Scene["styles"]> {
    return stylesOfWord(this.letterAt(row, col)?.word ?? -1);
  }

  caption(): string {
    return `${this.width}x${this.height}: ${this.placed.size} placed${this.filler.size > 0 ? ", filling the rest" : ""}`;
  }

  private letterAt(row: number, col: number): { letter: string; word: number } | undefined {
    this.letters ??= new Map(
      [...this.placed.values()].flatMap(({ word, letters, place }) =>
        cellsOf(place).map(([y, x], i) => [y * this.width + x, { letter: letters[i], word }] as const),
      ),
    );
    return this.letters.get(row * this.width + col);
  }
}

/** Shows words going down and coming up again, the grid changing size, and then the filler. */
export function watchGenerate(stage: Stage, wordCount: number): (event: GenerateEvent) => void {
  const draft = new Draft();
  const placeMs = Math.min(PLACE_MS, FIRST_PASS_MS / wordCount);
  let placements = 0;
  return (event) => {
    draft.apply(event);
    if (event.type === "place") stage.hold(draft, placeMs * Math.min(1, wordCount / ++placements));
    if (event.type === "fill") stage.hold(draft, Math.min(FILL_MS, ALL_FILLS_MS / (draft.width * draft.height)));
  };
}
