import { Download, Gamepad2, Printer } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { svgAddress } from "../print/png.js";
import { useSaving } from "../print/saving.js";
import { FontButton, font, PAPERS } from "../print/setup.js";
import { Button } from "../ui/button.js";
import { type Closable, Dialog } from "../ui/dialog.js";
import { fileStem } from "../ui/download.js";
import { CheckField, SelectField, TextField } from "../ui/fields.js";
import { LANGUAGE_NAMES } from "../ui/languages.js";
import { Remarks } from "../ui/message.js";
import { Tabs } from "../ui/tabs.js";
import { counted } from "../ui/text.js";
import { UndoButtons } from "../ui/undo-buttons.js";
import { Working } from "../ui/working.js";
import { useLane, useLive } from "../work/hooks.js";
import { Sections } from "./sections.js";
import { book, change, changePage, createWorker, desk, PAUSE_MS, unmade } from "./state.js";
import type { BookJobs } from "./worker.js";

/** Long enough to load the fonts, so that typing cannot keep the preview from ever being drawn. */
const PATIENCE_MS = 3000;
const FRONT = {
  subtitle: "Subtitle",
  author: "Author",
  copyright: "Copyright",
  isbn: "ISBN",
  introduction: "Introduction",
};
const PER_PAGE = { usual: "As fits", one: "1", two: "2", four: "4", six: "6" };

function Front(): VNode {
  return (
    <>
      {(Object.keys(FRONT) as (keyof typeof FRONT)[]).map((field) => (
        <TextField
          key={field}
          label={FRONT[field]}
          rows={field === "introduction" ? 6 : undefined}
          value={book.value[field]}
          onChange={(text) => change({ [field]: text })}
        />
      ))}
    </>
  );
}

function Layout(): VNode {
  const { paper, largePrint, kdp, lang = "en", perPage } = book.value;
  const counts = Object.entries(PER_PAGE) as [keyof typeof PER_PAGE, string][];
  return (
    <>
      <div class="columns">
        <SelectField label="Paper" value={paper} choices={PAPERS} onChange={(paper) => changePage({ paper })} />
        <SelectField
          label="Puzzles on a page"
          value={counts.find(([, count]) => Number(count) === perPage)?.[0] ?? "usual"}
          choices={PER_PAGE}
          onChange={(count) => change({ perPage: Number(PER_PAGE[count]) || undefined })}
        />
      </div>
      <SelectField
        label="Language of headings and rules"
        value={lang}
        choices={LANGUAGE_NAMES}
        onChange={(lang) => change({ lang })}
      />
      <div class="stack close">
        <CheckField label="Large print" value={largePrint} onChange={(largePrint) => changePage({ largePrint })} />
        <CheckField label="Meet Amazon KDP's rules" value={kdp} onChange={(kdp) => change({ kdp })} />
      </div>
      <div class="row">
        <FontButton />
      </div>
    </>
  );
}

const PANELS = { Puzzles: Sections, "Front pages": Front, Layout };
type Tab = keyof typeof PANELS;

function Pages({ pages }: { readonly pages: readonly Uint8Array[] }): VNode {
  const addresses = useMemo(() => pages.map(svgAddress), [pages]);
  useEffect(() => () => addresses.forEach(URL.revokeObjectURL), [addresses]);
  return (
    <ol class="pages">
      {addresses.map((address, at) => (
        <li key={at}>
          <img src={address} alt={`Page ${at + 1}`} loading="lazy" width={600} height={900} />
        </li>
      ))}
    </ol>
  );
}

function Downloads({ cautions, onClose }: Closable & { readonly cautions: readonly string[] }): VNode {
  const lane = useLane<BookJobs>(createWorker);
  const [save, report] = useSaving();
  const stem = fileStem(book.value.title, "book");
  return (
    <Dialog title="Download" onClose={onClose}>
      <Remarks tone="warning" lines={cautions} />
      <div class="row">
        <Button
          icon={Printer}
          look="primary"
          onClick={() => save(`${stem}.pdf`, lane.run("pdf", { book: book.value, font: font.value }))}
        >
          PDF
        </Button>
        <Button icon={Gamepad2} onClick={() => save(`${stem}.html`, lane.run("playable", book.value))}>
          Playable page
        </Button>
        {lane.progress.value && <Working label="Drawing" />}
      </div>
      {report}
    </Dialog>
  );
}

export function BookView(): VNode {
  const [tab, setTab] = useState<Tab>("Puzzles");
  const [downloading, setDownloading] = useState(false);
  const [now, own] = [book.value, font.value];
  const hasPuzzles = now.sections.some((section) => ("ids" in section ? section.ids : section.made?.puzzles)?.length);
  const request = useMemo(() => (hasPuzzles ? { book: now, font: own } : undefined), [now, own]);
  const { value, error, pending } = useLive(useLane<BookJobs>(createWorker, PATIENCE_MS), "preview", request, PAUSE_MS);
  const isBusy = pending || unmade.value !== undefined;
  const shortfalls = now.sections.flatMap((section) => ("made" in section && section.made?.warnings) || []);
  const Panel = PANELS[tab];
  return (
    <>
      <div class="toolbar">
        <UndoButtons of={desk} />
        <span class="spacer" />
        <p class="muted" role="status">
          {value && !isBusy && counted(value.pages.length, "page")}
        </p>
        {isBusy && <Working label={unmade.value ? "Making puzzles" : "Setting the pages"} />}
        <Button icon={Download} look="primary" disabled={!value || isBusy} onClick={() => setDownloading(true)}>
          Download
        </Button>
      </div>
      <div class="workspace">
        <section class="panel book" aria-label="Contents and layout">
          <TextField label="Title" value={now.title} onChange={(title) => change({ title })} />
          <Tabs label="Parts of the book" tabs={Object.keys(PANELS) as Tab[]} current={tab} onChange={setTab}>
            <Panel />
          </Tabs>
        </section>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus */}
        <section class="sheet-space" aria-label="Pages" aria-busy={isBusy} tabIndex={0}>
          <Remarks tone="error" lines={[error]} />
          <Remarks tone="warning" lines={value?.warnings ?? []} />
          {value && <Pages pages={value.pages} />}
          {!hasPuzzles && !isBusy && (
            <p class="muted nothing">Add a section, and the pages of your book appear here.</p>
          )}
        </section>
      </div>
      {downloading && (
        <Downloads cautions={[...shortfalls, ...(value?.warnings ?? [])]} onClose={() => setDownloading(false)} />
      )}
    </>
  );
}
