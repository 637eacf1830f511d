/** How each language spells its answers in a grid. Its words on a page are in wording.ts. */

/** The ISO 639-1 codes of the languages that have their own puzzle spelling and wording. */
export const LANGUAGES = Object.freeze([
  ...["en", "cy", "da", "de", "el", "es", "fi", "fr", "it"],
  ...["ja", "nl", "no", "pl", "pt", "ru", "sv", "tr"],
] as const);

export type Language = (typeof LANGUAGES)[number];

export interface Orthography {
  readonly name: string;
  /** Accented letters that are letters of the alphabet. Every other accent comes off. */
  readonly letters?: string;
  /** Letters that a grid writes as others. */
  readonly rewrites?: Readonly<Record<string, string>>;
  /** Pairs of letters that share a cell, in capitals. */
  readonly digraphs?: readonly string[];
  /** With spaces between. One that ends in an apostrophe runs into its noun. */
  readonly articles?: string;
}

const pairs = (from: string, to: string): Record<string, string> =>
  Object.fromEntries([...from].map((letter, i) => [letter, to[i]]));

export const ORTHOGRAPHIES: Readonly<Record<Language, Orthography>> = {
  en: { name: "English", articles: "the a an" },
  cy: { name: "Welsh", digraphs: ["CH", "DD", "FF", "NG", "LL", "PH", "RH", "TH"], articles: "y yr" },
  da: { name: "Danish", letters: "ÆØÅæøå", articles: "en et" },
  de: {
    name: "German",
    rewrites: { Ä: "AE", Ö: "OE", Ü: "UE", ẞ: "SS", ä: "ae", ö: "oe", ü: "ue", ß: "ss" },
    articles: "der die das ein eine",
  },
  el: { name: "Greek", articles: "ο η το οι τα ένας μια μία ένα ενας ενα" },
  es: { name: "Spanish", letters: "Ññ", articles: "el la los las un una unos unas" },
  fi: { name: "Finnish", letters: "ÅÄÖŠŽåäöšž" },
  fr: { name: "French", articles: "le la les l' un une des" },
  it: { name: "Italian", articles: "il lo la i gli le l' un uno una un'" },
  ja: {
    name: "Japanese",
    rewrites: pairs(
      "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ",
      "あいうえおつやゆよわかけアイウエオツヤユヨワカケ",
    ),
  },
  nl: { name: "Dutch", rewrites: { Ĳ: "IJ", ĳ: "ij" }, digraphs: ["IJ"], articles: "de het een" },
  no: { name: "Norwegian", letters: "ÆØÅæøå", articles: "en ei et ein eit" },
  pl: { name: "Polish", letters: "ĄĆĘŁŃÓŚŹŻąćęłńóśźż" },
  pt: { name: "Portuguese", articles: "o a os as um uma uns umas" },
  ru: { name: "Russian" },
  sv: { name: "Swedish", letters: "ÅÄÖåäö", articles: "en ett" },
  tr: { name: "Turkish", letters: "ÇĞİÖŞÜçğıöşü" },
};

/**
 * The language of a code such as "de", "pt-BR" or "nb_NO".
 * @throws RangeError when it is none of {@link LANGUAGES}.
 */
export function languageOf(code: string): Language {
  if (Object.hasOwn(ORTHOGRAPHIES, code)) return code as Language;
  const primary = String(code)
    .toLowerCase()
    .split(/[-_]/)[0]
    .replace(/^n[bn]$/, "no");
  if (Object.hasOwn(ORTHOGRAPHIES, primary)) return primary as Language;
  throw new RangeError(`the language must be one of ${LANGUAGES.join(", ")}, not "${code}"`);
}

/** The phrase without the article that opens it, or the several of "el/la estudiante". A lone article stays. */
export function withoutArticle(text: string, { articles }: Orthography): string {
  const opening = /^\s*([^\s'’]{1,20}(?:['’]|(?=\s)))\s*(?=\S)/.exec(text);
  if (opening === null || articles === undefined) return text;
  const known = articles.split(" ");
  const words = opening[1].normalize("NFC").toLowerCase().replace("’", "'").split("/");
  return words.every((word) => known.includes(word)) ? text.slice(opening[0].length) : text;
}

/** Letters that show a language, and what its puzzles do that the plain spelling does not. The first match counts. */
const SIGNS: readonly (readonly [codes: readonly Language[], sign: RegExp, effect: string])[] = [
  [["ja"], /[ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ]/, "writes small kana large"],
  [["el"], /[άέήίόύώϊϋΐΰ]/, "takes the accents off the capitals"],
  [["ru"], /ё/, "writes Ё as Е"],
  [["tr"], /[ığş]/, "keeps the two I's apart and words the page in Turkish"],
  [["pl"], /[ąęłńśźż]/, "words the page in Polish"],
  [["cy"], /[ŵŷ]/, "puts CH, DD, LL and their like in one cell"],
  [["es"], /[ñ¿¡]/, "takes the accents off and keeps Ñ"],
  [["pt"], /[ãõ]/, "takes the accents off"],
  [["da", "no"], /[æø]/, "words the page in that language"],
  [["sv"], /å/, "words the page in Swedish"],
  [["de"], /[ßü]|[äö].*(?:sch|ch|tz)/, "writes Ä, Ö and Ü as AE, OE and UE"],
  [["de", "sv", "fi"], /[äö]/, "spells Ä and Ö as that language's puzzles do"],
  [["nl"], /ij[^aeiou]|ij$|ĳ/, "puts IJ in one cell"],
  [["fr"], /[çœêâîôûëï]/, "takes the accents off"],
  [["es", "pt"], /[áíóú]/, "takes the accents off"],
  [["fr", "it"], /[àèéìòù]/, "takes the accents off"],
];

/** Advice to name a language, when enough of these answers have letters that its puzzles treat in their own way. */
export function languageHint(answers: readonly string[]): string | undefined {
  const words = answers.slice(0, 200).map((answer) => answer.toLowerCase());
  // One borrowed word does not make a list foreign, but one word in another script does.
  const shown = SIGNS.find(([, sign]) => words.some((word) => sign.test(word)));
  if (shown === undefined) return undefined;
  const [codes, , effect] = shown;
  const count = words.filter((word) => SIGNS.some(([, sign]) => sign.test(word))).length;
  if (SIGNS.indexOf(shown) > 2 && count < Math.max(2, words.length / 8)) return undefined;
  const names = codes.map((code) => ORTHOGRAPHIES[code].name).join(" or ");
  return `if the list is ${names}, ${codes.map((code) => `--lang ${code}`).join(" or ")} ${effect}`;
}
