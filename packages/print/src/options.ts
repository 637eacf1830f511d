import { InputError, wordingOf } from "@gridwright/lexicon";
import { checkKdpTrim } from "./kdp.js";
import { LABELS, type Labels, pageLanguage } from "./labels.js";
import { type PaperSize, type Trim, trimOf } from "./paper.js";

export const MOST_PER_PAGE = 12;

/** A TrueType or OpenType font, or a collection of them. */
export interface FontFile {
  readonly bytes: Uint8Array;
  /** Named in messages. */
  readonly file?: string | undefined;
  /** Which font of a collection: its number from 1, or its name. The default is the first. */
  readonly face?: string | undefined;
}

export interface Fonts {
  /** The pages' own look. `regular` and `bold` stand behind it, for the characters that it lacks. */
  readonly typeface?: { readonly regular: Uint8Array; readonly bold: Uint8Array } | undefined;
  readonly regular: Uint8Array;
  readonly bold: Uint8Array;
  /** Tried in order before the others, for each character. */
  readonly custom?: Uint8Array | readonly FontFile[] | undefined;
}

/** The options that shape the pages. */
export interface PageSetup {
  /** The default is "a4", or "6x9" with `kdp`. */
  readonly paper?: PaperSize | undefined;
  /** All type in 16 points or more, or a warning that names the pages where it cannot be. */
  readonly largePrint?: boolean | undefined;
  /** An interior that meets Amazon KDP's rules, or an error that names the one that it cannot meet. */
  readonly kdp?: boolean | undefined;
  /** How many puzzles share a page. The default is 1, or in a whole book 2 where they stay roomy. */
  readonly perPage?: number | undefined;
  /** Whether the answer key follows the puzzles (the default), or is all that is printed. */
  readonly answers?: boolean | "only" | undefined;
  /** How many letters to give away, or "first" for the first letter of every word. */
  readonly starters?: number | "first" | undefined;
  /** Lists a crossword's answers. By default that is done only when it has no clues. */
  readonly wordBank?: boolean | undefined;
  /** The language of the pages' own words, for puzzles that have no `lang`. The default is that of the first puzzle. */
  readonly lang?: string | undefined;
  readonly labels?: Partial<Labels> | undefined;
}

export interface BookOptions extends PageSetup {
  readonly fonts: Fonts;
  /** Called before each page is drawn, with the number drawn so far. Throw from it to stop. */
  readonly onPage?: ((drawn: number, pages: number) => void) | undefined;
}

export interface PrintOptions extends BookOptions {
  /** An SVG file holds all the pages, one under another. */
  readonly format: "pdf" | "svg";
  /** The title of a single puzzle, or of several, which then get a title page. */
  readonly title?: string | undefined;
  /** Lines for the solver's name and the date. Several puzzles are then loose sheets, each with the title. */
  readonly nameLines?: boolean | undefined;
  /** Each grid alone, on a page that is cut to fit it. */
  readonly gridOnly?: boolean | undefined;
  /** Each crossword as an editor asks for it: the filled grid, and double-spaced clues with their answers. */
  readonly manuscript?: boolean | undefined;
  /** The lines under the author's name on a manuscript, such as an address. */
  readonly contact?: readonly string[] | undefined;
}

/** The options that shape the pages, checked and with their defaults. */
export interface Settings {
  readonly trim: Trim;
  readonly largePrint: boolean;
  readonly kdp: boolean;
  readonly runningHeads: boolean;
  readonly answers: boolean | "only";
  readonly title: string;
  readonly nameLines: boolean;
  readonly starters: number | "first";
  readonly wordBank: boolean | undefined;
  readonly lang: string;
  readonly labels: Labels;
}

/** @throws InputError for a setup that no puzzles could be printed with */
export function checkSetup(setup: PageSetup): void {
  settingsOf(setup);
}

export function settingsOf(options: Partial<PrintOptions>, runningHeads = false): Settings {
  const { format = "pdf", kdp = false, paper = kdp ? "6x9" : "a4", perPage = 1, starters = 0, labels = {} } = options;
  if (format !== "pdf" && format !== "svg") throw new InputError(`the format must be pdf or svg, not "${format}"`);
  const trim = trimOf(paper);
  if (kdp) checkKdpTrim(trim);
  if (kdp && (format === "svg" || options.gridOnly)) throw new InputError("KDP takes a PDF of whole pages");
  if (!(Number.isInteger(perPage) && perPage >= 1 && perPage <= MOST_PER_PAGE)) {
    throw new InputError(`a page holds from 1 to ${MOST_PER_PAGE} puzzles, not ${perPage}`);
  }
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
    ...{ trim, kdp, runningHeads, starters },
    largePrint: options.largePrint ?? false,
    answers: options.answers ?? true,
    title: options.title?.trim() ?? "",
    nameLines: options.nameLines ?? false,
    wordBank: options.wordBank,
    lang,
    labels: { ...wordingOf(lang), ...Object.fromEntries(given) },
  };
}
