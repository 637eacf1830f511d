import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { KakuroGame } from "../game/kakuro-game.js";
import { LetterGame } from "../game/letter-game.js";
import { describe } from "../game/open.js";
import type { SearchGame } from "../game/search-game.js";
import { Board } from "./board.js";
import { Button, classes, Icon } from "./controls.js";
import { GridInput } from "./grid-input.js";
import { kakuroView } from "./kakuro.js";
import type { KindView } from "./kind.js";
import { letterView } from "./letters.js";
import type { Session } from "./session.js";
import { clockFace, Toolbar } from "./toolbar.js";
import { searchView } from "./word-search.js";

function viewOf(session: Session): KindView {
  if (session.game instanceof LetterGame) return letterView(session as Session<LetterGame>);
  if (session.game instanceof KakuroGame) return kakuroView(session as Session<KakuroGame>);
  return searchView(session as Session<SearchGame>);
}

/** The whole player. The layout is the same for every kind, and the style sheets fit it to the box. */
export function Player({ session }: { readonly session: Session }): VNode {
  const { game, settings, host } = session;
  const { words, solved, notice, puzzle } = game;
  const view = viewOf(session);
  const { name, rules } = describe(game);
  const help = useRef<HTMLDialogElement>(null);
  const { notes, copyright } = "crossword" in puzzle ? puzzle.crossword : { notes: "", copyright: "" };
  const undoKeys = session.has("undo") ? [["Ctrl+Z", words.undo]] : [];
  const actionKeys = host.actions.flatMap(({ key, label }) => (key ? [[key.toUpperCase(), label]] : []));
  const guide = [["← ↑ ↓ →", words.move], ...view.guide, ...undoKeys, ...actionKeys];
  const { revealed } = game.sheet;
  const result = [
    session.has("timer") && clockFace(game.seconds),
    revealed.length > 0 && `${words.revealed}: ${revealed.length}`,
  ].filter(Boolean);
  return (
    <div class="frame" data-theme={host.getAttribute("theme")} lang={words.lang} dir="ltr">
      <div
        class={`player ${view.class} ${classes({ solved, hinting: host.lights.target, paused: settings.paused, listing: settings.listing })}`}
        style={{ "--cols": game.setup.width, "--rows": game.setup.height }}
      >
        <Toolbar session={session} view={view} onHelp={() => help.current?.showModal()} />
        <p class="rules">{rules}</p>
        {view.prompt && !solved && <div class="prompt">{view.prompt}</div>}
        <Board session={session} view={view}>
          <GridInput session={session} view={view} label={puzzle.title || name} />
        </Board>
        <div class="panel" dir={view.rightToLeft ? "rtl" : "ltr"}>
          <slot name="panel" />
          {notes && (
            <p class="notes" dir="auto">
              {notes}
            </p>
          )}
          {view.panel}
          <slot name="panel-end" />
        </div>
        {view.pad && !solved && <div class="pad">{view.pad}</div>}
        <div class="news" role="status">
          {solved ? (
            <div class="finish">
              <Icon name="check" />
              <div>
                <h2>{words.solved}</h2> <span>{result.join(" · ")}</span>
                {view.ending?.map((line) => (
                  <p key={line} dir="auto">
                    {line}
                  </p>
                ))}
              </div>
              <slot name="finish" />
            </div>
          ) : (
            notice && (
              <p class="notice" key={session.moves}>
                {notice}
              </p>
            )
          )}
        </div>
        {copyright && <small class="copyright">{copyright}</small>}
        {settings.paused && (
          <div class="curtain">
            <Button icon="resume" class="primary" onClick={() => session.act(() => session.focus())}>
              {words.resume}
            </Button>
          </div>
        )}
        <p id="status" class="unseen" aria-live="polite" aria-atomic="true">
          {view.status}
        </p>
        <dialog ref={help} aria-labelledby="help">
          <h2 id="help">{words.howToPlay}</h2>
          <p>{rules}</p>
          {notes && <p dir="auto">{notes}</p>}
          <dl id="guide">
            {guide.map(([keys, meaning]) => [<dt key={keys}>{keys}</dt>, <dd key={meaning}>{meaning}</dd>])}
          </dl>
          {copyright && <small>{copyright}</small>}
          <Button class="primary" onClick={() => help.current?.close()}>
            {words.close}
          </Button>
        </dialog>
      </div>
    </div>
  );
}
