import { fromKakuro } from "@gridwright/puzzle";
import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { Remarks } from "../ui/message.js";
import { Working } from "../ui/working.js";
import { SHORT_PATIENCE_MS, useLane, useLive } from "../work/hooks.js";
import { type Game, newGame, progressOf, withCandidates, withEntries, withProgress } from "./game.js";
import { Hint } from "./hint.js";
import { Player } from "./player.js";
import { createWorker, game, moves, player, spotlight } from "./state.js";
import type { KakuroJobs } from "./worker.js";

/** The player, with hints. The studio keeps the game and its undo history, and does the printing. */
export function Play({ played }: { readonly played: Game }): VNode {
  const lane = useLane<KakuroJobs>(createWorker, SHORT_PATIENCE_MS);
  /** A hint is for the game as it stood when asked for, and goes with the next move. */
  const [asked, setAsked] = useState<Game | null>();
  const hint = useLive(lane, "hint", asked === played ? played : undefined);
  const puzzle = useMemo(() => fromKakuro(played), [played.puzzle]);
  const progress = useMemo(() => progressOf(played), [played]);
  const actions = useMemo(() => [{ label: "Hint", key: "h", run: () => setAsked(game.value) }], []);
  useEffect(() => {
    if (document.activeElement === document.body) player.current?.focus();
  }, []);
  return (
    <div class="kakuro-play">
      <Player
        {...{ puzzle, progress, actions }}
        without="undo timer print restart saving"
        rulers
        lights={spotlight.value}
        elementRef={player}
        onProgress={(now) => moves.commit(withProgress(game.value ?? played, now))}
      >
        <div slot="panel" aria-live="polite" class="kakuro-hint">
          {hint.pending && <Working label="Thinking" />}
          <Remarks tone="error" lines={[hint.error]} />
          {hint.value && <Hint played={played} hint={hint.value} />}
        </div>
        <div slot="panel-end" class="row">
          <Button
            pressed={played.pencilled === true}
            keepsFocus
            onClick={() => moves.commit(played.pencilled ? { ...played, pencilled: false } : withCandidates(played))}
          >
            Pencil in candidates
          </Button>
          <Button keepsFocus onClick={() => moves.replace(withEntries(played, played.solution), "Show the solution")}>
            Show the solution
          </Button>
          <Button
            icon={RotateCcw}
            label="Start again"
            look="quiet"
            keepsFocus
            onClick={() => moves.replace(newGame(played), "Start again")}
          />
        </div>
      </Player>
    </div>
  );
}
