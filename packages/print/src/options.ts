import { InputError, wordingOf } from "@gridwright/lexicon";
import { LABELS, type Labels, pageLanguage } from "./labels.js";

export const PAPERS = ["a4", "letter", "6x9"] as const;
export type Paper = (typeof PAPERS)[number];

/** A TrueType or OpenType font, or a collection of them. */
export interface FontFile {
  readonly bytes: Uint8Array;
  /** Named in messages. */
  readonly file?: string | undefined;
  /** Which font of a collection: its number from 1, or its name. The default is the first. */
  readonly face?: string | undefined;
}

export interface Fonts {
  readonly regular: Uint8Array;
  readonly bold: Uint8Array;
  /** Tried in order before the other two, for each character. */
  readonly custom?: Uint8Array | readonly FontFile[] | undefined;
}

export interface PrintOptions {
  /** An SVG file holds all the pages, one under another. */
  readonly format: "pdf" | "svg";
  readonly fonts: Fonts;
  /** The default is "a4". */
  readonly paper?: Paper | undefined;
  /** Clues and word lists in 16 points or more, and grids as large as the paper allows. */
  readonly largePrint?: boolean | undefined;
  /** Whether the answer key follows the puzzles (the default), or is all that is printed. */
  readonly answers?: boolean | "only" | undefined;
  /** The title of a single puzzle, or of a book, which then gets a title page. */
  readonly title?: string | undefined;
  /** Lines for the solver's name and the date. Several puzzles are then loose sheets, each with the title. */
  readonly nameLines?: boolean | undefined;
  /** How many letters to give away, or "first" for the first letter of every word. */
  readonly starters?: number | "first" | undefined;
  /** Lists a crossword's answers. By default that is done only when it has no clues. */
  readonly wordBank?: boolean | undefined;
  /** The language of the pages' own words, for puzzles that have no `lang`. The default is that of the first puzzle. */
  readonly lang?: string | undefined;
  readonly labels?: Partial<Labels> | undefined;
  /** Called before each page is drawn, with the number drawn so far. Throw from it to stop. */
  readonly onPage?: ((drawn: number, pages: number) => void) | undefined;
}

/** The options that shape the pages, checked and with their defaults. */
export interface Settings {
  readonly paper: Paper;
  readonly largePrint: boolean;
  readonly answers: boolean | "only";
  readonly title: string;
  readonly nameLines: boolean;
  readonly starters: number | "first";
  readonly wordBank: boolean | undefined;
  readonly lang: string;
  readonly labels: Labels;
}

export function settingsOf(options: PrintOptions): Settings {
  const { format, paper = "a4", starters = 0, labels = {} } = options;
  if (format !== "pdf" && format !== "svg") throw new InputError(`the format must be pdf or svg, not "${format}"`);
  if (!PAPERS.includes(paper)) throw new InputError(`the paper must be one of ${PAPERS.join(", ")}, not "${paper}"`);
  if (starters !== "first" && !(Number.isInteger(starters) && starters >= 0)) {
    throw new InputError(`starters must be a whole number or "first", not "${starters}"`);
  }
  const lang = pageLanguage(options.lang);
  const given = Object.entries(labels).filter(([, text]) => text !== undefined);
  for (const [name] of given) {
    if (Object.hasOwn(LABELS, name)) continue;
    throw new InputError(`there is no label "${name}"; the labels are ${Object.keys(LABELS).join(", ")}`);
  }
  return {
    paper,
    starters,
    largePrint: options.largePrint ?? false,
    answers: options.answers ?? true,
    title: options.title?.trim() ?? "",
    nameLines: options.nameLines ?? false,
    wordBank: options.wordBank,
    lang,
    labels: { ...wordingOf(lang), ...Object.fromEntries(given) },
  };
}
