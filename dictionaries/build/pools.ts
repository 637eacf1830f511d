// The two unscored lists: familiar words to make puzzles from, and rude words to keep out of them.
import { daleChall } from "dale-chall";
import type { Clue } from "./clues.js";
import type { Corpus } from "./corpus.js";
import { ruleWords } from "./rules.js";
import { readSource } from "./sources.js";
import { isProper } from "./wordnet.js";

const GROWN_UP_SUBJECT =
  /\b(?:kill|murder|slay|dead\b|death|die\b|dying|corpse|alcohol|liquor|drunk|intoxica|narcotic|drugs?\b|tobacco|firearm|weapon|gun|bomb|tortur|slave|sex|naked|breast|buttock|gambl|hell\b|satan|god\b|christ|insan|stupid|mental(?:ly)? (?:ill|dis)|urin|pregnan|crim(?:e|inal)|violen)/i;
const AWKWARD_WORDING =
  /___|^kind of|in a way$| of$|^used |^(?:an? )?(?:informal|general) term|[(":]|etc\.|e\.g|( or .*){3}/;

/** Whether the best clue is a plain definition, in easy words, of what is clearly the word's main sense. */
function hasGoodClue(word: string, [best, next]: Clue[], { usage, wordnet, ownWordings }: Corpus): boolean {
  const senses = wordnet.senses.get(word) ?? [];
  const sense = senses.find(({ synset }) => synset === best?.synset);
  if (!sense || best.isInflected || isProper(sense) || sense.synset.pos === "r") return false;
  if (ownWordings.has(sense)) return !GROWN_UP_SUBJECT.test(best.text);
  if (best.text.length < 18 || best.text.length > 80 || AWKWARD_WORDING.test(best.text)) return false;
  if (best.text.includes(word.slice(0, 4))) return false;
  const isMainSense = sense.rank === 1 && (sense.tags > 1 || senses.length <= 2) && !(best.merit < 1.5 * next?.merit);
  const isEasy = (best.text.match(/[a-z]{5,}/g) ?? []).every((each) => (usage.spoken.get(each) ?? 0) >= 2.4);
  return isMainSense && isEasy && !GROWN_UP_SUBJECT.test(sense.synset.definition);
}

export function familiarWords(scores: Map<string, number>, clues: Map<string, Clue[]>, corpus: Corpus): string[] {
  const { spellings, usage, inflections } = corpus;
  const knownToChildren = new Set(daleChall);
  const unsuitable = ruleWords("grown-up");
  const isFamiliar = (word: string): boolean =>
    knownToChildren.has(word) || ((usage.spoken.get(word) ?? 0) >= 3.1 && !usage.capitalised.has(word));
  return [...spellings]
    .filter(([word, { size }]) => size <= 35 && word.length >= 3 && word.length <= 12 && isFamiliar(word))
    .map(([word]) => word)
    .filter((word) => !inflections.byText.has(word) && !/[^s]s$/.test(word.replace(/[iu]s$/, "")))
    .filter((word) => !unsuitable.has(word) && !GROWN_UP_SUBJECT.test(word))
    .map((word) => word.toUpperCase())
    .filter(
      (answer) => (scores.get(answer) ?? 0) >= 46 && hasGoodClue(answer.toLowerCase(), clues.get(answer) ?? [], corpus),
    )
    .sort();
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
