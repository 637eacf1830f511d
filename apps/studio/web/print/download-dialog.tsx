import { PUZZLE_FORMATS, type Puzzle } from "@gridwright/puzzle";
import { Download, Gamepad2, Image, Printer } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { LABELS } from "../store/description.js";
import { changer, kept } from "../store/kept.js";
import { Button } from "../ui/button.js";
import { type Closable, Dialog } from "../ui/dialog.js";
import { fileStem } from "../ui/download.js";
import { CheckField, SelectField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { Working } from "../ui/working.js";
import { useLane } from "../work/hooks.js";
import { toPng } from "./png.js";
import { type Making, useSaving } from "./saving.js";
import { FontButton, font, PAPERS } from "./setup.js";
import type { PrintJobs, SavedFile } from "./worker.js";

const ANSWERS = { after: "After the puzzle", none: "Leave out", only: "Answers only" };
const PRINTED = { after: true, none: false, only: "only" } as const;

const setup = kept("print", {
  paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4",
  answers: "after",
  largePrint: false,
  nameLines: false,
});
const change = changer(setup);

const createWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

interface DownloadProps extends Closable {
  readonly puzzle: Puzzle;
  /** What to know about the puzzle before it is handed out. */
  readonly cautions?: readonly (string | undefined)[];
  /** Other things that can be done with this kind of puzzle. */
  readonly children?: ComponentChildren;
}

export function DownloadDialog({ puzzle, cautions = [], children, onClose }: DownloadProps): VNode {
  const stem = fileStem(puzzle.title, LABELS[puzzle.kind]);
  const lane = useLane<PrintJobs>(createWorker);
  const [save, report] = useSaving();
  // These suit one puzzle, so they are not kept for the next.
  const [gridOnly, setGridOnly] = useState(false);
  const [wordBank, setWordBank] = useState(false);
  const [firstLetters, setFirstLetters] = useState(false);
  const [helps, setHelps] = useState(true);
  const { paper, answers, largePrint, nameLines } = setup.value;

  const print = (format: "pdf" | "svg", part = answers): Promise<SavedFile> => {
    const aids = { wordBank: wordBank || undefined, starters: firstLetters ? ("first" as const) : undefined };
    const options = { ...setup.value, ...aids, format, gridOnly, answers: PRINTED[part] };
    return lane.run("print", { puzzle, options, font: font.value });
  };
  const picture = async (part: typeof answers): Making => {
    const { content, warnings } = await print("svg", part);
    return { content: await toPng(content as Uint8Array), warnings };
  };
  const savePictures = (): void => {
    if (answers !== "only") save(`${stem}.png`, picture("none"));
    if (answers !== "none") save(`${stem}-answers.png`, picture("only"));
  };
  return (
    <Dialog title="Download" onClose={onClose}>
      <Remarks tone="warning" lines={cautions} />
      <div class="columns options">
        <SelectField label="Paper" value={paper} choices={PAPERS} onChange={(paper) => change({ paper })} />
        <SelectField label="Answer key" value={answers} choices={ANSWERS} onChange={(answers) => change({ answers })} />
        <CheckField label="Large print" value={largePrint} onChange={(largePrint) => change({ largePrint })} />
        <CheckField label="Name and date lines" value={nameLines} onChange={(nameLines) => change({ nameLines })} />
        {puzzle.kind === "crossword" && (
          <>
            <CheckField label="Word bank" value={wordBank} onChange={setWordBank} />
            <CheckField label="Give first letters" value={firstLetters} onChange={setFirstLetters} />
          </>
        )}
        <CheckField label="The grid alone" value={gridOnly} onChange={setGridOnly} />
      </div>
      <div class="row">
        <Button icon={Printer} look="primary" onClick={() => save(`${stem}.pdf`, print("pdf"))}>
          PDF
        </Button>
        <Button icon={Image} onClick={savePictures}>
          PNG
        </Button>
        <Button icon={Image} onClick={() => save(`${stem}.svg`, print("svg"))}>
          SVG
        </Button>
        <span class="spacer" />
        <FontButton />
      </div>
      <div class="stack close ruled">
        <h3>To play in any browser</h3>
        <div class="row">
          <Button icon={Gamepad2} onClick={() => save(`${stem}.html`, lane.run("playable", { puzzle, helps }))}>
            Playable page
          </Button>
          <CheckField label="With Check and Reveal" value={helps} onChange={setHelps} />
        </div>
      </div>
      <div class="stack close ruled">
        <h3>For other programs</h3>
        <div class="row formats">
          {PUZZLE_FORMATS[puzzle.kind].map((format) => (
            <Button key={format} onClick={() => save(`${stem}.${format}`, lane.run("encode", { puzzle, format }))}>
              {`.${format}`}
            </Button>
          ))}
        </div>
      </div>
      {children}
      <div class="stack close outcome">
        {lane.progress.value && <Working label="Drawing" />}
        {report}
      </div>
    </Dialog>
  );
}

type ButtonProps = Omit<DownloadProps, "puzzle" | "onClose"> & { readonly puzzle: Puzzle | undefined };

/** It is disabled until there is a puzzle. */
export function DownloadButton({ puzzle, ...dialog }: ButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Download} look="primary" disabled={!puzzle} onClick={() => setOpen(true)}>
        Download
      </Button>
      {isOpen && puzzle && <DownloadDialog puzzle={puzzle} {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}
