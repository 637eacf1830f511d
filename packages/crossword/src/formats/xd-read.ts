// The .xd format, version 3, with the sections that Puzzmo's tools add: "Design" for looks, "Start" for given letters.
import { graphemes, splitLines } from "@gridwright/lexicon";
import { BLOCK, type Cell, type Crossword, createCrossword, VOID } from "../crossword.js";
import type { Line } from "../picture.js";
import { answerOf, slotsOf } from "../slots.js";
import { addBar, type Draft, joinReadings, letterCell, sizeOf } from "./draft.js";
import { isShade } from "./markup.js";
import { CLUE, FIELD, readClues, type XdClue } from "./xd-clues.js";

const MOST_READINGS = 26;
const HEADING = /^## +(\S.*)$/;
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

/** Pairs such as "1=ONE", between spaces or commas. A key that comes twice has two readings. */
function readRebuses(field = ""): Map<string, string | undefined> {
  const rebuses = new Map<string, string[]>();
  for (const pair of field.split(/(?<!=)[,;](?=\s*\S=)|\s+/)) {
    const [, key, value] = /^(.+?)=(.+)$/.exec(pair) ?? [];
    if (key !== undefined) rebuses.set(key, [...(rebuses.get(key) ?? []).slice(0, MOST_READINGS), value]);
  }
  return new Map(Array.from(rebuses, ([key, values]) => [key, joinReadings(values)]));
}

/** How many clues have a slot of their number that their answer fits. */
function agreement(grid: Crossword, clues: readonly XdClue[]): number {
  const slots = new Map(slotsOf(grid).map((slot) => [`${slot.direction} ${slot.number}`, answerOf(grid, slot)]));
  return clues.filter(({ direction, label, answer }) => {
    const held = slots.get(`${direction} ${label}`);
    return held !== undefined && (answer === "" || held.length === answer.replace(/[|\s]/g, "").length);
  }).length;
}

export function readXd(text: string): Draft {
  const sections = splitSections(text);
  const linesOf = (name: string): Line[] => sections.get(name) ?? [];
  const pairs = linesOf("metadata").map((line) => FIELD.exec(line.text) ?? ["", "", ""]);
  const fields = new Map(pairs.map(([, key, value]) => [key.trim().toLowerCase(), value.trim().replace(/^N\/A$/, "")]));
  const rebuses = readRebuses(fields.get("rebus"));
  const special = fields.get("special")?.toLowerCase();
  const rows = linesOf("grid").map(({ text, line }) => ({ marks: graphemes(text), line }));
  const { width, height } = sizeOf(rows);
  const start = linesOf("start").map(({ text }) => graphemes(text));
  const clues = readClues(linesOf("clues"), fields);

  const gridWith = (dot: Cell): Crossword => {
    const cells = rows.flatMap(({ marks }, row) =>
      marks.map((mark, col) => {
        const isSpecial = Boolean(special) && mark !== mark.toUpperCase();
        const look = {
          given: start[row]?.[col]?.toUpperCase() === mark.toUpperCase(),
          circled: isSpecial && special !== "shaded",
          shaded: isSpecial && special === "shaded",
        };
        if (rebuses.has(mark)) return letterCell(rebuses.get(mark), look);
        return "#■".includes(mark) ? BLOCK : "_＿".includes(mark) ? VOID : mark === "." ? dot : letterCell(mark, look);
      }),
    );
    applyDesign(cells, width, linesOf("design"));
    return createCrossword(width, height, cells);
  };
  // A dot is an empty cell in the specification and a block in Puzzmo's files. The clues show which is meant.
  const [open, blocked] = [gridWith(letterCell(undefined)), gridWith(BLOCK)];
  const { cells } = agreement(blocked, clues) > agreement(open, clues) ? blocked : open;

  const notes = [
    fields.get("description"),
    fields.get("notes"),
    linesOf("notes")
      .map((line) => line.text)
      .join("\n")
      .trim(),
  ];
  return {
    ...{ width, height, cells, clues, spellsOutLinks: true, notes: notes.filter(Boolean).join("\n\n") },
    ...{
      title: fields.get("title"),
      theme: fields.get("themed"),
      author: fields.get("author") ?? fields.get("creator"),
      copyright: fields.get("copyright"),
    },
  };
}
