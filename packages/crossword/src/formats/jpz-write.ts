import type { Crossword } from "../crossword.js";
import { cellNumbers, clueLines, type Entry, entriesOf, placeKey, slotsOf } from "../slots.js";
import { themeNames } from "./draft.js";
import { losses, OWN_FEATURES, type Written } from "./losses.js";
import { escapeText, SHADE } from "./markup.js";

type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** An element as lines. Its content is a text, which is escaped, or the lines of its children. */
function element(name: string, attributes: Attributes, content: string | readonly string[] = []): string[] {
  const pairs = Object.entries(attributes)
    .filter(([, value]) => value)
    .map(([key, value]) => ` ${key}="${escapeText(String(value)).replaceAll('"', "&quot;")}"`);
  const start = `<${name}${pairs.join("")}`;
  if (typeof content === "string") return [`${start}>${escapeText(content)}</${name}>`];
  return content.length === 0 ? [`${start}/>`] : [`${start}>`, ...content.map((line) => `  ${line}`), `</${name}>`];
}

const position = (index: number, width: number): Attributes => ({
  x: (index % width) + 1,
  y: Math.floor(index / width) + 1,
});

function gridOf(crossword: Crossword): string[] {
  const { width, height, cells } = crossword;
  const numbers = cellNumbers(crossword);
  const lines = cells.flatMap((cell, index) => {
    const [left, above] = [cells[index - 1], cells[index - width]];
    const bars = {
      "left-bar": index % width > 0 && left.kind === "letter" && left.barAfter,
      "top-bar": above?.kind === "letter" && above.barBelow,
    };
    if (cell.kind !== "letter") return element("cell", { ...position(index, width), type: cell.kind, ...bars });
    const look = { "background-shape": cell.circled && "circle", "background-color": cell.shaded && `#${SHADE}` };
    return element("cell", {
      ...position(index, width),
      solution: cell.value,
      number: numbers[index],
      ...(cell.given && { "solve-state": cell.value, hint: true }),
      ...look,
      ...bars,
    });
  });
  const look = element("grid-look", { "numbering-scheme": "normal", "cell-size-in-pixels": 26 });
  return element("grid", { width, height }, [...look, ...lines]);
}

/** Some programs take the id of an across word for its number. No grid has 10,000 numbers. */
const wordId = ({ number, direction }: Entry): number => (direction === "across" ? number : 10_000 + number);

/** A linked clue has one word through all of its slots, and each later slot has a link in place of a clue. */
function wordsAndClues(crossword: Crossword): string[] {
  const slots = new Map(slotsOf(crossword).map((slot) => [placeKey(slot), slot]));
  const entries = entriesOf(crossword);
  const lines = clueLines(crossword);
  const heads = new Map(
    entries.flatMap((entry) => (entry.continued ?? []).map((place) => [placeKey(place), wordId(entry)])),
  );
  const words: string[][] = [];
  const lists = { across: [["<title><b>Across</b></title>"]], down: [["<title><b>Down</b></title>"]] };
  entries.forEach((entry, index) => {
    const { number, clue, enumeration, continued = [] } = entry;
    const head = clue || enumeration || continued.length > 0 ? undefined : heads.get(placeKey(entry));
    if (head) {
      lists[entry.direction].push(element("clue", { word: head, number, "is-link": 1 }, lines[index].text));
      return;
    }
    const cells = [entry, ...continued].flatMap((place) => slots.get(placeKey(place))?.cells ?? []);
    words.push(
      element(
        "word",
        { id: wordId(entry) },
        cells.flatMap((cell) => element("cells", position(cell, crossword.width))),
      ),
    );
    lists[entry.direction].push(
      element("clue", { word: wordId(entry), number: lines[index].label, format: enumeration }, clue),
    );
  });
  return [
    ...words,
    ...Object.values(lists).map((list) => element("clues", { ordering: "normal" }, list.flat())),
  ].flat();
}

export function writeJpz(crossword: Crossword): Written & { readonly data: string } {
  const { title, author, copyright, notes } = crossword;
  const fields = Object.entries({ title, creator: author, copyright, description: notes });
  const puzzle = element("rectangular-puzzle", { xmlns: "http://crossword.info/xml/rectangular-puzzle" }, [
    ...element(
      "metadata",
      {},
      fields.flatMap(([name, text]) => element(name, {}, text ?? "")),
    ),
    ...element("crossword", {}, [...gridOf(crossword), ...wordsAndClues(crossword)]),
  ]);
  const root = element("crossword-compiler-applet", { xmlns: "http://crossword.info/xml/crossword-compiler" }, puzzle);
  // The schema has no place for the theme, and other programs pass over an instruction that is not for them.
  const theme = themeNames(crossword);
  if (theme) root.splice(-1, 0, `  <?gridwright-theme ${theme}?>`);
  const data = `<?xml version="1.0" encoding="UTF-8"?>\n${root.join("\n")}\n`;
  return { data, warnings: losses(crossword, "jpz", OWN_FEATURES) };
}
