import { hasColour } from "@gridwright/cli-kit";
import { cellsOf, type Grid, type Position, type ScanEvent } from "@gridwright/wordsearch";
import { stylesOfWord } from "../palette.js";
import type { Scene, Stage } from "./stage.js";

// Each step takes its own time, but no more than its share of the whole.
const READ_MS = 30;
const ALL_READS_MS = 12_000;
const FOUND_MS = 400;
const ALL_FINDS_MS = 6000;

/** Shows a scan: the cell being read, the start of a word that leads up to it, and the words found so far. */
export function watchScan(stage: Stage, grid: Grid, words: readonly string[]): (event: ScanEvent) => void {
  const [width, height] = [grid[0].length, grid.length];
  const owners = new Int32Array(width * height).fill(-1);
  const found = new Set<number>();
  let lastFound = "";
  let finds = 0;
  let reading: ScanEvent & { type: "read" } = { type: "read", at: [0, 0] };
  let lit: Position[] | undefined;

  const litCells = (): Position[] => {
    lit ??= reading.prefix === undefined ? [reading.at] : cellsOf(reading.prefix);
    return lit;
  };
  const isLit = (row: number, col: number): boolean => litCells().some((at) => at[0] === row && at[1] === col);
  const scene: Scene = {
    width,
    height,
    get focus(): Position {
      return reading.at;
    },
    // Without colour, only the letters that matter can stand out.
    text: (row, col) => (hasColour() || isLit(row, col) || owners[row * width + col] >= 0 ? grid[row][col] : "."),
    styles: (row, col) => (isLit(row, col) ? ["inverse"] : stylesOfWord(owners[row * width + col])),
    caption: () => `Found ${found.size} of ${words.length}${lastFound && `: ${lastFound}`}`,
  };

  const readMs = Math.min(READ_MS, ALL_READS_MS / (8 * width * height));
  return (event) => {
    if (event.type === "read") {
      reading = event;
      lit = undefined;
      stage.hold(scene, readMs);
      return;
    }
    for (const [row, col] of cellsOf(event.place)) owners[row * width + col] = event.word;
    found.add(event.word);
    lastFound = words[event.word];
    stage.hold(scene, Math.min(FOUND_MS, ALL_FINDS_MS / Math.max(words.length, ++finds)));
  };
}
