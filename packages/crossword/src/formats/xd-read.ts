// The .xd format, version 3, with the "## Design" section that Puzzmo's tools add for bars and backgrounds.
import { graphemes, InputError, splitLines } from "@gridwright/lexicon";
import { BLOCK, type Cell, checkSize, createCrossword, VOID } from "../crossword.js";
import type { Line } from "../picture.js";
import { entriesOf } from "../slots.js";
import { addBar, type Draft, type DraftClue, directionNamed, letterCell } from "./draft.js";
import { isShade } from "./markup.js";

const HEADING = /^## +(\S.*)$/;
const FIELD = /^([A-Za-z][\w -]*):(.*)$/;
const CLUE = /^([A-Z]?)(\d[\w,/&-]*)(\.| \^)(.*)$/;
const ANSWERED_CLUE = /^[AD]\d+\.\s.*\s~\s/;

/** A file without headings has its sections in a fixed order, and each is told by the look of its lines. */
function impliedSection(section: string, text: string, blanksBefore: number, cluesRemain: boolean): string {
  if (text === "" || section === "notes") return section;
  if (section === "metadata") return FIELD.test(text) ? section : "grid";
  if (ANSWERED_CLUE.test(text)) return "clues";
  if (blanksBefore === 0) return section;
  if (blanksBefore >= 2 && section === "clues") return "notes";
  return cluesRemain || CLUE.test(text) ? "clues" : "notes";
}

function splitSections(text: string): Map<string, Line[]> {
  const lines = splitLines(text);
  const headed = lines.some((line) => /^## +grid\s*$/i.test(line));
  const lastClue = lines.findLastIndex((line) => ANSWERED_CLUE.test(line.trim()));
  const sections = new Map<string, Line[]>();
  let [section, inComment, blanks] = ["metadata", false, 0];
  lines.forEach((text, index) => {
    const trimmed = text.trim();
    const heading = headed ? HEADING.exec(text)?.[1].trim().toLowerCase() : undefined;
    const next = heading ?? (headed ? section : impliedSection(section, trimmed, blanks, index < lastClue));
    const comment: boolean = inComment || (next !== "notes" && trimmed.startsWith("<!--"));
    inComment = comment && !trimmed.endsWith("-->");
    if (comment) return;
    section = next;
    blanks = trimmed === "" ? blanks + 1 : 0;
    if (!sections.has(section)) sections.set(section, []);
    if (heading || (trimmed === "" && section !== "notes")) return;
    sections
      .get(section)
      ?.push({ text: section === "notes" ? text.replace(/^ (?= *## )/, "") : trimmed, line: index + 1 });
  });
  return sections;
}

function readMarks(lines: readonly Line[]): string[][] {
  if (lines.length === 0) throw new InputError("the .xd file has no grid");
  const width = graphemes(lines[0].text).length;
  checkSize(width, lines.length, { line: lines[0].line });
  return lines.map(({ text, line }) => {
    const marks = graphemes(text);
    if (marks.length === width) return marks;
    throw new InputError(`this row has ${marks.length} cells, but the first has ${width}`, { line });
  });
}

function clueText(marked: string): string {
  return marked
    .replace(/\{([/*_-])([^{}]*)\1\}/g, "$2")
    .replace(/\\\\?/g, (slashes) => (slashes === "\\" ? "\n" : "\\"));
}

type XdClue = DraftClue & { readonly answer: string };

function readClues(lines: readonly Line[]): XdClue[] {
  const clues: XdClue[] = [];
  for (const { text, line } of lines) {
    const [, group, label, kind, rest] = CLUE.exec(text) ?? [];
    if (kind === undefined) throw new InputError('expected a clue, such as "A1. The clue ~ ANSWER"', { line });
    if (kind === ".") {
      const tilde = `${rest.replaceAll("\u00a0", " ")} `.lastIndexOf(" ~ ");
      const [clue, answer] = tilde < 0 ? [rest, ""] : [rest.slice(0, tilde), rest.slice(tilde + 3)];
      clues.push({ label, direction: directionNamed(group), text: clueText(clue), answer });
      continue;
    }
    const [, key = "", value = ""] = FIELD.exec(rest) ?? [];
    const last = clues.length - 1;
    if (clues[last]?.label !== label) continue;
    if (key.toLowerCase() === "enumeration") clues[last] = { ...clues[last], enumeration: value };
    if (key.toLowerCase() !== "continued") continue;
    const continued = Array.from(value.matchAll(/([AD])(\d+)/g), (part) => ({
      label: part[2],
      direction: directionNamed(part[1]),
    }));
    clues[last] = { ...clues[last], continued };
  }
  return clues;
}

/** The properties that each character of the design grid stands for. */
function readStyles(lines: readonly Line[]): Map<string, Map<string, string>> {
  const styles = new Map<string, Map<string, string>>();
  for (const rule of lines
    .map(({ text }) => text.replace(/<\/?style>/g, ""))
    .join(" ")
    .split("}")) {
    const [selectors, body = ""] = rule.split("{");
    const pairs = body.split(";", 20).map((pair) => pair.split(":").map((part) => part.trim()));
    for (const selector of selectors.split(","))
      styles.set(selector.trim(), new Map(pairs.map(([name, value]) => [name, value])));
  }
  return styles;
}

function applyDesign(cells: Cell[], width: number, lines: readonly Line[]): void {
  const gridStart = lines.findIndex(({ text }) => text.includes("</style>")) + 1;
  const styles = readStyles(lines.slice(0, gridStart));
  lines.slice(gridStart, gridStart + cells.length / width).forEach(({ text }, row) => {
    graphemes(text)
      .slice(0, width)
      .forEach((mark, col) => {
        const [index, style] = [row * width + col, styles.get(mark)];
        if (style === undefined) return;
        const cell = cells[index];
        const background = style.get("background");
        const circled = background === "circle";
        const shaded = isShade(style.get("background-light") ?? (circled ? undefined : background));
        if (cell.kind === "letter") cells[index] = { ...cell, ...letterCell(undefined, { circled, shaded }) };
        if (style.get("bar-left") === "true") addBar(cells, width, index, "left");
        if (style.get("bar-top") === "true") addBar(cells, width, index, "top");
      });
  });
}

export function readXd(text: string): Draft {
  const sections = splitSections(text);
  const linesOf = (name: string): Line[] => sections.get(name) ?? [];
  const pairs = linesOf("metadata").map((line) => FIELD.exec(line.text) ?? ["", "", ""]);
  const fields = new Map(pairs.map(([, key, value]) => [key.trim().toLowerCase(), value.trim().replace(/^N\/A$/, "")]));
  const rebusPairs = (fields.get("rebus") ?? "").split(/\s+/).map((pair) => /^(.+?)=(.+)$/.exec(pair) ?? ["", "", ""]);
  const rebuses = new Map(rebusPairs.map(([, key, value]) => [key, value]));
  const special = fields.get("special")?.toLowerCase();
  const rows = readMarks(linesOf("grid"));
  const [width, height, marks] = [rows[0].length, rows.length, rows.flat()];
  const clues = readClues(linesOf("clues"));

  const cellsWith = (dot: Cell): Cell[] => {
    const cells = marks.map((mark) => {
      const isSpecial = Boolean(special) && mark !== mark.toUpperCase();
      const look = { circled: isSpecial && special !== "shaded", shaded: isSpecial && special === "shaded" };
      if (rebuses.has(mark)) return letterCell(rebuses.get(mark), look);
      return mark === "#" ? BLOCK : mark === "_" ? VOID : mark === "." ? dot : letterCell(mark, look);
    });
    applyDesign(cells, width, linesOf("design"));
    return cells;
  };
  // A dot is an empty cell in the specification and a block in Puzzmo's files. The answers show which is meant.
  const answers = new Set(clues.map(({ answer }) => answer.replace(/[|\s]/g, "").toUpperCase()));
  const agreement = (cells: Cell[]): number =>
    entriesOf(createCrossword(width, height, cells)).filter(({ answer }) => answers.has(answer.toUpperCase())).length;
  const [open, blocked] = [cellsWith(letterCell(undefined)), cellsWith(BLOCK)];
  const dotsInAnswers = [...answers].some((answer) => answer.includes("."));
  const cells = !marks.includes("#") && !dotsInAnswers && agreement(blocked) > agreement(open) ? blocked : open;

  const notes = [
    fields.get("description"),
    fields.get("notes"),
    linesOf("notes")
      .map((line) => line.text)
      .join("\n")
      .trim(),
  ];
  return {
    ...{ width, height, cells, clues, notes: notes.filter(Boolean).join("\n\n") },
    ...{
      title: fields.get("title"),
      author: fields.get("author") ?? fields.get("creator"),
      copyright: fields.get("copyright"),
    },
  };
}
