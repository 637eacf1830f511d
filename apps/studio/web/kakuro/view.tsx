import { ClipboardPaste, Download, Keyboard, Lightbulb, Plus, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { newSeed } from "../seed.js";
import { Button } from "../ui/button.js";
import { KeysDialog } from "../ui/keys-dialog.js";
import { Remarks } from "../ui/message.js";
import { notifyFailure } from "../ui/notices.js";
import { capitalised } from "../ui/text.js";
import { UndoButtons } from "../ui/undo-buttons.js";
import { Working } from "../ui/working.js";
import { SHORT_PATIENCE_MS, useLane, useLive } from "../work/hooks.js";
import { KakuroBoard, KEYS } from "./board.js";
import { CombinationsPanel } from "./combinations.js";
import { FIRST_ORDER, KakuroDownloads, NewKakuroDialog, PasteKakuroDialog } from "./dialogs.js";
import { type Game, newGame } from "./game.js";
import { Hint } from "./hint.js";
import { createWorker, game, moves, solved } from "./state.js";
import type { KakuroJobs } from "./worker.js";

function Play({ played }: { readonly played: Game }): VNode {
  const [hintLane, pencilLane] = [
    useLane<KakuroJobs>(createWorker, SHORT_PATIENCE_MS),
    useLane<KakuroJobs>(createWorker),
  ];
  /** A hint is for the game as it stood when asked for, and goes with the next move. */
  const [asked, setAsked] = useState<Game>();
  const hint = useLive(hintLane, "hint", asked === played ? played : undefined);
  const pencilIn = async (): Promise<void> => {
    const marks = await pencilLane.run("pencil", played);
    if (game.value === played) moves.commit({ ...played, marks });
  };
  const { puzzle, difficulty } = played;
  return (
    <div class="workspace playing">
      <section class="stage" aria-label="Board">
        <KakuroBoard played={played} onHint={() => setAsked(played)} />
      </section>
      <section class="panel stack" aria-label="Help">
        <h2>
          {difficulty ? `${capitalised(difficulty)} kakuro` : "Kakuro"}{" "}
          <span class="muted">{`${puzzle.width} × ${puzzle.height}`}</span>
        </h2>
        <p class="muted">Write 1 to 9 so that each run adds up to its sum, with no digit twice in a run.</p>
        <div class="row">
          <Button icon={Lightbulb} keys="H" keepsFocus onClick={() => setAsked(played)}>
            Hint
          </Button>
          <Button keepsFocus onClick={() => pencilIn().catch(notifyFailure)}>
            Pencil in candidates
          </Button>
          <Button
            icon={RotateCcw}
            label="Start again"
            look="quiet"
            keepsFocus
            onClick={() => moves.replace(newGame(played), "Start again")}
          />
        </div>
        <div aria-live="polite">
          {solved.value && <Remarks tone="success" lines={["Solved. Every run adds up"]} />}
          {hint.pending && <Working label="Thinking" />}
          <Remarks tone="error" lines={[hint.error]} />
          {hint.value && !solved.value && <Hint played={played} hint={hint.value} />}
        </div>
        <CombinationsPanel played={played} />
      </section>
    </div>
  );
}

export function KakuroView(): VNode {
  const played = game.value;
  const lane = useLane<KakuroJobs>(createWorker);
  const [dialog, setDialog] = useState<"new" | "paste" | "keys" | "download">();
  const onClose = (): void => setDialog(undefined);
  useEffect(() => {
    if (played) return lane.release();
    lane
      .preview("generate", { ...FIRST_ORDER, seed: newSeed() })
      .then((first) => moves.reset(first.game), notifyFailure);
  }, [played === null]);
  return (
    <>
      <div class="toolbar">
        <Button icon={Plus} onClick={() => setDialog("new")}>
          New
        </Button>
        <Button icon={ClipboardPaste} onClick={() => setDialog("paste")}>
          Paste
        </Button>
        <UndoButtons of={moves} />
        <span class="spacer">{lane.progress.value && <Working label="Generating" />}</span>
        <Button icon={Keyboard} label="Keys" look="quiet" onClick={() => setDialog("keys")} />
        <Button icon={Download} look="primary" disabled={!played} onClick={() => setDialog("download")}>
          Download
        </Button>
      </div>
      {played && <Play played={played} />}
      {dialog === "new" && <NewKakuroDialog onClose={onClose} />}
      {dialog === "paste" && <PasteKakuroDialog onClose={onClose} />}
      {dialog === "keys" && <KeysDialog guide={KEYS} onClose={onClose} />}
      {dialog === "download" && played && <KakuroDownloads played={played} onClose={onClose} />}
    </>
  );
}
