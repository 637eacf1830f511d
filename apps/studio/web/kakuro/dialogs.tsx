import { DIFFICULTIES, type Difficulty } from "@gridwright/kakuro";
import { fromKakuro } from "@gridwright/puzzle";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import example from "../../../../examples/easy.kakuro?raw";
import { DownloadDialog } from "../print/download-dialog.js";
import { newSeed } from "../seed.js";
import { type Closable, Dialog, SubmitRow } from "../ui/dialog.js";
import { Segments, TextField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { type Size, SizeFields } from "../ui/size-fields.js";
import { named } from "../ui/text.js";
import { TextFileButton } from "../ui/text-file-button.js";
import { useAttempt, useLane } from "../work/hooks.js";
import type { Game } from "./game.js";
import { createWorker, game, pasted, start } from "./state.js";
import type { KakuroJobs } from "./worker.js";

export const FIRST_ORDER = { width: 9, height: 9, difficulty: "easy" } as const;

export function NewKakuroDialog({ onClose }: Closable): VNode {
  const lane = useLane<KakuroJobs>(createWorker);
  const [error, attempt] = useAttempt();
  const { width, height } = game.value?.puzzle ?? FIRST_ORDER;
  const [size, setSize] = useState<Size>({ width, height });
  const [difficulty, setDifficulty] = useState<Difficulty>(game.value?.difficulty ?? FIRST_ORDER.difficulty);
  const generate = (): void =>
    attempt(async () => {
      await start(await lane.run("generate", { ...size, difficulty, seed: newSeed() }));
      onClose();
    });
  return (
    <Dialog title="New kakuro" onClose={onClose} onSubmit={generate}>
      <SizeFields size={size} min={5} onChange={setSize} />
      <Segments label="Level" value={difficulty} choices={named(DIFFICULTIES)} onChange={setDifficulty} />
      <p class="hint">The size includes the top row and left column of sums. Every puzzle has exactly one solution.</p>
      <Remarks tone="error" lines={[error]} />
      <SubmitRow action="Generate" doing="Generating" lane={lane} />
    </Dialog>
  );
}

export function PasteKakuroDialog({ onClose }: Closable): VNode {
  const lane = useLane<KakuroJobs>(createWorker);
  const [error, attempt] = useAttempt();
  const text = pasted.value;
  const setText = (typed: string): void => {
    pasted.value = typed;
  };
  const read = (text: string, file?: string): void =>
    attempt(async () => {
      await start(await lane.run("read", { text, file }));
      if (file === undefined) setText("");
      onClose();
    });
  return (
    <Dialog title="Paste a kakuro" onClose={onClose} onSubmit={() => read(text)}>
      <TextField
        label="Puzzle"
        hint="Rows of cells, with DOWN\ACROSS for a black cell and _ for a white one, or a puzz.link address."
        placeholder={example.replace(/^#.*\n/, "")}
        code
        rows={10}
        value={text}
        onChange={setText}
      />
      <Remarks tone="error" lines={[error]} />
      <SubmitRow action="Play" doing="Checking" lane={lane}>
        <TextFileButton onText={read} onFailure={(fault) => attempt(() => Promise.reject(fault))} />
      </SubmitRow>
    </Dialog>
  );
}

export function KakuroDownloads({ played, onClose }: Closable & { readonly played: Game }): VNode {
  return <DownloadDialog puzzle={fromKakuro(played)} onClose={onClose} />;
}
