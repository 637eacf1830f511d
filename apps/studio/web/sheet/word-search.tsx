import type { WordSearchPuzzle } from "@gridwright/puzzle";
import { directionOf, type FoundWord, OUTSIDE, type Place } from "@gridwright/wordsearch";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { classes, counted } from "../ui/text.js";
import { CELL, Figure } from "./figure.js";

type Shown = Pick<WordSearchPuzzle, "grid" | "words" | "listing">;

const RADIUS = 15.5;
const MOST_RINGS = 3000;
const MOST_LISTED = 2000;
const MOST_PLACES_NAMED = 5;
const HEADINGS = {
  E: "right",
  SE: "down and right",
  S: "down",
  SW: "down and left",
  W: "left",
  NW: "up and left",
  N: "up",
  NE: "up and right",
};

/** Steps of the golden angle keep neighbours in the list far apart in colour. */
const hueOf = (index: number): Record<string, number> => ({ "--hue": Math.round(250 + index * 137.5) % 360 });
const middle = (line: number): number => (line + 0.5) * CELL;

function ringOf({ start, end }: Place): { d: string; transform: string } {
  const [down, across] = [end[0] - start[0], end[1] - start[1]];
  const length = Math.hypot(down, across) * CELL;
  const cap = `a${RADIUS} ${RADIUS} 0 0 1 0`;
  return {
    d: `M0 ${-RADIUS}h${length}${cap} ${2 * RADIUS}H0${cap} ${-2 * RADIUS}z`,
    transform: `translate(${middle(start[1])} ${middle(start[0])}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
  };
}

function whereIs({ word, label, found }: FoundWord): string {
  const places = found.slice(0, MOST_PLACES_NAMED).map((place) => {
    const direction = directionOf(place);
    return `row ${place.start[0] + 1}, column ${place.start[1] + 1}${direction ? `, reading ${HEADINGS[direction]}` : ""}`;
  });
  const more = found.length > places.length ? `; and ${counted(found.length - places.length, "more place")}` : "";
  return `${label ?? word}: ${places.join("; ")}${more}`;
}

/** A word search and its words. Once they are ringed, choosing a word picks it out and says where it is. */
export function WordSearchSheet({ puzzle, ringed }: { readonly puzzle: Shown; readonly ringed: boolean }): VNode {
  const { grid, words, listing } = puzzle;
  const listed = ({ word, label, clue }: FoundWord): string => (listing === "clues" && clue) || (label ?? word);
  const [choice, setChoice] = useState<FoundWord>();
  const chosen = ringed && choice && words.includes(choice) ? choice : undefined;
  const [width, height] = [grid[0].length, grid.length];
  const letters = useMemo(() => <Letters grid={grid} />, [grid]);
  const draw = (): VNode => (
    <>
      {!grid.some((row) => row.includes(OUTSIDE)) && (
        <rect class="frame" width={width * CELL} height={height * CELL} rx={8} />
      )}
      {ringed &&
        words
          .flatMap((word, index) => word.found.map((place) => ({ word, index, place })))
          .slice(0, MOST_RINGS)
          .map(({ word, index, place }, key) => (
            <path
              key={key}
              class={classes({ ring: true, faint: chosen && chosen !== word })}
              style={hueOf(index)}
              {...ringOf(place)}
            />
          ))}
      {letters}
    </>
  );
  return (
    <>
      <Figure width={width} height={height} label={`Word search, ${width} by ${height}`} draw={draw} />
      <ul class="word-bank" aria-label="Words">
        {words.slice(0, MOST_LISTED).map((word, index) => (
          <li key={word.word} style={hueOf(index)} dir="auto">
            {ringed && word.found.length > 0 ? (
              <button
                type="button"
                aria-pressed={word === chosen}
                onClick={() => setChoice(word === chosen ? undefined : word)}
              >
                {listed(word)}
                {word.found.length > 1 && ` × ${word.found.length}`}
              </button>
            ) : word.found.length > 0 ? (
              <span>{listed(word)}</span>
            ) : (
              <s class="muted">{word.word}</s>
            )}
          </li>
        ))}
      </ul>
      {words.length > MOST_LISTED && (
        <p class="muted centred">And {counted(words.length - MOST_LISTED, "more word")}.</p>
      )}
      <p class="muted centred" aria-live="polite">
        {chosen ? whereIs(chosen) : ringed && "Choose a word to pick it out."}
      </p>
    </>
  );
}

function Letters({ grid }: Pick<Shown, "grid">): VNode {
  return (
    <g>
      {grid.map((letters, row) =>
        letters.map(
          (letter, col) =>
            letter !== OUTSIDE && (
              <text key={col} x={middle(col)} y={middle(row)}>
                {letter}
              </text>
            ),
        ),
      )}
    </g>
  );
}
