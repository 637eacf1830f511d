import type { BlackCell } from "@gridwright/kakuro";
import { Eraser, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board, type CellView } from "../ui/board.js";
import { Button } from "../ui/button.js";
import type { KeyGuide } from "../ui/keys-dialog.js";
import { classes } from "../ui/text.js";
import { digitAt, type Game, givenAt, withCellErased, withEntry, withMarkToggled } from "./game.js";
import { clashes, cursor, cursorRuns, focusGrid, game, gridInput, moves, pointed, spotlight } from "./state.js";

export const KEYS: KeyGuide = [
  ["Arrows", "Move"],
  ["1 to 9", "Write a digit"],
  ["Shift + digit", "Add or remove a pencil mark"],
  ["Space", "Switch between pen and pencil"],
  ["Backspace", "Erase the digit, then the marks"],
  ["H", "Ask for a hint"],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
];

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

function nextWhite(
  { puzzle: { width, height, cells } }: Game,
  from: number,
  [down, across]: readonly [number, number],
): number {
  let [row, col] = [Math.floor(from / width) + down, (from % width) + across];
  for (; row >= 0 && row < height && col >= 0 && col < width; row += down, col += across) {
    if (cells[row * width + col].kind === "white") return row * width + col;
  }
  return from;
}

function blackView(cell: BlackCell): CellView {
  const sums = (["across", "down"] as const).filter((direction) => cell[direction]);
  return {
    class: classes({ black: true, sums: sums.length }),
    label: sums.map((direction) => `${cell[direction]} ${direction}`).join(", ") || "black",
    content: sums.map((direction) => (
      <span key={direction} class={`sum ${direction}`}>
        {cell[direction]}
      </span>
    )),
  };
}

function whiteView(played: Game, cell: number): CellView {
  const [digit, marks] = [digitAt(played, cell), played.marks[cell]];
  const { reason, target, wrong } = spotlight.value;
  const fault = clashes.value.has(cell) || wrong?.includes(cell);
  return {
    class: classes({
      "in-run": cursorRuns.value.some(({ cells }) => cells.includes(cell)),
      given: givenAt(played.puzzle, cell),
      reason: reason?.includes(cell),
      target: target?.includes(cell),
      fault,
    }),
    label: `${digit || (marks.length > 0 ? `marks ${marks.join(" ")}` : "empty")}${fault ? ", does not fit" : ""}`,
    content: digit ? (
      <span class="value">{digit}</span>
    ) : (
      marks.length > 0 && (
        <span class="marks">
          {DIGITS.map((mark) => (
            <span key={mark}>{marks.includes(mark) && mark}</span>
          ))}
        </span>
      )
    ),
  };
}

/** The row and column numbers by which hints name cells. */
function Ruler({ of, count }: { readonly of: "rows" | "columns"; readonly count: number }): VNode {
  return (
    <div class={`ruler of-${of}`} aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <span key={index}>{`${of[0]}${index + 1}`}</span>
      ))}
    </div>
  );
}

function play(move: (played: Game, cell: number) => Game): void {
  if (game.value) moves.commit(move(game.value, cursor.value));
}

export function KakuroBoard({ played, onHint }: { readonly played: Game; readonly onHint: () => void }): VNode {
  const { width, height, cells } = played.puzzle;
  useEffect(() => {
    if (document.activeElement === document.body) focusGrid();
  }, []);
  const [pencilling, setPencilling] = useState(false);
  const write = (digit: number, asMark = pencilling): void =>
    play((now, cell) => (asMark ? withMarkToggled : withEntry)(now, cell, digit));
  const erase = (): void => play(withCellErased);
  const onKey = ({ key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean => {
    if (ctrlKey || metaKey || altKey) return false;
    // Shift turns a digit's key into a symbol, except on keyboards where it is what makes the digit.
    const marked = shiftKey && /^Digit([1-9])$/.exec(code)?.[1];
    if (/^[1-9]$/.test(key)) write(Number(key));
    else if (marked) write(Number(marked), !pencilling);
    else if (key in STEPS) pointed.value = nextWhite(played, cursor.value, STEPS[key]);
    else if (["Backspace", "Delete", "0"].includes(key)) erase();
    else if (key === " ") setPencilling(!pencilling);
    else if (key.toLowerCase() === "h") onHint();
    else return false;
    return true;
  };
  const at = cursor.value;
  const sums = cursorRuns.value.map(
    ({ sum, direction, cells }) => `${sum || "no sum"} ${direction} in ${cells.length}`,
  );
  const place = `Row ${Math.floor(at / width) + 1}, column ${(at % width) + 1}`;
  return (
    <>
      <Board
        kind="kakuro"
        label="Kakuro grid"
        help="Arrows move, digits write, Space switches to pencil marks and H gives a hint."
        status={`${place}, ${whiteView(played, at).label}. ${sums.join(", ")}.${pencilling ? " Pencil." : ""}`}
        {...{ width, height, onKey }}
        cursor={at}
        inputRef={gridInput}
        inputMode="none"
        viewOf={(index) => (cells[index].kind === "black" ? blackView(cells[index]) : whiteView(played, index))}
        onText={(text) => /^[1-9]$/.test(text) && write(Number(text))}
        onErase={erase}
        onPoint={(cell) => {
          if (cells[cell].kind === "white") pointed.value = cell;
        }}
      >
        <Ruler of="rows" count={height} />
        <Ruler of="columns" count={width} />
      </Board>
      <div class="row pad">
        {DIGITS.map((digit) => (
          <Button key={digit} keepsFocus onClick={() => write(digit)}>
            {digit}
          </Button>
        ))}
        <Button icon={Eraser} label="Erase" keys="Backspace" keepsFocus onClick={erase} />
        <Button icon={Pencil} keys="Space" pressed={pencilling} keepsFocus onClick={() => setPencilling(!pencilling)}>
          Pencil
        </Button>
      </div>
    </>
  );
}
