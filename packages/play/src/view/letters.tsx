// Crosswords, fill-ins and codewords: one grid and one way of typing, with a different list beside each.
import { cellNumbers } from "@gridwright/crossword";
import type { VNode } from "preact";
import { CodewordGame } from "../game/codeword-game.js";
import { FillInGame } from "../game/fill-in-game.js";
import type { LetterGame } from "../game/letter-game.js";
import { Button, classes } from "./controls.js";
import type { CellView, KindView } from "./kind.js";
import { keyRows, LetterKeys } from "./letter-keys.js";
import { ClueLists, Legend, WordList } from "./lists.js";
import type { Session } from "./session.js";
import { placeOf, spoken } from "./spoken.js";

/** A longer clue is set smaller, to fit above a phone's grid. */
const LONG_CLUE = 60;

function cellViews(game: LetterGame): (cell: number) => CellView {
  const { puzzle, sheet, words, light, lights, solved } = game;
  const { crossword } = puzzle;
  const isCodeword = game instanceof CodewordGame;
  const numbers = isCodeword ? game.numbers : game instanceof FillInGame ? [] : cellNumbers(crossword);
  const repeated = isCodeword ? game.repeated : undefined;
  const answer = solved ? [] : game.answerCells;
  const mentioned = light?.parts.flatMap((part) => lights[part].mentions).flatMap((other) => lights[other].cells) ?? [];
  const linked = solved ? [] : [...mentioned, ...game.twinsOf(game.cursor)];
  const crossing = solved || isCodeword ? [] : (game.crossing?.cells ?? []);
  return (index) => {
    const cell = crossword.cells[index];
    if (cell.kind !== "letter") {
      return { class: cell.kind === "block" && puzzle.style === "newspaper" ? "block" : "void", label: "" };
    }
    const entry = sheet.entries[index];
    const [wrong, revealed] = [game.isMarkedWrong(index), sheet.revealed.includes(index)];
    const fault = repeated?.has(entry) && !cell.given;
    const { given, circled, shaded } = cell;
    return {
      class: classes({
        open: true,
        given,
        circled,
        shaded,
        wrong,
        revealed,
        fault,
        "bar-after": cell.barAfter,
        "bar-below": cell.barBelow,
        word: answer.includes(index),
        linked: linked.includes(index),
        crossing: crossing.includes(index),
        pencilled: sheet.marks[index],
        rebus: game.rebus && index === game.cursor,
      }),
      label: spoken(
        numbers[index],
        entry || words.empty,
        circled && words.circled,
        (wrong || fault) && words.wrong,
        revealed && words.revealed,
      ),
      content: () => [
        numbers[index] > 0 && <small key="number">{numbers[index]}</small>,
        <span
          key="value"
          class="value"
          style={entry.length > 1 ? { "--letters": entry.replace(/\p{M}/gu, "").length } : undefined}
        >
          {entry}
        </span>,
      ],
    };
  };
}

function CurrentClue({ session }: { readonly session: Session<LetterGame> }): VNode {
  const { game } = session;
  const { words, light, lights } = game;
  // A later part of a linked answer shows the clue itself, and not "See 17".
  const head = light && lights[light.parts[0]];
  const step = (move: () => void) => (): void => {
    session.act(move);
    session.focus();
  };
  return (
    <>
      <Button icon="previous" label={words.previous} skipped onClick={step(() => game.nextLight(-1))} />
      <Button
        class={classes({ clue: true, long: head && head.text.length > LONG_CLUE })}
        skipped
        onClick={step(() => game.turn())}
      >
        {head && (
          <span dir={game.puzzle.crossword.rightToLeft ? "rtl" : "ltr"}>
            <b>
              {head.number} {words[head.direction]}
            </b>{" "}
            <bdi>{head.text}</bdi>
          </span>
        )}
      </Button>
      <Button icon="next" label={words.next} skipped onClick={step(() => game.nextLight(1))} />
    </>
  );
}

export function letterView(session: Session<LetterGame>): KindView {
  const { game, settings } = session;
  const { words, light, lights, puzzle, sheet, cursor } = game;
  const cell = cellViews(game);
  const kind = game instanceof CodewordGame ? "codeword" : game instanceof FillInGame ? "fill-in" : "crossword";
  const rows = keyRows(game);
  const head = light && lights[light.parts[0]];
  const nextOrDone = (): void => (game.rebus ? game.toggleRebus() : game.nextLight(1));
  const leave = (): void => {
    if (game.rebus) game.toggleRebus();
    else
      session.input.current
        ?.closest(".frame")
        ?.querySelector<HTMLElement>(".tools :is(button:enabled, summary)")
        ?.focus();
  };
  return {
    class: `letters ${kind} ${puzzle.style} ${classes({ shaped: puzzle.crossword.cells.some((each) => each.kind === "void") })}`,
    rightToLeft: puzzle.crossword.rightToLeft,
    cell,
    prompt: kind === "crossword" && <CurrentClue session={session} />,
    panel:
      game instanceof CodewordGame ? (
        <Legend session={session as Session<CodewordGame>} />
      ) : game instanceof FillInGame ? (
        <WordList session={session as Session<FillInGame>} />
      ) : (
        <ClueLists session={session} />
      ),
    pad: rows && <LetterKeys session={session} rows={rows} />,
    // What changes with each key comes first, so that a listener need not wait for the clue again.
    status: spoken(
      cell(cursor).label,
      light && `${light.cells.indexOf(cursor) + 1}/${light.cells.length}`,
      head &&
        (kind === "crossword"
          ? `${head.number} ${words[head.direction]}: ${head.text}`
          : `${words[head.direction]}, ${placeOf(game)}`),
      light?.cells.map((at) => sheet.entries[at] || "_").join(" "),
    ),
    scopes: [words.letter, words.word],
    keys: {
      " ": () => game.turn(),
      Tab: () => game.nextLight(1),
      "Shift+Tab": () => game.nextLight(-1),
      Enter: nextOrDone,
      "Shift+Enter": () => game.nextLight(-1),
      Home: () => game.toEnd(0),
      End: () => game.toEnd(-1),
      Backspace: () => game.erase(),
      Delete: () => game.enter(game.cursor, ""),
      Insert: () => game.toggleRebus(),
      "*": () => game.toggleRebus(),
      ".": () => {
        game.pencil = !game.pencil;
      },
      Escape: leave,
    },
    guide: [
      ["Esc", words.leave],
      ["Space", words.turn],
      ["Tab, Enter", words.next],
      ["Shift+Tab", words.previous],
      ["Insert, *", words.rebus],
      [".", words.pencil],
    ],
    type: (text, isDraft) => game.type(text, isDraft),
    wantsKeyboard: (!rows || settings.deviceKeyboard) && !game.solved,
  };
}
