import type { VNode } from "preact";
import type { Scope } from "../game/game.js";
import { LetterGame } from "../game/letter-game.js";
import { bylineOf, describe } from "../game/open.js";
import { SearchGame } from "../game/search-game.js";
import { Button, Icon, type IconName, Menu } from "./controls.js";
import type { KindView } from "./kind.js";
import { printPlayer } from "./print.js";
import type { Session } from "./session.js";

/** "4:07", or "1:04:07". */
export function clockFace(seconds: number): string {
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const minutes = rest.map((part) => `${part}`.padStart(2, "0")).join(":");
  return hours > 0 ? `${hours}:${minutes}` : minutes.replace(/^0/, "");
}

interface ToolbarProps {
  readonly session: Session;
  readonly view: KindView;
  readonly onHelp: () => void;
}

export function Toolbar({ session, view, onHelp }: ToolbarProps): VNode {
  const { game, settings, host } = session;
  const { words, solved } = game;
  const isLetters = game instanceof LetterGame;
  const focus = (): void => session.focus();
  const act = (move: () => void) => (): void => session.act(move);
  const item = (icon: IconName, label: string, onClick: (event: MouseEvent) => void, pressed?: boolean): VNode => (
    <Button {...{ icon, onClick, pressed }}>{label}</Button>
  );
  const scopes = (job: "check" | "reveal"): VNode | false => {
    const names: Record<Scope, string> = { cell: view.scopes[0], word: view.scopes[1], puzzle: words.puzzle };
    const offered: Scope[] = job === "check" && game instanceof SearchGame ? ["puzzle"] : ["cell", "word", "puzzle"];
    return (
      session.has(job) &&
      game.hasAnswers && (
        <Menu icon={job} label={words[job]} onChosen={focus}>
          <b aria-hidden="true">{words[job]}</b>
          {offered.map((scope) => (
            <Button key={scope} disabled={solved} onClick={act(() => game[job](scope))}>
              {names[scope]}
            </Button>
          ))}
        </Menu>
      )
    );
  };
  const switchTheme = ({ target }: MouseEvent): void =>
    host.setAttribute("theme", getComputedStyle(target as Element).colorScheme === "dark" ? "light" : "dark");
  const print = ({ target }: MouseEvent): void => printPlayer(target as Element);
  const [undo, redo] = (["undo", "redo"] as const).map((name) => ({
    icon: name,
    disabled: !(name === "undo" ? game.canUndo : game.canRedo),
    onClick: act(() => game[name]()),
  }));
  return (
    <div class="toolbar">
      <div class="heading">
        <slot name="lead" />
        {session.has("title") && (
          <div dir="auto">
            <h1>{game.puzzle.title || describe(game).name}</h1>
            <p>{bylineOf(game)}</p>
          </div>
        )}
      </div>
      <div class="tools">
        {session.has("timer") && (
          <Button
            class="timer"
            label={`${clockFace(game.seconds)} ${words.pause}`}
            pressed={settings.paused}
            disabled={solved}
            onClick={() => session.set({ paused: !settings.paused })}
          >
            {clockFace(game.seconds)}
            <Icon name={settings.paused ? "resume" : "pause"} />
          </Button>
        )}
        {host.actions.map(({ label, run }) => (
          <Button key={label} class="action" onClick={act(run)}>
            {label}
          </Button>
        ))}
        {session.has("undo") && <Button {...undo} label={words.undo} />}
        {session.has("undo") && <Button {...redo} label={words.redo} class="roomy" />}
        {isLetters && (
          <Button
            icon="list"
            class="lister"
            label={words.list}
            pressed={settings.listing}
            onClick={() => session.set({ listing: !settings.listing })}
          />
        )}
        {scopes("check")}
        {scopes("reveal")}
        {session.has("print") && <Button icon="print" class="roomy" label={words.print} onClick={print} />}
        <Menu icon="more" label={words.more} onChosen={focus}>
          {session.has("undo") && (
            <Button {...redo} class="cramped">
              {words.redo}
            </Button>
          )}
          {isLetters && item("pencil", words.pencil, act(view.keys["."]), game.pencil)}
          {isLetters && item("rebus", words.rebus, act(view.keys.Insert), game.rebus)}
          {item("zoom", words.zoom, () => session.set({ zoomed: !settings.zoomed }), settings.zoomed)}
          {session.has("theme") && item("theme", words.theme, switchTheme)}
          {session.has("print") && (
            <Button icon="print" class="cramped" onClick={print}>
              {words.print}
            </Button>
          )}
          {item("help", words.howToPlay, onHelp)}
          {session.has("restart") &&
            item(
              "restart",
              words.restart,
              act(() => game.restart()),
            )}
        </Menu>
      </div>
    </div>
  );
}
