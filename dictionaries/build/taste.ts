// Decides which words and senses are offensive, from block lists, WordNet's labels and the project's own rules.
import { cuss } from "cuss";
import { type Inflections, withS } from "./inflections.js";
import { ruleWords } from "./rules.js";
import { readSource } from "./sources.js";
import { hasLabel, type Sense, type WordNet } from "./wordnet.js";

/** `banned` is in no list. `distasteful` is legal but scores low. */
export type Taste = "fine" | "distasteful" | "banned";

/** Letters that make any word that holds them unprintable, unless it is listed as innocent. */
const BANNED_PARTS =
  /fuck|shit(?!ake)|cunt|nigg(?:er|a(?!rd))|^piss(?!a)|whore|^slut|^wank|masturbat|cocksuck|bitch|asshole|^arse(?!n)|^twat|^crapp[eioy](?!e)|^bugger|^sodom[iy]|^squaw(?![kl])|^negro|golliwog|^kaff?[ie]r|^jew(?:'?s| ?bush|fish)|kafferboom|^gyp(?:[ps]y|per|ster)|mental retard|wandering jew|^fagg?ot/;
const DISTASTEFUL_PARTS =
  /^(?:niggard|sex(?![at]|enn)|porn|eroti|pa?edophil|pa?ederast|copro|necrophil|genital|vagin|scrot|testic|fornica|urin|nazi|hitler)/;

const CALLED_OFFENSIVE =
  /\b(?:offensive|derogatory|disparaging|obscene|vulgar|pejorative|insulting|contemptuous|dismissive)\b.{0,20}\b(?:term|name|word|slang|reference)s?\b|ethnic slur|\((?:offensive|derogatory|pejorative|vulgar)|considered (?:offensive|insulting|derogatory)|used (?:disparagingly|pejoratively|contemptuously)|terms? of (?:address for disliked|abuse|disparagement)/;

export function isOffensive(sense: Sense): boolean {
  const { labels, definition } = sense.synset;
  if (labels.length > 0 && hasLabel(sense, "slur", "obscene", "disparaging")) return true;
  // The short pattern only spares most definitions the long one.
  return (
    /offens|term|slur|gatory|pejor|parag|vulgar|obscen|insult|contempt/.test(definition) &&
    CALLED_OFFENSIVE.test(definition)
  );
}

/** Every word that some source calls offensive, before the innocent ones are taken out. */
function flaggedWords({ senses }: WordNet): string[] {
  return [
    ...Object.keys(cuss).filter((word) => cuss[word] === 2),
    ...JSON.parse(readSource("naughty-words/en.json")),
    ...[...senses].filter(([, all]) => all.every(isOffensive)).map(([lemma]) => lemma.replaceAll("-", " ")),
  ];
}

export interface Judge {
  /** Judges a lower-case word, or a phrase with spaces or hyphens. */
  taste(text: string): Taste;
  /** The words that are banned outright, without their inflections. */
  banned: Set<string>;
}

export function makeJudge(wordnet: WordNet, inflections: Inflections): Judge {
  const innocent = ruleWords("innocent");
  const distasteful = ruleWords("distasteful");
  const flagged = flaggedWords(wordnet).filter((word) => !innocent.has(word) && !distasteful.has(word));
  const banned = new Set([...flagged, ...ruleWords("banned")]);

  // A form follows its lemmas only when none of them is harmless: DIKES is fine as long as DIKE is.
  const formsOf = (lemmas: Set<string>): Set<string> =>
    new Set(
      [...lemmas]
        .flatMap((lemma) => inflections.byLemma.get(lemma) ?? [])
        .map(({ text }) => text)
        .filter((text) => inflections.byText.get(text)?.every(({ lemma }) => lemmas.has(lemma))),
    );
  const bannedInGrid = new Set([...banned, ...[...banned].map(withS), ...formsOf(banned)].map(joined));
  const distastefulForms = formsOf(distasteful);

  function tasteOfWhole(text: string): Taste | undefined {
    if (innocent.has(text)) return "fine";
    if (distasteful.has(text)) return "distasteful";
    if (bannedInGrid.has(joined(text)) || BANNED_PARTS.test(text)) return "banned";
    const isDistasteful = DISTASTEFUL_PARTS.test(text) || distastefulForms.has(text);
    return isDistasteful ? "distasteful" : undefined;
  }

  const parts = new Map<string, Taste | undefined>();
  function tasteOfPart(part: string): Taste | undefined {
    if (!parts.has(part)) parts.set(part, tasteOfWhole(part.replace(/'s$/, "")));
    return parts.get(part);
  }

  function taste(text: string): Taste {
    if (!/[ -]/.test(text)) return tasteOfWhole(text) ?? "fine";
    const whole = tasteOfWhole(text.replaceAll("-", " "));
    if (whole === "fine" || whole === "banned") return whole;
    const tastes = text.split(/[ -]/).map(tasteOfPart);
    if (tastes.includes("banned")) return "banned";
    return whole ?? (tastes.includes("distasteful") ? "distasteful" : "fine");
  }
  return { taste, banned };
}

function joined(text: string): string {
  return text.replaceAll(" ", "");
}
