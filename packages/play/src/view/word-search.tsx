import type { VNode } from "preact";
import type { Line, SearchGame } from "../game/search-game.js";
import { Button, classes } from "./controls.js";
import type { KindView } from "./kind.js";
import type { Session } from "./session.js";
import { placeOf, spoken } from "./spoken.js";

/** Hues a golden angle apart, so that no two words near each other in the list look alike. */
const hueOf = ({ listed }: SearchGame, word: number): { "--hue": number } => ({
  "--hue": (210 + listed.indexOf(word) * 137.5) % 360,
});

function ring(game: SearchGame, [from, to]: Line, name: string, word?: number): VNode {
  const { width } = game.setup;
  const [x, y] = [from % width, Math.floor(from / width)];
  const [across, down] = [(to % width) - x, Math.floor(to / width) - y];
  // Diagonals lie closer together than rows do, so their rings are narrower.
  const radius = across * down === 0 ? 0.41 : 0.36;
  return (
    <rect
      key={`${name} ${word}`}
      class={name}
      style={word === undefined ? undefined : hueOf(game, word)}
      transform={`translate(${x + 0.5} ${y + 0.5}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`}
      {...{ x: -radius, y: -radius, rx: radius, height: 2 * radius, width: Math.hypot(across, down) + 2 * radius }}
    />
  );
}

/** Follows a press to its end: a drag is a try at a word, and a tap picks one of its ends. */
function trace(session: Session<SearchGame>, down: PointerEvent, cell: number): void {
  if (!down.isPrimary || down.button !== 0) return;
  const { game } = session;
  const table = down.currentTarget as HTMLElement;
  const tracing = new AbortController();
  const { signal } = tracing;
  let dragged = false;
  session.settings.keyed = false;
  const onMove = ({ clientX, clientY }: PointerEvent): void => {
    const { left, top, width } = table.getBoundingClientRect();
    const size = width / game.setup.width;
    dragged ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > size * 0.6;
    if (!dragged) return;
    session.act(() => {
      game.anchor = cell;
      game.aim(cell, (clientY - top) / size - 0.5, (clientX - left) / size - 0.5);
    });
  };
  const onEnd = ({ type }: PointerEvent): void => {
    tracing.abort();
    session.act(() => {
      if (!dragged) game.point(cell);
      if (type === "pointerup") game.pick(!dragged);
      else if (dragged) game.anchor = undefined;
    });
  };
  table.setPointerCapture(down.pointerId);
  table.addEventListener("pointermove", onMove, { signal });
  table.addEventListener("pointerup", onEnd, { signal });
  table.addEventListener("pointercancel", onEnd, { signal });
}

function Words({ session }: { readonly session: Session<SearchGame> }): VNode {
  const { game } = session;
  const choose = (word: number) => (): void =>
    session.act(() => {
      game.chosen = game.chosen === word ? undefined : word;
    });
  return (
    <ul class={classes({ words: true, clued: game.puzzle.listing === "clues" })}>
      {game.listed.map((word) => {
        const { text, clue } = game.hidden[word];
        const isFound = game.ringOf(word) !== undefined;
        return (
          <li key={word} class={classes({ found: isFound })} style={hueOf(game, word)}>
            <Button icon="check" pressed={game.chosen === word && !isFound} onClick={choose(word)}>
              <span dir="auto">
                {isFound ? <s>{clue ?? text}</s> : (clue ?? text)}
                {isFound && clue && <b> {text}</b>}
                {isFound && <span class="unseen"> ✓</span>}
              </span>
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

export function searchView(session: Session<SearchGame>): KindView {
  const { game } = session;
  const { words, letters, hidden, sheet, selection, solved, setup } = game;
  const { message } = game.puzzle;
  const rings = hidden.map((_, word) => game.ringOf(word));
  const ringed = new Set(rings.flatMap((line) => (line ? game.cellsOn(line) : [])));
  const unused = [...letters.keys()].filter((cell) => setup.open[cell] && !ringed.has(cell));
  const spelling = new Set(solved ? unused.slice(0, game.messageLength) : []);
  const hinted = [...hidden.keys()].filter((word) => sheet.marks[word] && !rings[word]);
  const startOf = (word: number): number => hidden[word].lines[0][0];
  const picked = selection ? game.cellsOn(selection).map((cell) => letters[cell]) : [];
  const secrets = hidden.flatMap(({ secret, text }) => (secret ? text : [])).join(", ");
  const pick = (): void => game.pick();
  return {
    class: classes({ wordsearch: true, keyed: session.settings.keyed, shaped: setup.open.includes(false) }),
    cell: (cell) =>
      setup.open[cell]
        ? {
            class: classes({ open: true, ringed: ringed.has(cell), message: spelling.has(cell) }),
            label: spoken(letters[cell], ringed.has(cell) && "✓"),
            content: () => (
              <span class="value" style={{ "--letters": letters[cell].replace(/\p{M}/gu, "").length }}>
                {letters[cell]}
              </span>
            ),
          }
        : { class: "void", label: "" },
    underlay: [
      rings.map((line, word) => line && ring(game, line, "ring", word)),
      hinted.map((word) => ring(game, [startOf(word), startOf(word)], "hint", word)),
      selection && ring(game, selection, "selection"),
    ],
    prompt: (
      <>
        <p class={classes({ picked: selection })}>{picked.join("") || words.pick}</p>
        <b class="tally">{game.tally}</b>
      </>
    ),
    panel: <Words session={session} />,
    ending: [message ? `${words.message}: ${message}` : [], secrets ? `${words.secret}: ${secrets}` : []].flat(),
    status: spoken(
      letters[game.cursor],
      placeOf(game),
      picked.length > 0 && `${words.word}: ${picked.join(" ")}`,
      ...hinted.map((word) => `${hidden[word].clue ?? hidden[word].text}: ${placeOf(game, startOf(word))}`),
    ),
    scopes: [words.letter, words.word],
    keys: {
      " ": pick,
      Enter: pick,
      Escape: () => {
        game.anchor = undefined;
      },
    },
    guide: [["Space, Enter", words.pick]],
    onPointerDown: (event, cell) => trace(session, event, cell),
  };
}
