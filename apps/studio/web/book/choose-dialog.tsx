import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Thumbnail } from "../library/picture.js";
import { factsOf, findCards } from "../library/shelf.js";
import { nameOf } from "../store/cards.js";
import { Button } from "../ui/button.js";
import { type Closable, Dialog } from "../ui/dialog.js";
import { TextField } from "../ui/fields.js";
import { counted } from "../ui/text.js";

const MOST_SHOWN = 100;

interface ChooseProps extends Closable {
  /** The puzzles that the book has already. */
  readonly taken: readonly string[];
  readonly onChoose: (ids: readonly string[]) => void;
}

/** Picks puzzles from the library, in the order in which they are ticked. */
export function ChooseDialog({ taken, onChoose, onClose }: ChooseProps): VNode {
  const [search, setSearch] = useState("");
  const [ids, setIds] = useState<readonly string[]>([]);
  const found = findCards(search).filter(({ id, kind }) => kind !== "book" && !taken.includes(id));
  const finish = (): void => {
    onChoose(ids);
    onClose();
  };
  return (
    <Dialog title="Puzzles from the library" onClose={onClose} onSubmit={finish}>
      <TextField label="Search" value={search} onChange={setSearch} />
      <ul class="puzzle-rows scrolling">
        {found.slice(0, MOST_SHOWN).map((card) => (
          <li key={card.id}>
            <label class="check spacer">
              <input
                type="checkbox"
                checked={ids.includes(card.id)}
                onChange={({ currentTarget }) =>
                  setIds(currentTarget.checked ? [...ids, card.id] : ids.filter((id) => id !== card.id))
                }
              />
              <Thumbnail picture={card.picture} />
              <span>
                <b dir="auto">{nameOf(card)}</b>
                <br />
                <span class="hint">{factsOf(card)}</span>
              </span>
            </label>
          </li>
        ))}
        {found.length === 0 && <li class="muted">There is no puzzle to add.</li>}
        {found.length > MOST_SHOWN && (
          <li class="muted">And {found.length - MOST_SHOWN} more, which a search will find.</li>
        )}
      </ul>
      <div class="row">
        <Button look="quiet" onClick={() => setIds([...new Set([...ids, ...found.map(({ id }) => id).reverse()])])}>
          Tick all
        </Button>
        <span class="spacer" />
        <Button look="primary" disabled={ids.length === 0}>
          Add {counted(ids.length, "puzzle")}
        </Button>
      </div>
    </Dialog>
  );
}
