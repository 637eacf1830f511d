// What stands beside a grid of letters: clues, a fill-in's words, or a codeword's key.
import type { Direction } from "@gridwright/crossword";
import type { VNode } from "preact";
import type { CodewordGame } from "../game/codeword-game.js";
import type { FillInGame } from "../game/fill-in-game.js";
import type { LetterGame } from "../game/letter-game.js";
import { Button, classes, useDrawn, useInView } from "./controls.js";
import type { Session } from "./session.js";

interface Of<G extends LetterGame> {
  readonly session: Session<G>;
}

/** Makes a move chosen from a list, and goes back to the grid. */
function choose(session: Session<LetterGame>, move: () => void): void {
  session.settings.listing = false;
  session.act(move);
  session.focus();
}

function ClueList({ session, direction }: Of<LetterGame> & { readonly direction: Direction }): VNode {
  const { game } = session;
  const { lights, words, solved } = game;
  const [light, crossing] = solved ? [] : [game.light, game.crossing];
  const list = useInView<HTMLOListElement>(".current, .crossing", [light, crossing]);
  const drawn = useDrawn(game);
  const items = lights.map((each, index) => {
    if (each.direction !== direction) return undefined;
    const [current, crosses] = [light?.parts.includes(index), each === crossing];
    const look = classes({
      current,
      crossing: crosses,
      linked: light?.mentions.includes(index),
      done: !solved && game.isFilled(each),
    });
    return drawn(index, look, () => (
      <li key={index} class={classes({ crosses })}>
        <Button class={look} skipped={!current && !crosses} onClick={() => choose(session, () => game.select(index))}>
          <b>{each.label}</b> <bdi>{each.text}</bdi>
        </Button>
      </li>
    ));
  });
  return (
    <section class="clues">
      <h2>{words[direction]}</h2>
      <ol ref={list} tabIndex={-1}>
        {items}
      </ol>
    </section>
  );
}

export function ClueLists({ session }: Of<LetterGame>): VNode {
  return (
    <div class="clue-lists">
      <ClueList session={session} direction="across" />
      <ClueList session={session} direction="down" />
    </div>
  );
}

/** Words by length, crossed off as they stand in the grid. A tap writes one in the slot at the cursor. */
export function WordList({ session }: Of<FillInGame>): VNode {
  const { game } = session;
  const { list, placed, words, light, solved } = game;
  const box = useInView<HTMLDivElement>(".current", [light]);
  const heading = (length: number): string =>
    words.letters.includes("{n}") ? words.letters.replace("{n}", `${length}`) : `${length} ${words.letters}`;
  const groups = [...new Set(list.map(({ letters }) => letters.length))].map((length) => (
    <section key={length} class={classes({ current: !solved && length === light?.cells.length })}>
      <h2>{heading(length)}</h2>
      <ul>
        {list.map(
          (word, at) =>
            word.letters.length === length && (
              <li key={at}>
                <Button disabled={solved || !game.fits(word)} onClick={() => choose(session, () => game.place(word))}>
                  {placed.has(word) ? <s>{word.text}</s> : word.text}
                  {placed.has(word) && <span class="unseen"> ✓</span>}
                </Button>
              </li>
            ),
        )}
      </ul>
    </section>
  ));
  return (
    <div class="word-groups" ref={box}>
      {groups}
    </div>
  );
}

/** Each number with the letter written for it. */
export function Legend({ session }: Of<CodewordGame>): VNode {
  const { game } = session;
  const { legend, numbers, cursor, sheet, repeated, solved, words } = game;
  const alphabet = [...game.alphabet].sort(new Intl.Collator(words.lang).compare);
  return (
    <div class="key">
      <ol class="legend">
        {legend.map(([number, cell]) => (
          <li key={number}>
            <Button
              class={classes({
                current: !solved && number === numbers[cursor],
                given: game.setup.start[cell],
                fault: repeated.has(sheet.entries[cell]),
              })}
              skipped
              onClick={() => choose(session, () => numbers[cursor] === number || game.point(cell))}
            >
              <small>{number}</small> {sheet.entries[cell]}
            </Button>
          </li>
        ))}
      </ol>
      <p class="alphabet">
        {alphabet.map((letter) =>
          sheet.entries.includes(letter) ? <s key={letter}>{letter}</s> : <span key={letter}>{letter}</span>,
        )}
      </p>
    </div>
  );
}
