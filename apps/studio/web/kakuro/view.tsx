import { ClipboardPaste, Download, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { newSeed } from "../seed.js";
import { Button } from "../ui/button.js";

import { notifyFailure } from "../ui/notices.js";

import { UndoButtons } from "../ui/undo-buttons.js";
import { Working } from "../ui/working.js";
import { useLane } from "../work/hooks.js";

import { FIRST_ORDER, KakuroDownloads, NewKakuroDialog, PasteKakuroDialog } from "./dialogs.js";
import { Play } from "./play.js";
import { createWorker, game, moves } from "./state.js";
import type { KakuroJobs } from "./worker.js";

export function KakuroView(): VNode {
  const played = game.value;
  const lane = useLane<KakuroJobs>(createWorker);
  const [dialog, setDialog] = useState<"new" | "paste" | "download">();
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

        <Button icon={Download} look="primary" disabled={!played} onClick={() => setDialog("download")}>
          Download
        </Button>
      </div>
      {played && <Play played={played} />}
      {dialog === "new" && <NewKakuroDialog onClose={onClose} />}
      {dialog === "paste" && <PasteKakuroDialog onClose={onClose} />}

      {dialog === "download" && played && <KakuroDownloads played={played} onClose={onClose} />}
    </>
  );
}
