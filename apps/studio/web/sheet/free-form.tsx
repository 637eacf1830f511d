import { cellNumbers, clueLines, withBlocksHidden } from "@gridwright/crossword";
import type { LetterPuzzle } from "@gridwright/puzzle";
import type { VNode } from "preact";
import { LABELS } from "../store/description.js";
import { capitalised } from "../ui/text.js";
import { CELL, Figure } from "./figure.js";

interface FreeFormProps {
  readonly puzzle: LetterPuzzle;
  readonly solved: boolean;
}

function drawCells({ crossword, kind }: LetterPuzzle, solved: boolean): (VNode | false)[] {
  const { width, rightToLeft, cells } = withBlocksHidden(crossword);
  const numbers = cellNumbers(crossword);
  return cells.map((cell, index) => {
    const col = rightToLeft ? width - 1 - (index % width) : index % width;
    return (
      cell.kind !== "void" && (
        <g key={index} transform={`translate(${col * CELL} ${Math.floor(index / width) * CELL})`}>
          <rect width={CELL} height={CELL} class={cell.kind === "block" ? "solid" : undefined} />
          {kind === "crossword" && numbers[index] > 0 && (
            <text class="number" x={2.5} y={7.5}>
              {numbers[index]}
            </text>
          )}
          {cell.kind === "letter" && (solved || cell.given) && (
            <text class={cell.given ? "given" : undefined} x={CELL / 2} y={CELL * 0.58}>
              {cell.value}
            </text>
          )}
        </g>
      )
    );
  });
}

/** A free-form crossword with its clues or, as in print, its words if it has no clues. */
export function FreeFormSheet({ puzzle, solved }: FreeFormProps): VNode {
  const { crossword, words = [], kind } = puzzle;
  const { width, height } = crossword;
  const lines = clueLines(crossword);
  return (
    <>
      <Figure
        width={width}
        height={height}
        label={`${LABELS[kind]}, ${width} by ${height}`}
        draw={() => drawCells(puzzle, solved)}
      />
      {kind === "crossword" && crossword.clues.some(({ text }) => text !== "") ? (
        <div class="clue-columns">
          {["across", "down"].map((direction) => (
            <div key={direction}>
              <h3>{capitalised(direction)}</h3>
              <ol>
                {lines
                  .filter((line) => line.direction === direction)
                  .map(({ label, text }) => (
                    <li key={label} dir="auto">
                      <b>{label}</b> <span>{text}</span>
                    </li>
                  ))}
              </ol>
            </div>
          ))}
        </div>
      ) : (
        <ul class="word-bank" aria-label="Words">
          {words.map((word) => (
            <li key={word} dir="auto">
              <span>{word}</span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
