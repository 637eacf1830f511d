// The script of a saved page: the element, and on a page of several puzzles, the way between them and the index.
import "./element.js";
import type { Progress } from "../game/progress.js";
import { parsed } from "./session.js";

function isSolved(key: string): boolean {
  try {
    return (parsed(localStorage.getItem(key)) as Progress | undefined)?.solved === true;
  } catch {
    return false;
  }
}

function browse(contents: HTMLElement): void {
  /** Players are kept, so that a game lasts until the page closes even where nothing can be stored. */
  const players = new Map<string, HTMLElementTagNameMap["gridwright-puzzle"]>();
  const links = [...contents.querySelectorAll<HTMLAnchorElement>("[data-key]")];
  let shown = "";
  const show = (): void => {
    const [left, number] = [shown, location.hash.slice(1)];
    const template = document.getElementById(`puzzle-${number}`) as HTMLTemplateElement | null;
    players.get(left)?.remove();
    shown = number;
    contents.hidden = template !== null;
    if (template) {
      const player =
        players.get(number) ?? document.importNode(template.content, true).querySelector("gridwright-puzzle");
      if (!player) return;
      players.set(number, player);
      contents.after(player);
      if (matchMedia("(pointer: fine)").matches) player.focus();
      return;
    }
    for (const [at, link] of links.entries()) {
      const solved = players.get(`${at + 1}`)?.progress?.solved ?? isSolved(link.dataset.key ?? "");
      link.querySelector("em")?.toggleAttribute("hidden", !solved);
    }
    links[Number(left) - 1]?.focus();
  };
  // In an iframe's srcdoc, a link's address would be read against the parent page's.
  addEventListener("click", (event) => {
    const address = (event.target as Element).closest("a")?.getAttribute("href");
    if (!address || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    location.hash = address;
  });
  addEventListener("hashchange", show);
  show();
}

const contents = document.getElementById("gridwright-contents");
if (contents) browse(contents);
else if (window === top && matchMedia("(pointer: fine)").matches) {
  document.querySelector<HTMLElement>("#gridwright-lone > gridwright-puzzle")?.focus();
}
