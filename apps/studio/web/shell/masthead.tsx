import { ChevronLeft, Copy, History, Pencil, Play, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FinishedTools } from "../finished/view.js";
import { copy, moveToBin } from "../library/actions.js";
import { VersionsDialog } from "../library/versions-dialog.js";
import { addressOf, HOME, type Screen } from "../route.js";
import { nameOf } from "../store/cards.js";
import type { Card } from "../store/database.js";
import { relabel } from "../store/library.js";
import { Button } from "../ui/button.js";
import { Menu } from "../ui/menu.js";

const Logo = (): VNode => <img src="icon.svg" alt="" width={26} height={26} />;

interface BarProps {
  readonly card: Card;
  readonly at: Screen["at"];
}

/** The way between making a puzzle and playing it. A kakuro or a finished puzzle is played in its own view. */
function Switch({ card: { id, kind }, at }: BarProps): VNode | null {
  if (at === "unreadable" || kind === "kakuro" || kind === "book") return null;
  if (kind === "finished") return <FinishedTools />;
  const [Icon, name, to] = at === "play" ? [Pencil, "Edit", addressOf(id)] : [Play, "Play", addressOf(id, "play")];
  return (
    <a class="button" href={to}>
      <Icon size={17} aria-hidden="true" />
      <span>{name}</span>
    </a>
  );
}

function PuzzleBar({ card, at }: BarProps): VNode {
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
      <Switch card={card} at={at} />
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

export function Masthead({ card, at }: Omit<BarProps, "card"> & { readonly card: Card | undefined }): VNode {
  return (
    <header class="masthead">
      {card ? (
        <PuzzleBar key={card.id} card={card} at={at} />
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
