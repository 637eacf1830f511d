import { PUZZLE_FORMATS, type Puzzle } from "@gridwright/puzzle";
import { signal } from "@preact/signals";
import { Download } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { LABELS } from "../store/description.js";
import { changer, kept } from "../store/kept.js";
import { Button, FileButton } from "../ui/button.js";
import { type Closable, Dialog } from "../ui/dialog.js";
import { download, fileStem } from "../ui/download.js";
import { CheckField, SelectField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { counted } from "../ui/text.js";
import { Working } from "../ui/working.js";
import { useAttempt, useLane } from "../work/hooks.js";
import type { PrintJobs } from "./worker.js";

const PAPERS = { a4: "A4", letter: "US Letter", "6x9": "6 × 9 inch book" };
const ANSWERS = { after: "After the puzzle", none: "Leave out", only: "Answers only" };

const setup = kept("print", {
  paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4",
  answers: "after",
  largePrint: false,
  nameLines: false,
});
const change = changer(setup);
const font = signal<File | undefined>();

const createWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

interface DownloadProps extends Closable {
  readonly puzzle: Puzzle;
  /** What to know about the puzzle before it is handed out. */
  readonly cautions?: readonly (string | undefined)[];
  /** Other forms that this kind of puzzle can be saved in. */
  readonly children?: ComponentChildren;
}

export function DownloadDialog({ puzzle, cautions = [], children, onClose }: DownloadProps): VNode {
  const stem = fileStem(puzzle.title, LABELS[puzzle.kind]);
  const lane = useLane<PrintJobs>(createWorker);
  const [error, attempt] = useAttempt();
  const [made, setMade] = useState<{ readonly summary: string; readonly warnings: readonly string[] }>();
  const save = (format: "pdf" | "svg"): void =>
    attempt(async () => {
      setMade(undefined);
      const { bytes, pages, warnings } = await lane.run("print", {
        puzzle,
        format,
        setup: setup.value,
        font: font.value,
      });
      download(`${stem}.${format}`, bytes);
      setMade({ summary: `Downloaded ${stem}.${format} (${counted(pages, "page")})`, warnings });
    });
  const encode = (format: string): void =>
    attempt(async () => {
      const { files, warnings } = await lane.run("encode", { puzzle, format });
      download(`${stem}.${format}`, files[0]);
      setMade({ summary: `Downloaded ${stem}.${format}`, warnings });
    });
  const setFont = (file?: File): void => {
    font.value = file;
  };
  const { paper, answers, largePrint, nameLines } = setup.value;
  return (
    <Dialog title="Download" onClose={onClose}>
      <Remarks tone="warning" lines={cautions} />
      <div class="columns">
        <SelectField label="Paper" value={paper} choices={PAPERS} onChange={(paper) => change({ paper })} />
        <SelectField label="Answer key" value={answers} choices={ANSWERS} onChange={(answers) => change({ answers })} />
        <CheckField label="Large print" value={largePrint} onChange={(largePrint) => change({ largePrint })} />
        <CheckField label="Name and date lines" value={nameLines} onChange={(nameLines) => change({ nameLines })} />
      </div>
      <div class="row">
        <Button icon={Download} look="primary" onClick={() => save("pdf")}>
          PDF
        </Button>
        <Button icon={Download} onClick={() => save("svg")}>
          SVG
        </Button>
        <span class="spacer">{lane.progress.value && <Working label="Drawing" />}</span>
        {font.value ? (
          <Button look="quiet" onClick={setFont}>
            Stop using {font.value.name}
          </Button>
        ) : (
          <FileButton look="quiet" onFile={setFont}>
            Add a font…
          </FileButton>
        )}
      </div>
      <div class="row ruled">
        {PUZZLE_FORMATS[puzzle.kind].map((format) => (
          <Button key={format} onClick={() => encode(format)}>{`.${format}`}</Button>
        ))}
      </div>
      <Remarks tone="error" lines={[error]} />
      {made && <Remarks tone={made.warnings.length ? "warning" : "success"} lines={[made.summary, ...made.warnings]} />}
      {children}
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
