import type { VNode } from "preact";
import type { KakuroGame } from "../game/kakuro-game.js";
import { Button, classes, Icon } from "./controls.js";
import type { CellView, KindView } from "./kind.js";
import type { Session } from "./session.js";
import { placeOf, spoken } from "./spoken.js";

const DIGITS = [..."123456789"];
const DIRECTIONS = ["across", "down"] as const;

function cellViews(game: KakuroGame): (cell: number) => CellView {
  const { sheet, words, brokenRuns, puzzle } = game;
  const runs = game.solved ? [] : game.cursorRuns;
  return (index) => {
    const cell = puzzle.kakuro.cells[index];
    if (cell.kind === "black") {
      const sums = DIRECTIONS.filter((direction) => cell[direction]);
      const heads = (among: typeof runs, direction: string): boolean =>
        among.some(
          (run) =>
            run.direction === direction && run.cells[0] === index + (direction === "down" ? game.setup.width : 1),
        );
      return {
        class: classes({
          block: true,
          sums: sums.length,
          "current-across": heads(runs, "across"),
          "current-down": heads(runs, "down"),
          "broken-across": heads(brokenRuns, "across"),
          "broken-down": heads(brokenRuns, "down"),
        }),
        label: spoken(...sums.map((direction) => `${words[direction]} ${cell[direction]}`)),
        content: () =>
          sums.map((direction) => (
            <b key={direction} class={direction}>
              {cell[direction]}
            </b>
          )),
      };
    }
    const [digit, marks] = [sheet.entries[index], sheet.marks[index]];
    const fault = digit && brokenRuns.some(({ cells }) => cells.includes(index));
    const [wrong, revealed] = [game.isMarkedWrong(index), sheet.revealed.includes(index)];
    const word = runs.some(({ cells }) => cells.includes(index));
    return {
      class: classes({ open: true, given: cell.digit, word, fault, wrong, revealed }),
      label: spoken(
        digit || (marks ? `${words.pencil} ${[...marks].join(" ")}` : words.empty),
        (wrong || fault) && words.wrong,
        revealed && words.revealed,
      ),
      content: () =>
        digit || !marks ? (
          <span class="value">{digit}</span>
        ) : (
          <span class="marks">
            {DIGITS.map((mark) => (
              <span key={mark}>{marks.includes(mark) && mark}</span>
            ))}
          </span>
        ),
    };
  };
}

/** The ways to make the two sums at the cursor. Those that the digits written rule out are struck through, and last. */
function Combinations({ game }: { readonly game: KakuroGame }): VNode {
  const { words } = game;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="combinations" aria-label={words.combinations} tabIndex={0}>
      <h2>{words.combinations}</h2>
      {game.cursorRuns.map((run) => (
        <div key={run.direction}>
          <p class="run">
            <Icon name={run.direction === "down" ? "down" : "next"} />
            <span>{words[run.direction ?? "across"]} </span>
            {run.sum || "?"}
          </p>
          <ul class="sets">
            {game
              .setsOf(run)
              .sort((a, b) => Number(b.possible) - Number(a.possible))
              .map(({ addition, possible }) => (
                <li key={addition} aria-label={spoken(addition, !possible && words.wrong)}>
                  {possible ? addition : <s>{addition}</s>}
                </li>
              ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

export function kakuroView(session: Session<KakuroGame>): KindView {
  const { game } = session;
  const { words, sheet, cursor, pencil } = game;
  const cell = cellViews(game);
  const erase = (): void => game.erase();
  const switchPencil = (): void => {
    game.pencil = !game.pencil;
  };
  const digitKeys = DIGITS.flatMap((digit) => [
    [digit, () => game.enter(digit)],
    [`Shift+${digit}`, () => game.enter(digit, !game.pencil)],
  ]);
  const sums = game.cursorRuns.map(
    ({ sum, direction = "across", cells }) => `${words[direction]} ${sum || "?"} (${cells.length})`,
  );
  return {
    class: classes({ kakuro: true, pencilling: pencil }),
    cell,
    panel: !game.solved && <Combinations game={game} />,
    pad: (
      <div>
        {DIGITS.map((digit) => (
          <Button
            key={digit}
            pressed={pencil ? sheet.marks[cursor].includes(digit) : undefined}
            skipped
            onClick={() => session.act(() => game.enter(digit))}
          >
            {digit}
          </Button>
        ))}
        <Button icon="erase" class="side" label={words.erase} skipped onClick={() => session.act(erase)} />
        <Button icon="pencil" class="side pencil" pressed={pencil} skipped onClick={() => session.act(switchPencil)}>
          {words.pencil}
        </Button>
      </div>
    ),
    status: spoken(cell(cursor).label, placeOf(game), ...sums, pencil && words.pencil),
    scopes: [words.cell, words.runs],
    keys: { ...Object.fromEntries(digitKeys), " ": switchPencil, Backspace: erase, Delete: erase, 0: erase },
    guide: [
      ["Space, Shift+1…9", words.pencil],
      ["⌫, 0", words.erase],
    ],
    // An input method gives full-width digits.
    type: (text, isDraft) => !isDraft && DIGITS.includes(text.normalize("NFKC")) && game.enter(text.normalize("NFKC")),
  };
}
