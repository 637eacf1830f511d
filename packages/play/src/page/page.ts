import { InputError } from "@gridwright/lexicon";
import type { Puzzle } from "@gridwright/puzzle";
import { FillInGame } from "../game/fill-in-game.js";
import { type AnyGame, describe, openGame } from "../game/open.js";
import { seal } from "../sealed.js";
import { type Words, wordsOf } from "../wording.js";
import { PAGE_STYLES } from "./assets.generated.js";
import { card } from "./contents.js";
import { html, Markup } from "./markup.js";
import { playerScript } from "./script.js";

export interface PlayOptions {
  /** The language of the wording, for a puzzle that names none. */
  readonly lang?: string | undefined;
  /** False takes away the Check menu. */
  readonly check?: boolean | undefined;
  /** False takes away the Reveal menu. */
  readonly reveal?: boolean | undefined;
  /** Phrases to use in place of the language's own, by name. */
  readonly labels?: Readonly<Record<string, string>> | undefined;
}

export interface PageOptions extends PlayOptions {
  /** The title of the page. A lone puzzle takes it as its own. */
  readonly title?: string | undefined;
  /** This and the next two stand on the index. */
  readonly author?: string | undefined;
  /** Plain text, with a blank line between paragraphs. */
  readonly introduction?: string | undefined;
  readonly copyright?: string | undefined;
}

export interface PageSection {
  readonly title?: string | undefined;
  readonly puzzles: readonly Puzzle[];
}

export interface PlayablePage {
  readonly html: string;
  readonly warnings: readonly string[];
}

/**
 * One HTML file that plays puzzles with no network. Several puzzles, or any sections, get an index.
 * @throws InputError when there is no puzzle, or one cannot be played
 */
export function playablePage(
  content: readonly Puzzle[] | { readonly sections: readonly PageSection[] },
  options: PageOptions = {},
): PlayablePage {
  const isLone = !("sections" in content) && content.length === 1;
  const sections = ("sections" in content ? content.sections : [{ puzzles: content }]).map((section: PageSection) => ({
    title: section.title,
    games: section.puzzles.map((puzzle) =>
      gameOf(isLone && options.title ? { ...puzzle, title: options.title } : puzzle, options),
    ),
  }));
  const games = sections.flatMap((section) => section.games);
  if (games.length === 0) throw new InputError("there is no puzzle to put on the page");
  const words = wordsOf(options.lang ?? games[0].puzzle.lang, options.labels);
  const title = isLone ? games[0].puzzle.title || describe(games[0]).name : options.title || words.book;
  const body = isLone
    ? html`<main id="gridwright-lone">${tagOf(games[0], options)}</main>`
    : collection(sections, words, { ...options, title });
  const page = html`<!doctype html>
<html lang="${words.lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${new Markup(PAGE_STYLES)}</style>
</head>
<body>
${body}
<script>${new Markup(playerScript([words.lang, ...games.map((game) => game.words.lang)]))}</script>
</body>
</html>
`;
  const warnings = games.flatMap((game, at) =>
    warningsOf(game).map((text) => (isLone ? text : `puzzle ${at + 1}: ${text}`)),
  );
  return { html: page.text, warnings };
}

/**
 * The `<gridwright-puzzle>` tag for one puzzle, to paste into a page that loads the player.
 * @throws InputError when the puzzle cannot be played
 */
export function puzzleTag(puzzle: Puzzle, options: PlayOptions = {}): string {
  return tagOf(gameOf(puzzle, options), options).text;
}

function gameOf(puzzle: Puzzle, options: PlayOptions): AnyGame {
  const lang = puzzle.lang ?? options.lang;
  return openGame({ ...puzzle, lang }, wordsOf(lang, options.labels));
}

function tagOf({ puzzle, words }: AnyGame, options: PlayOptions, children?: Markup): Markup {
  const off = (["check", "reveal"] as const).filter((part) => options[part] === false).join(" ");
  const attributes = [
    off && html` without="${off}"`,
    options.labels && html` labels="${JSON.stringify(options.labels)}"`,
  ];
  return html`<gridwright-puzzle${attributes} data="${seal(puzzle)}"><p>${words.needsScript}</p>${children}</gridwright-puzzle>`;
}

/** The index, and a template for each puzzle that the page's script shows in its turn. */
function collection(
  sections: readonly { readonly title: string | undefined; readonly games: readonly AnyGame[] }[],
  words: Words,
  options: PageOptions,
): Markup {
  const { title, author, introduction, copyright } = options;
  const games = sections.flatMap((section) => section.games);
  const lists = sections.map(
    (section) => html`${section.title && html`<h2 dir="auto">${section.title}</h2>`}
<ol>${section.games.map((game) => card(game, games.indexOf(game) + 1))}</ol>`,
  );
  const templates = games.map((game, at) => {
    const next = at + 1 < games.length ? html`href="#${at + 2}">${words.next}` : html`href="#">${words.contents}`;
    const links = html`<a slot="lead" href="#" aria-label="${words.contents}" title="${words.contents}"></a><a slot="finish" ${next}</a>`;
    return html`<template id="puzzle-${at + 1}">${tagOf(game, options, links)}</template>\n`;
  });
  return html`<main><nav id="gridwright-contents" aria-label="${words.contents}">
<h1 dir="auto">${title}</h1>${author && html`<p class="author" dir="auto">${author}</p>`}
${introduction?.split(/\n\s*\n/).map((paragraph) => html`<p dir="auto">${paragraph}</p>`)}
<noscript><p>${words.needsScript}</p></noscript>
${lists}${copyright && html`<footer dir="auto">© ${copyright.replace(/^(copyright\s*)?(©\s*)?/i, "")}</footer>`}
</nav></main>
${templates}`;
}

function warningsOf(game: AnyGame): string[] {
  const { puzzle } = game;
  if (puzzle.kind === "wordsearch") {
    return puzzle.words.flatMap(({ word, found }) =>
      found.length > 0 ? [] : `${word} is not in the grid, so it is not listed`,
    );
  }
  if (puzzle.kind !== "crossword" || !("lights" in game)) return [];
  if (game instanceof FillInGame) return ["there are no clues, so the page lists the words to fit into the grid"];
  const blank = game.lights.filter(({ text }) => /^(\([^\p{L}]*\))?$/u.test(text.trim())).length;
  const isFinished = game.setup.open.every((open, cell) => !open || game.setup.solution[cell]);
  return [
    ...(blank > 0 ? [`${blank === 1 ? "1 entry has" : `${blank} entries have`} no clue`] : []),
    ...(isFinished ? [] : ["some cells have no answer, so the page cannot tell when the puzzle is solved"]),
  ];
}
