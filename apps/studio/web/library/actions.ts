// What can be done to a puzzle as a whole, from the library or while it is open.
import { addressOf, goTo, HOME, screen } from "../route.js";
import { nameOf } from "../store/cards.js";
import type { Card } from "../store/database.js";
import { duplicate, relabel } from "../store/library.js";
import { notify, offerUndo } from "../ui/notices.js";

const isHome = (): boolean => screen.peek().at === "home";

export async function copy(card: Card): Promise<void> {
  const id = await duplicate(card);
  if (isHome()) return;
  await goTo(addressOf(id));
  notify("success", "This is the copy");
}

export async function moveToBin(card: Card): Promise<void> {
  relabel(card.id, { deleted: true });
  if (!isHome()) await goTo(HOME);
  offerUndo(`Moved “${nameOf(card)}” to the bin`, () => relabel(card.id, { deleted: false }));
}
