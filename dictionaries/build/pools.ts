// Special lists: everyday and familiar words to make puzzles from, and rude words to keep out of them.
import { daleChall } from "dale-chall";
import type { Bank } from "./bank.js";
import type { Dialects } from "./british.js";
import type { Corpus } from "./corpus.js";
import { ruleWords } from "./rules.js";
import { readSource } from "./sources.js";
import { isProper } from "./wordnet.js";

const GROWN_UP_SUBJECT =
  /\b(?:kill|murder|slay|dead\b|death|die\b|dying|corpse|alcohol|liquor|drunk|intoxica|narcotic|drugs?\b|tobacco|firearm|weapon|gun|bomb|tortur|slave|sex|naked|breast|buttock|gambl|hell\b|satan|god\b|christ|insan|stupid|mental(?:ly)? (?:ill|dis)|urin|pregnan|crim(?:e|inal)|violen)/i;
const LEAST_FAMILIAR_SCORE = 48;
const LEAST_EVERYDAY_SCORE = 44;

/** The bank's plain words with easy clues that children know, without inflections and words such as THE. */
export function familiarWords(bank: Bank, { spellings, usage, inflections, wordnet }: Corpus): string[] {
  const knownToChildren = new Set(daleChall);
  const unsuitable = ruleWords("grown-up");
  const isFamiliar = (word: string): boolean =>
    (spellings.get(word)?.size ?? Infinity) <= 35 && (knownToChildren.has(word) || (usage.spoken.get(word) ?? 0) >= 3);
  const isBaseWord = (word: string): boolean =>
    /^[a-z]{3,12}$/.test(word) &&
    !inflections.byText.has(word) &&
    !/[^sui]s$/.test(word) &&
    (wordnet.senses.get(word) ?? []).some((sense) => sense.synset.pos !== "r" && !isProper(sense));
  return [...bank.values()]
    .filter(({ score, adult, only }) => score >= LEAST_FAMILIAR_SCORE && !adult && !only)
    .filter(({ clues: [first] }) => first.level === "easy" && !first.text.includes("_"))
    .filter(({ text }) => isFamiliar(text) && isBaseWord(text) && !unsuitable.has(text))
    .filter(({ text, clues }) => !GROWN_UP_SUBJECT.test(`${text} ${clues[0].text}`))
    .map(({ text }) => text.toUpperCase())
    .sort();
}

/** The bank's common words, with their scores. Each is spelled the same in Britain and America. */
export function everydayWords(bank: Bank, { spellings }: Corpus, { american }: Dialects): [string, number][] {
  return [...bank]
    .filter(([, { score, adult, only }]) => score >= LEAST_EVERYDAY_SCORE && !adult && !only)
    .filter(([, { text }]) => /^[a-z]+$/.test(text) && !american.has(text))
    .filter(([, { text }]) => (spellings.get(text)?.size ?? Infinity) <= 40)
    .map(([answer, { score }]) => [answer, score]);
}

const LANGUAGES = "ar cs da de es fa fi fil fr hi hu it ja ko nl no pl pt ru sv th tr zh".split(" ");
/** Longer words do not turn up by chance. */
const LONGEST_RUDE_WORD = 8;

export function rudeWords({ judge, spellings }: Corpus): string[] {
  const english = [...judge.banned, ...ruleWords("rude")].filter((word) => !word.includes(" "));
  // Banning BITE or CON for being rude in French would only make English puzzles harder to build.
  const foreign = LANGUAGES.flatMap((code): string[] => JSON.parse(readSource(`naughty-words/${code}.json`))).filter(
    (word) => (spellings.get(word.toLowerCase())?.size ?? Infinity) > 50,
  );
  const isShort = (word: string): boolean =>
    word.length <= LONGEST_RUDE_WORD && [...word].length >= (/^[\p{sc=Han}\p{sc=Hangul}]+$/u.test(word) ? 2 : 3);
  const words = [...english, ...foreign].map((word) => word.normalize("NFC").toUpperCase());
  return [...new Set(words.filter((word) => /^[\p{L}\p{M}]+$/u.test(word) && isShort(word)))].sort();
}
