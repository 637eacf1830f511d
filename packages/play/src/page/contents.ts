// The index of a page that holds several puzzles.
import type { AnyGame } from "../game/open.js";
import { bylineOf, describe } from "../game/open.js";
import { html, type Markup } from "./markup.js";

/** The grid's pattern, which gives nothing away. */
function thumbnail({ puzzle, setup: { width, height, open } }: AnyGame): Markup {
  const side = puzzle.kind === "wordsearch" ? ".5" : ".9";
  const squares = open.map((isOpen, cell) =>
    isOpen ? `M${cell % width} ${Math.floor(cell / width)}h${side}v${side}h-${side}z` : "",
  );
  const isSolid = "style" in puzzle ? puzzle.style === "newspaper" : puzzle.kind === "kakuro";
  const ground = isSolid && html`<rect x="-.1" y="-.1" width="${width}.1" height="${height}.1"/>`;
  return html`<svg viewBox="-.1 -.1 ${width}.1 ${height}.1" aria-hidden="true">${ground}<path d="${squares}"/></svg>`;
}

/** A link to the puzzle that is `number`th on the page. */
export function card(game: AnyGame, number: number): Markup {
  const { name } = describe(game);
  const { title } = game.puzzle;
  const facts = [title && name, `${game.setup.width}×${game.setup.height}`, bylineOf(game)].filter(Boolean).join(" · ");
  return html`<li><a href="#${number}" data-key="${game.key}">${thumbnail(game)}<span><b dir="auto">${number}. ${title || name}</b>
<small>${facts}</small><em hidden>✓ ${game.words.solved}</em></span></a></li>\n`;
}
