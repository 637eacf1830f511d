import { type Cell, type Crossword, letterOf } from "../crossword.js";
import { inRows } from "../rows.js";
import { themeNames } from "./draft.js";
import { losses, OWN_FEATURES, type Written, withoutControls } from "./losses.js";
import { SHADE } from "./markup.js";
import { oneLine, writeClues } from "./xd-clues.js";

const REBUS_KEYS = "1234567890@$%&+?!";
/** Further keys come from the Yi syllables, which are many, printable and without case. */
const SPARE_KEYS_START = 0xa000;
const DESIGN_KEYS = "OABCDEFGHIJKLMNP";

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

export function writeXd(crossword: Crossword): Written {
  const { cells, width } = crossword;
  const keys = rebusKeys(cells);
  const special = specialOf(cells);
  const marks = cells.map((cell) => {
    if (cell.kind !== "letter") return cell.kind === "block" ? "#" : "_";
    if (!cell.value) return ".";
    return special && (cell.circled || cell.shaded) ? cell.value.toLowerCase() : (keys.get(cell.value) ?? cell.value);
  });
  const start = cells.map((cell, index) => (cell.kind !== "letter" ? "#" : cell.given ? marks[index] : "."));
  const clues = writeClues(crossword);
  const fields = Object.entries({
    ...{ Title: crossword.title, Author: crossword.author, Copyright: crossword.copyright, Special: special },
    Form: cells.some((cell) => cell.kind === "letter" && (cell.barAfter || cell.barBelow)) ? "barred" : "",
    Rebus: Array.from(keys, ([value, key]) => `${key}=${value}`).join(" "),
    ...clues.fields,
    Themed: themeNames(crossword),
  });
  const metadata = fields.filter(([, value]) => value?.trim()).map(([name, value]) => `${name}: ${oneLine(value)}`);
  const sections = Object.entries({
    // The reference parser refuses a file in which no field has a value.
    Metadata: metadata.join("\n") || "Origin: Gridwright",
    Grid: picture(marks, width),
    Clues: clues.lines,
    // Indented, a line of the notes cannot pass for a heading.
    Notes: withoutControls(crossword.notes).replace(/^(?= *## )/gm, " "),
    Design: designOf(crossword, special === undefined),
    Start: /[^#.]/.test(start.join("")) ? picture(start, width) : "",
  });
  const used = sections.filter(([, body]) => body);
  // Every reader knows the first form of the format, which has no headings, but it has no place for the last two.
  const headed =
    used.some(([name]) => name === "Design" || name === "Start") || !used.some(([name]) => name === "Clues");
  const data = used
    .map(([name, body]) => (headed ? `## ${name}\n\n${body}\n` : `${body}\n`))
    .join(headed ? "\n" : "\n\n");
  return { data, warnings: losses(crossword, "xd", OWN_FEATURES) };
}
