// Turns a WordNet definition into short, whole phrases that can stand as clues.
import type { Synset } from "./wordnet.js";

/** A way to word a clue. The lower its cost, the better it reads. */
export interface Wording {
  text: string;
  cost: number;
}

const COMFORTABLE_LENGTH = 70;
const LONGEST_WORDING = 135;

const USAGE_NOTE =
  /^(?:also|and|archaic|as|but|chiefly|common|compare|contrasts?|e\.g|esp|especially|etc|for example|i\.e|in (?:some|former)|it|its|not (?:in technical|used)|now|of|often|or|rare|see|sometimes|such as|the (?:term|word|name)|these|they|this|typically|used|usually)\b(?! or relating)/;
/** A first phrase that only says where the word is used; the definition comes after it. */
const PREAMBLE =
  /^(?:used (?:of|as|to form|especially|chiefly|in|with)|extended meanings|primarily \w+ sense|distinguished from|a quantifier|(?:especially )?of [a-z]+(?: [a-z]+)?$)/;
/** A noun's definition that leans on the class above it, and names no thing. */
const HEADLESS =
  /^(?:(?:widely )?(?:cultivated|found|distributed|grown) (?:in|for|as|on|from)|with|of|distinguished from) |^any (?:of (?:various|several|numerous) )?\w+$/;
/** What is left of a list of examples once they have been cut off. */
const LOST_LIST = /,? (?:especially|including|usually|typically|primarily|such as|e\.g)$/;
const TAXONOMY =
  /(?<!members?|species|type|any|one|several) (?:of|in|from|belonging to|constituting|comprising) (?:the |a )?(?:\w+ )?(?:sub|super)?(?:genus|genera|family|families|order|class|phylum|division) [A-Z]\w+(?:(?:,| and| or|, and) [A-Z]\w+)*(?: and related genera)?/g;

/** What follows one of these only adds to a phrase that is already whole. */
const AFTERTHOUGHT =
  /:? ?--|: | - |,? (?:(?:and|but|or) )?(?:especially|esp\.|usually|typically|often|particularly|sometimes|e\.g\.|i\.e\.|such as|as in|as by|as if|as opposed to|as distinguished from|rather than|for example|including)[ ,]| (?:and|but) (?:is|are|was|has|have|having|used|that|who|which|with|can) /g;
/** One of these starts a description of the noun before it, so the phrase stays whole without it, but says less. */
const DESCRIPTION =
  /,? (?:that|which|who|whose|where|(?:in|by|on|from|to|through|with|for) which|having|with|(?:(?:widely|commonly|formerly|chiefly|primarily|mainly) )?(?:used|found|grown|cultivated)|consisting|containing|characterized|marked by|native to|noted for|known for|remembered for|famous for|best known|resembling|located|situated|caused by|resulting|occurring|producing|bearing|designed|intended|made (?:of|from|by)|formed|produced|living|extending|in order to|so as to|so that|by means of) /g;
/** The last resort for a definition that is too long: its first half, when a second one follows one of these. */
const SECOND_HALF = /,? (?:and|but|when|while|because|although) /g;
const DANGLING =
  /(?:\b(?:a|an|the|of|or|and|but|to|in|on|at|by|for|from|with|as|is|are|was|were|be|been|being|that|which|who|whose|its|their|his|her|not|no|very|more|most|so|such|than|has|have|having|can|may|when|if|any|some|one|those|something|someone|between|into|used|associated|concerned|compared|filled|covered|provided|equipped|combined|mixed|connected|dealing|made|played|marked|well|best|now|also|often|other|including)|[^aeip]ly|[,-])$/;
/** What follows "that" after one of these is its object, and cannot be left out. */
const REPORTING_VERB =
  /^(?:request|stat|say|hold|held|assert|indicat|show|requir|believ|belief|mean|impl[iy]|claim|suggest|ensur|declar|specif|certif|assum|fact|idea|notion|view|evidence|effect)(?:e|es|s|ed|ing|ying|ies)?$/;
const CLAUSE_START = /\b(?:that|which|who|whose|when|where|if|whereby|how|what)\b/g;

function tidy(definition: string): string {
  let text = definition;
  while (/\([^()]*\)/.test(text)) text = text.replace(/ \([^()]*\)(?![a-z])|\([^()]*\)/g, "");
  return text
    .replace(/[()].*/, "")
    .replace(TAXONOMY, "")
    .replace(/`([^`']*(?:'\w[^`']*)*)'/g, '"$1"')
    .replace(/(^|^an? )United States (?=[a-z])/, (_, article) => (article ? "an American " : "American "))
    .replace(/,? (?:and |or )?etc\b\.?/g, " etc.")
    .replace(/\b(term|name|word)s (?=for|referring)/, "$1 ")
    .replace("hurridly", "hurriedly")
    .replace(/^being (?=\w+ more than)/, "")
    .replace(/ {2,}/g, " ");
}

/** Whether a phrase can end here: not on a linking word, nor inside a quotation or a clause that has just begun. */
function canEnd(head: string, isAfterthought: boolean): boolean {
  if (DANGLING.test(head) || head.split('"').length % 2 === 0) return false;
  const words = head.split(" ").length;
  if (words < (isAfterthought ? 3 : 4) || head.length < (isAfterthought ? 16 : 26)) return false;
  if (!isAfterthought && /\b(?:so|such|same)\b/.test(head)) return false;
  const clause = [...head.matchAll(CLAUSE_START)].at(-1);
  if (!clause) return true;
  const subjectComesFirst = !/^(?:that|who)$/.test(clause[0]);
  return head.slice(clause.index).split(" ").length > (subjectComesFirst ? 7 : 3);
}

function lengthCost(text: string): number {
  return Math.max(0, text.length - COMFORTABLE_LENGTH) / 25 + (text.length < 9 ? 0.3 : 0);
}

function shortenings(phrase: string, isNoun: boolean, isAdjective: (word: string) => boolean): Wording[] {
  const wordings: Wording[] = [];
  for (const pattern of isNoun ? [AFTERTHOUGHT, DESCRIPTION] : [AFTERTHOUGHT]) {
    const isAfterthought = pattern === AFTERTHOUGHT;
    for (const { index, 0: link } of phrase.matchAll(pattern)) {
      const text = phrase.slice(0, index);
      if (index > LONGEST_WORDING || !canEnd(text, isAfterthought)) continue;
      // Neither "birds of cold southern | especially Antarctic regions" nor "legs, fangs | and usually feelers".
      if (isNoun && isAdjective(lastWord(text))) continue;
      if (link.endsWith("that ") && REPORTING_VERB.test(lastWord(text))) continue;
      if (text.includes(",") && /^,? (?:and|or) /.test(link)) continue;
      const vagueness = Math.max(0, 55 - text.length) / (isAfterthought ? 60 : 18);
      wordings.push({ text, cost: (isAfterthought ? 0.1 : 0.4) + vagueness });
    }
  }
  return wordings;
}

function firstHalves(phrase: string, isAdjective: (word: string) => boolean): Wording[] {
  return [...phrase.matchAll(SECOND_HALF)]
    .map(({ index }) => phrase.slice(0, index))
    .filter((text) => text.length >= 40 && text.length <= LONGEST_WORDING && canEnd(text, false))
    .filter((text) => !/,|\b(?:between|both|among)\b(?!.* (?:two|and) )/.test(text) && !isAdjective(lastWord(text)))
    .map((text) => ({ text, cost: 1.2 }));
}

function lastWord(text: string): string {
  return text.slice(text.lastIndexOf(" ") + 1);
}

/** "A small boat that is towed" is one; "the major industry is tourism" is not. */
function isNounPhrase(phrase: string): boolean {
  const [head] = phrase.split(CLAUSE_START, 1);
  return /^(?:an?|the) /.test(head) && !/ (?:is|are|was|were|has|have|can|may) /.test(head);
}

/** The phrases of a definition that can stand alone. */
function phrasesOf({ definition, pos }: Synset): string[] {
  const phrases = tidy(definition)
    .split(";")
    .map((part) => part.replace(/^[ ,:]+|(?<!etc|[A-Z])[ ,:.]+$/g, "").replace(LOST_LIST, ""));
  if (phrases.length > 1 && PREAMBLE.test(phrases[0])) phrases.shift();
  // After the first, a noun's phrases are mostly remarks.
  return phrases.filter(
    (phrase, index) => index === 0 || (!USAGE_NOTE.test(phrase) && (pos !== "n" || isNounPhrase(phrase))),
  );
}

/** The wordings of a synset's definition, best first. */
export function wordingsOf(synset: Synset, isAdjective: (word: string) => boolean): Wording[] {
  const isNoun = synset.pos === "n";
  const wordings: Wording[] = [];
  for (const [index, phrase] of phrasesOf(synset).entries()) {
    if (phrase.length < 3 || phrase.includes("`") || (isNoun && HEADLESS.test(phrase))) continue;
    const found = phrase.length > 30 ? shortenings(phrase, isNoun, isAdjective) : [];
    if (phrase.length <= LONGEST_WORDING && !/\b(?:an?|the|or|and)$/.test(phrase)) {
      found.push({ text: phrase, cost: /:|--|e\.g|i\.e/.test(phrase) ? 1 : 0 });
    }
    if (found.length === 0) found.push(...firstHalves(phrase, isAdjective));
    for (const wording of found) {
      wording.cost += lengthCost(wording.text) + (index === 0 ? 0 : isNoun ? 2 : 0.6);
      wordings.push(wording);
    }
  }
  return wordings.sort((a, b) => a.cost - b.cost);
}
