import { ChevronLeft, Copy, History, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { copy, moveToBin } from "../library/actions.js";
import { VersionsDialog } from "../library/versions-dialog.js";
import { HOME } from "../route.js";
import { nameOf } from "../store/cards.js";
import type { Card } from "../store/database.js";
import { relabel } from "../store/library.js";
import { Button } from "../ui/button.js";
import { Menu } from "../ui/menu.js";

const Logo = (): VNode => <img src="icon.svg" alt="" width={26} height={26} />;

function PuzzleBar({ card }: { readonly card: Card }): VNode {
  const [showsVersions, setShowsVersions] = useState(false);
  return (
    <>
      <a class="button quiet back" href={HOME} aria-label="Library">
        <ChevronLeft size={17} aria-hidden="true" />
        <Logo />
        <span>Library</span>
      </a>
      <h1 class="spoken">{nameOf(card)}</h1>
      <input
        class="name"
        type="text"
        dir="auto"
        aria-label="Name in the library"
        title="Rename"
        placeholder={nameOf({ ...card, name: undefined })}
        value={card.name ?? ""}
        onInput={({ currentTarget }) => relabel(card.id, { name: currentTarget.value })}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      />
      {card.deleted && <Button onClick={() => relabel(card.id, { deleted: false })}>Take out of the bin</Button>}
      <Menu
        label="More"
        items={[
          ["Earlier versions", History, () => setShowsVersions(true)],
          ["Duplicate", Copy, () => copy(card)],
          ["Delete", Trash2, () => moveToBin(card)],
        ]}
      />
      {showsVersions && <VersionsDialog card={card} onClose={() => setShowsVersions(false)} />}
    </>
  );
}

export function Masthead({ card }: { readonly card: Card | undefined }): VNode {
  return (
    <header class="masthead">
      {card ? (
        <PuzzleBar key={card.id} card={card} />
      ) : (
        <>
          <a class="brand" href={HOME}>
            <Logo />
            Gridwright
          </a>
          <span class="spacer" />
          <a class="hint" href="licences.txt" target="_blank" rel="noreferrer">
            Licences
          </a>
        </>
      )}
    </header>
  );
}
