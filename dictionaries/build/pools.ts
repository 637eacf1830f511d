// The two unscored lists: familiar words to make puzzles from, and rude words to keep out of them.
import { daleChall } from "dale-chall";
import type { Clue } from "./clues.js";
import type { Corpus } from "./corpus.js";
import { ruleWords } from "./rules.js";
import { readSource } from "./sources.js";

const GROWN_UP_SUBJECT =
  /\b(?:kill|murder|slay|dead\b|death|die\b|dying|corpse|alcohol|liquor|drunk|intoxica|narcotic|drugs?\b|tobacco|firearm|weapon|gun|bomb|tortur|slave|sex|naked|breast|buttock|gambl|hell\b|satan|god\b|christ|insan|stupid|mental(?:ly)? (?:ill|dis)|urin|pregnan|crim(?:e|inal)|violen)/i;

/** Whether the best clue is a plain definition, in easy words, of what is clearly the word's main sense. */
function hasGoodClue([best, next]: Clue[], { usage }: Corpus): boolean {
  if (!best?.synset || best.mark || best.synset.instance || best.synset.pos === "r") return false;
  if (best.text.length < 16 || best.text.length > 80 || /___|^kind of|[("]|etc\./.test(best.text)) return false;
  if (GROWN_UP_SUBJECT.test(best.synset.definition) || (next && best.merit < 1.25 * next.merit)) return false;
  return (best.text.match(/[a-z]{5,}/g) ?? []).every((word) => (usage.written.get(word) ?? 0) >= 2.6);
}

export function familiarWords(scores: Map<string, number>, clues: Map<string, Clue[]>, corpus: Corpus): string[] {
  const { spellings, usage, inflections } = corpus;
  const knownToChildren = new Set(daleChall);
  const unsuitable = ruleWords("grown-up");
  const isFamiliar = (word: string): boolean =>
    knownToChildren.has(word) || ((usage.spoken.get(word) ?? 0) >= 3.3 && !usage.capitalised.has(word));
  return [...spellings]
    .filter(([word, { size }]) => size <= 35 && word.length >= 3 && word.length <= 12 && isFamiliar(word))
    .map(([word]) => word)
    .filter((word) => !inflections.byText.has(word) && !/[^s]s$/.test(word.replace(/[iu]s$/, "")))
    .filter((word) => !unsuitable.has(word) && !GROWN_UP_SUBJECT.test(word))
    .map((word) => word.toUpperCase())
    .filter((answer) => (scores.get(answer) ?? 0) >= 46 && hasGoodClue(clues.get(answer) ?? [], corpus))
    .sort();
}

const LANGUAGES = "ar cs da de es fa fi fil fr hi hu it ja ko nl no pl pt ru sv th tr zh".split(" ");
/** Longer words do not turn up by chance. */
const LONGEST_RUDE_WORD = 8;

export function rudeWords({ judge, spellings }: Corpus): string[] {
  const english = [...judge.banned, ...ruleWords("rude")].filter((word) => !word.includes(" "));
  // Banning BITE or CON for being rude in French would only make English puzzles harder to build.
  const foreign = LANGUAGES.flatMap((code): string[] => JSON.parse(readSource(`naughty-words/${code}.json`))).filter(
    (word) => (spellings.get(word)?.size ?? Infinity) > 50,
  );
  const isShort = (word: string): boolean =>
    word.length <= LONGEST_RUDE_WORD && word.length >= (/^[\p{sc=Han}\p{sc=Hangul}]+$/u.test(word) ? 2 : 3);
  const words = [...english, ...foreign].map((word) => word.normalize("NFC").toUpperCase());
  return [...new Set(words.filter((word) => /^[\p{L}\p{M}]+$/u.test(word) && isShort(word)))].sort();
}
