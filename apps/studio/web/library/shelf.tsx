import { ArchiveRestore, Copy, Download, History, Pencil, Trash2, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { addressOf } from "../route.js";
import { nameOf } from "../store/cards.js";
import type { Card } from "../store/database.js";
import { cards, destroy, relabel } from "../store/library.js";
import { Button, FileButton } from "../ui/button.js";
import { type Closable, Dialog } from "../ui/dialog.js";
import { TextField } from "../ui/fields.js";
import { Menu } from "../ui/menu.js";
import { notifyFailure } from "../ui/notices.js";
import { counted, whenOf } from "../ui/text.js";
import { Working } from "../ui/working.js";
import { copy, moveToBin } from "./actions.js";
import { exportLibrary, libraryLane, openFile } from "./open.js";
import { Thumbnail } from "./picture.js";
import { VersionsDialog } from "./versions-dialog.js";

/** More cards are drawn as the last of these comes near. */
const BATCH = 20;

/** The puzzles that a search finds, newest first. */
export function findCards(search: string, inBin = false): Card[] {
  const wanted = search.toLowerCase().split(/\s+/);
  const isFound = (card: Card): boolean => {
    const text = [nameOf(card), card.title, card.label, ...card.facts].join(" ").toLowerCase();
    return wanted.every((word) => text.includes(word));
  };
  return [...cards.value.values()]
    .filter((card) => !card.blank && Boolean(card.deleted) === inBin && isFound(card))
    .sort((a, b) => b.changed - a.changed);
}

export const factsOf = ({ label, facts }: Card): string =>
  [label, ...facts].map((fact) => fact.replaceAll(" ", "\u00a0")).join(" · ");

function RenameDialog({ card, onClose }: Closable & { readonly card: Card }): VNode {
  const [name, setName] = useState(nameOf(card));
  const rename = (): void => {
    relabel(card.id, { name });
    onClose();
  };
  return (
    <Dialog title="Rename" onClose={onClose} onSubmit={rename}>
      <TextField label="Name" value={name} onChange={setName} />
      <div class="row">
        <span class="spacer" />
        <Button look="primary">Rename</Button>
      </div>
    </Dialog>
  );
}

function EmptyBinDialog({ onClose }: Closable): VNode {
  const [ids] = useState(() => findCards("", true).map(({ id }) => id));
  return (
    <Dialog title="Empty the bin?" onClose={onClose} onSubmit={() => destroy(ids).then(onClose, notifyFailure)}>
      <p>This deletes {counted(ids.length, "puzzle")} and all earlier versions. It cannot be undone.</p>
      <div class="row">
        <span class="spacer" />
        <Button onClick={onClose}>Keep them</Button>
        <Button look="primary">Delete for good</Button>
      </div>
    </Dialog>
  );
}

function CardView({ card }: { readonly card: Card }): VNode {
  const [OpenDialog, setDialog] = useState<typeof RenameDialog>();
  const name = nameOf(card);
  return (
    <li class="card">
      <a href={addressOf(card.id)}>
        <Thumbnail picture={card.picture} />
        <b dir="auto">{name}</b>
        <span class="hint">{factsOf(card)}</span>
      </a>
      <div class="group">
        <span class="hint spacer">{whenOf(card.changed)}</span>
        {card.deleted ? (
          <Button
            icon={ArchiveRestore}
            label={`Put back ${name}`}
            look="quiet"
            onClick={() => relabel(card.id, { deleted: false })}
          >
            Put back
          </Button>
        ) : (
          <Menu
            label={`More for ${name}`}
            items={[
              ["Rename", Pencil, () => setDialog(() => RenameDialog)],
              ["Duplicate", Copy, () => copy(card)],
              ["Earlier versions", History, () => setDialog(() => VersionsDialog)],
              ["Delete", Trash2, () => moveToBin(card)],
            ]}
          />
        )}
      </div>
      {OpenDialog && <OpenDialog card={card} onClose={() => setDialog(undefined)} />}
    </li>
  );
}

function Cards({ found }: { readonly found: readonly Card[] }): VNode {
  const [count, setCount] = useState(BATCH);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const last = found.length > count && list.current?.lastElementChild;
    if (!last) return;
    const observer = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && setCount(count + BATCH), {
      rootMargin: "600px",
    });
    observer.observe(last);
    return () => observer.disconnect();
  }, [count, found]);
  return (
    <ul ref={list} class="cards">
      {found.slice(0, count).map((card) => (
        <CardView key={card.id} card={card} />
      ))}
    </ul>
  );
}

export function Shelf(): VNode {
  const [search, setSearch] = useState("");
  const [wantsBin, setWantsBin] = useState(false);
  const [emptying, setEmptying] = useState(false);
  const [kept, binned] = [findCards("").length, findCards("", true).length];
  const inBin = wantsBin && binned > 0;
  const found = findCards(search, inBin);
  return (
    <section class="stack" aria-labelledby="shelf">
      <div class="row shelf-bar">
        <h2 id="shelf" class="spacer">
          {inBin ? "The bin" : "Your puzzles"} <span class="muted">{found.length || ""}</span>
        </h2>
        {libraryLane.progress.value && <Working label="Working" />}
        {kept + binned > 0 && (
          <input
            type="search"
            aria-label="Search your puzzles"
            placeholder="Search"
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        )}
        <div class="group">
          {inBin && (
            <Button look="quiet" onClick={() => setEmptying(true)}>
              Empty the bin
            </Button>
          )}
          {binned > 0 && (
            <Button icon={Trash2} look="quiet" pressed={inBin} onClick={() => setWantsBin(!inBin)}>
              Bin
            </Button>
          )}
          <FileButton icon={Upload} look="quiet" multiple onFile={(file) => openFile(file).catch(notifyFailure)}>
            Import
          </FileButton>
          <Button
            icon={Download}
            look="quiet"
            disabled={kept + binned === 0}
            onClick={() => exportLibrary().catch(notifyFailure)}
          >
            Export all
          </Button>
        </div>
      </div>
      {found.length === 0 && (
        <p class="muted nothing">
          {search.trim() ? "No puzzle matches that." : "Whatever you make or open is kept here, in this browser."}
        </p>
      )}
      <Cards key={`${inBin} ${search}`} found={found} />
      {kept > 0 && (
        <p class="hint">These are kept in this browser only. Export all makes a backup, or takes them to another.</p>
      )}
      {emptying && <EmptyBinDialog onClose={() => setEmptying(false)} />}
    </section>
  );
}
