import { graphemes } from "./graphemes.js";
import { languageOf, ORTHOGRAPHIES, type Orthography, withoutArticle } from "./languages.js";

/** How an answer is spelled in a grid. */
export interface CellOptions {
  /** Write É as E. See {@link foldAccents}. */
  readonly foldAccents?: boolean | undefined;
  /** Leave the letters as typed: no capitals, and ß and final forms stay. */
  readonly keepCase?: boolean | undefined;
  /** Use the Turkish capitals, where i is İ and only ı is I. */
  readonly turkish?: boolean | undefined;
  /** Spell as this language's puzzles do: "de" writes Ä as AE, and "nl" puts IJ in one cell. One of `LANGUAGES`. */
  readonly lang?: string | undefined;
  /** With `lang`, leave out an opening article: "el león" is LEON. */
  readonly dropArticles?: boolean | undefined;
}

// Patterns with Unicode properties are slow to compile, so they sit in functions that plain answers never reach.
const PLAIN = /^[A-Za-z0-9]*$/;

/** Spaces and hyphens, which part the words of a phrase. */
const BREAK = /([\s_\u058a\u05be\u2010-\u2015\u2212\u30fb\uff0d-]+)/;

/** Apostrophes, quotation marks and stops; then soft hyphens, the Arabic tatweel and marks of direction. */
const SILENT =
  /['`´ʹʻʼ‘’‚‛′＇"“”„«»‹›.,!¡¿…·\u05f3\u05f4\u00ad\u0640\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** Joiners only shape what stands on both sides of them, so they mean nothing at the edge of a cell. */
const JOINER = /\u200c|\u200d/;
const EDGE_JOINERS = /^(?:\u200c|\u200d)+|(?:\u200c|\u200d){1,4}$/g;

/** Letters that a crossword writes in another form: a final form could not cross the middle of a word. */
const GRID_FORMS: Readonly<Record<string, string>> = { ẞ: "SS", ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };

/** Letters whose accent is part of their shape, so that Unicode does not decompose them. */
const BASE_LETTERS: Readonly<Record<string, string>> = {
  ...{ Ø: "O", Ł: "L", Đ: "D", Ħ: "H", Æ: "AE", Œ: "OE", Ё: "Е" },
  ...{ ø: "o", ł: "l", đ: "d", ħ: "h", æ: "ae", œ: "oe", ё: "е", ı: "i" },
};

/**
 * Takes the accents off Latin and Greek letters, the vowel points off Hebrew and Arabic, and stress marks and the dots
 * of Ё off Cyrillic. Marks that make a different letter stay: Й, the voicing of kana, Indic vowel signs.
 */
export function foldAccents(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\u00c0-\u024f\u0386-\u03ce\u1e00-\u1fff]/g, (letter) => letter.normalize("NFD"))
    .replace(/[\u0300-\u036f]|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]|[\u064b-\u0652\u0670]/g, "")
    .replace(/[ØŁĐĦÆŒЁøłđħæœёı]/g, (letter) => BASE_LETTERS[letter]);
}

/**
 * The cells that an answer takes in a grid, one grapheme cluster each and in capitals. Spaces, hyphens, apostrophes,
 * stops and invisible characters take none. ß takes two (SS), and Greek and Hebrew final letters take their usual form.
 * @throws RangeError for a `lang` that is not known.
 */
export function answerCells(text: string, options: CellOptions = {}): string[] {
  if (PLAIN.test(text) && !options.turkish && options.lang === undefined) {
    return (options.keepCase ? text : text.toUpperCase()).split("");
  }
  const parts = splitPhrase(text, options);
  if (parts.length === 1) return wordCells(parts[0], options);
  return parts.flatMap((part, index) => (index % 2 === 0 ? wordCells(part, options) : []));
}

/** The lengths of an answer's words, in cells, as printed after a clue: "(3,5)" for "ice cream", "(1-3)" for "X-ray". */
export function enumeration(text: string, options: CellOptions = {}): string {
  const parts = splitPhrase(text, options);
  let lengths = "";
  for (let index = 0; index < parts.length; index += 2) {
    const { length } = wordCells(parts[index], options);
    if (length === 0) continue;
    if (lengths !== "") lengths += /[\s_\u30fb]/.test(parts[index - 1]) ? "," : "-";
    lengths += length;
  }
  return `(${lengths || 0})`;
}

/** Words at even indexes, and what parts them at odd ones. */
function splitPhrase(phrase: string, { lang, dropArticles }: CellOptions): string[] {
  const text = dropArticles && lang !== undefined ? withoutArticle(phrase, ORTHOGRAPHIES[languageOf(lang)]) : phrase;
  // After a lone word, a question mark is more often a letter that an encoding lost, and must not pass unseen.
  const isQuestion = text.endsWith("?") && /[\s¿]/.test(text);
  return (isQuestion ? text.slice(0, -1) : text).replace(SILENT, "").split(BREAK);
}

function wordCells(word: string, options: CellOptions): string[] {
  const language = options.lang === undefined ? undefined : languageOf(options.lang);
  let text = word.replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC")).normalize("NFC");
  if (!options.keepCase) {
    if (options.turkish || language === "tr") text = text.replaceAll("i", "İ");
    text = text.toUpperCase().replace(/[ẞךםןףץ]/g, (letter) => GRID_FORMS[letter]);
  }
  if (language !== undefined) text = respell(text, ORTHOGRAPHIES[language]);
  if (options.foldAccents) text = foldAccents(text);
  const cells = joinDigraphs(graphemes(text.normalize("NFC")), language && ORTHOGRAPHIES[language].digraphs);
  return JOINER.test(text) ? cells.map((cell) => cell.replace(EDGE_JOINERS, "")).filter((cell) => cell !== "") : cells;
}

function respell(text: string, { letters, rewrites }: Orthography): string {
  return text.replace(
    /[^ -~]/g,
    (letter) => rewrites?.[letter] ?? (letters?.includes(letter) ? letter : foldAccents(letter)),
  );
}

/** Puts each of these pairs of letters in one cell, from the left. They are given in capitals and match either case. */
export function joinDigraphs(letters: string[], digraphs: readonly string[] | undefined): string[] {
  if (digraphs === undefined) return letters;
  const cells: string[] = [];
  for (let at = 0; at < letters.length; at++) {
    const isPair = at + 1 < letters.length && digraphs.includes((letters[at] + letters[at + 1]).toUpperCase());
    cells.push(isPair ? letters[at] + letters[++at] : letters[at]);
  }
  return cells;
}
