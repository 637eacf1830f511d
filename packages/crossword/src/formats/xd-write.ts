import { type Cell, type Crossword, letterOf, type SlotPlace } from "../crossword.js";
import { inRows } from "../rows.js";
import { entriesOf, placeKey } from "../slots.js";
import { losses, OWN_FEATURES, type Written, withoutControls } from "./losses.js";
import { SHADE } from "./markup.js";

const REBUS_KEYS = "1234567890@$%&+?!";
/** Further keys come from the Yi syllables, which are many, printable and without case. */
const SPARE_KEYS_START = 0xa000;
const DESIGN_KEYS = "OABCDEFGHIJKLMNP";

const oneLine = (text: string | undefined): string => withoutControls(text).replace(/[\n\u2028\u2029]/g, " ");
const picture = (marks: readonly string[], width: number): string =>
  inRows(marks, width)
    .map((row) => row.join(""))
    .join("\n");

/** A key for each value that cannot stand in the grid as one character. */
function rebusKeys(cells: readonly Cell[]): Map<string, string> {
  const values = new Set(cells.flatMap((cell) => letterOf(cell) ?? []));
  const keys = new Map<string, string>();
  let next = 0;
  const take = (): string => REBUS_KEYS[next++] ?? String.fromCodePoint(SPARE_KEYS_START + next);
  for (const value of values) {
    // Jamo and a few other letters would merge with their neighbours in a row.
    if (/^[\p{Lu}\p{N}\p{sc=Han}\p{sc=Hebrew}\p{sc=Arabic}\u3041-\u3096\u30a1-\u30fc\uac00-\ud7a3$@%&+]$/u.test(value))
      continue;
    let key = take();
    while (values.has(key)) key = take();
    keys.set(value, key);
  }
  return keys;
}

/** The specification's own way to mark cells, lower case, serves for one kind of mark on plain letters. */
function specialOf(cells: readonly Cell[]): "circle" | "shaded" | undefined {
  const marked = cells.flatMap((cell) => (cell.kind === "letter" && (cell.circled || cell.shaded) ? cell : []));
  if (marked.length === 0 || !marked.every((cell) => /^[A-Z]$/.test(cell.value ?? ""))) return undefined;
  if (!marked.some((cell) => cell.shaded)) return "circle";
  return marked.some((cell) => cell.circled) ? undefined : "shaded";
}

function designOf({ cells, width }: Crossword, withMarks: boolean): string {
  const looks = cells.map((cell, index) => {
    const [left, above] = [cells[index - 1], cells[index - width]];
    const properties = [
      withMarks && cell.kind === "letter" && cell.circled && "background: circle",
      withMarks && cell.kind === "letter" && cell.shaded && `background-light: #${SHADE}; background-dark: #555555`,
      above?.kind === "letter" && above.barBelow && "bar-top: true",
      index % width > 0 && left.kind === "letter" && left.barAfter && "bar-left: true",
    ];
    return properties.filter(Boolean).join("; ");
  });
  const styles = [...new Set(looks)].filter(Boolean);
  if (styles.length === 0) return "";
  const rules = styles.map((style, index) => `${DESIGN_KEYS[index]} { ${style} }`);
  const marks = looks.map(
    (look, index) => DESIGN_KEYS[styles.indexOf(look)] ?? (cells[index].kind === "letter" ? "." : "#"),
  );
  return `<style>\n${rules.join("\n")}\n</style>\n\n${picture(marks, width)}`;
}

function cluesOf(crossword: Crossword): string {
  const entries = entriesOf(crossword);
  const names = new Map(
    entries.map((entry) => [placeKey(entry), `${entry.direction[0].toUpperCase()}${entry.number}`]),
  );
  const nameOf = (place: SlotPlace): string | undefined => names.get(placeKey(place));
  const lines = entries.map((entry, index) => {
    const name = nameOf(entry);
    const text = oneLine(withoutControls(entry.clue).replaceAll("\\", "\\\\").replace(/\n+/g, "\\"));
    const gap = index > 0 && entry.direction !== entries[index - 1].direction ? "\n" : "";
    const enumeration = entry.enumeration ? `\n${name} ^Enumeration: ${oneLine(entry.enumeration)}` : "";
    const continued = entry.continued ? `\n${name} ^Continued: ${entry.continued.map(nameOf).join(" ")}` : "";
    return `${gap}${name}. ${text} ~ ${entry.answer}${enumeration}${continued}`;
  });
  return lines.join("\n");
}

export function writeXd(crossword: Crossword): Written {
  const { cells, width } = crossword;
  const keys = rebusKeys(cells);
  const special = specialOf(cells);
  const marks = cells.map((cell) => {
    if (cell.kind !== "letter") return cell.kind === "block" ? "#" : "_";
    if (!cell.value) return ".";
    return special && (cell.circled || cell.shaded) ? cell.value.toLowerCase() : (keys.get(cell.value) ?? cell.value);
  });
  const fields = Object.entries({
    ...{ Title: crossword.title, Author: crossword.author, Copyright: crossword.copyright, Special: special },
    Form: cells.some((cell) => cell.kind === "letter" && (cell.barAfter || cell.barBelow)) ? "barred" : "",
    Rebus: Array.from(keys, ([value, key]) => `${key}=${value}`).join(" "),
  });
  const metadata = fields
    .filter(([name, value]) => value || name === "Title")
    .map(([name, value]) => `${name}: ${oneLine(value)}`.trim());
  const sections = Object.entries({
    Metadata: metadata.join("\n"),
    Grid: picture(marks, width),
    Clues: cluesOf(crossword),
    // Indented, a line of the notes cannot pass for a heading.
    Notes: withoutControls(crossword.notes).replace(/^(?= *## )/gm, " "),
    Design: designOf(crossword, special === undefined),
  });
  const used = sections.filter(([, body]) => body);
  // Every reader knows the first form of the format, which has no headings, but it has no place for a design.
  const headed = used.some(([name]) => name === "Design") || !used.some(([name]) => name === "Clues");
  const data = used
    .map(([name, body]) => (headed ? `## ${name}\n\n${body}\n` : `${body}\n`))
    .join(headed ? "\n" : "\n\n");
  return { data, warnings: losses(crossword, "xd", OWN_FEATURES) };
}
