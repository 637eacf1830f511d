import { Random } from "@gridwright/csp-core";
import { foldAccents } from "@gridwright/lexicon";
import { CLUE_LEVELS, ClueFile, type ClueLevel, type StoredClue } from "./clue-file.js";
import { sortByTheme } from "./theme.js";

export interface ClueOptions {
  /** The other answers of a themed list. They choose the sense: among planets, MERCURY is not the metal. */
  context?: readonly string[] | undefined;
  /** An answer without a clue at this level gets the nearest. */
  level?: ClueLevel | undefined;
  /** Picks among an answer's clues: those of `level`, or without one, those of all levels. Otherwise easy comes first. */
  seed?: number | undefined;
  /** Spells the clues the British way. */
  british?: boolean | undefined;
  /** Leaves out the built-in clues, as for a puzzle that is not in English. */
  ownOnly?: boolean | undefined;
}

/** A clue of the user's own. An entry of an answer list or of a crossword will do. */
export interface OwnClue {
  readonly answer: string;
  readonly clue?: string | undefined;
  /** The answer as it was typed, with its spaces and hyphens. */
  readonly text?: string | undefined;
}

export interface FoundClue {
  readonly text: string;
  /** A clue from the dictionary is a WordNet definition, which somebody should read before it is printed. */
  readonly source: "own" | "bank" | "dictionary";
}

/** A longer context says no more about its theme, and would only cost time. */
const MOST_CONTEXT = 100;
/** How often a seed picks each level when none is asked for. A newspaper has a little wordplay among plainer clues. */
const LEVEL_SHARES = [2, 2, 1];
/** What each place down an answer's clues adds to the lag that a theme must make up. */
const LAG_PER_PLACE = 1.5;

function toKey(answer: string): string {
  if (typeof answer !== "string") throw new TypeError(`An answer must be a string, not ${String(answer)}`);
  return foldAccents(answer)
    .toUpperCase()
    .replace(/[\s.'’-]/g, "");
}

/** A seed that depends on another and on a text. */
export function seedFor(seed: number, text: string): number {
  let hash = new Random(seed).uint32();
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

const levelOf = ({ kind }: StoredClue): number => CLUE_LEVELS.indexOf(kind as ClueLevel);

/** The bank's clues in the order that the level and the seed give them, each lagging behind the one before. */
function ranked(clues: readonly StoredClue[], level: ClueLevel | undefined, random?: Random): StoredClue[] {
  const distance = (clue: StoredClue): number => (level ? Math.abs(levelOf(clue) - CLUE_LEVELS.indexOf(level)) : 0);
  return clues
    .map((clue) => ({ clue, draw: random ? random.float() * (1 + 1 / LEVEL_SHARES[levelOf(clue)]) : 0 }))
    .sort(
      (a, b) => distance(a.clue) - distance(b.clue) || (level && levelOf(a.clue) - levelOf(b.clue)) || a.draw - b.draw,
    )
    .map(({ clue }, place) => ({ ...clue, lag: place * LAG_PER_PLACE }));
}

/** The built-in English clues. Case, accents, spaces and hyphens in an answer do not matter. */
export class ClueBook {
  private constructor(
    private readonly file: ClueFile,
    private readonly own: ReadonlyMap<string, readonly OwnClue[]>,
  ) {}

  /** Opens the bytes of `CLUES_FILE` or `BANK_CLUES_FILE`. Throws an `InputError` for any other file. */
  static fromBytes(bytes: Uint8Array): ClueBook {
    return new ClueBook(new ClueFile(bytes), new Map());
  }

  /** A book in which these clues come before all others. */
  withOwn(entries: Iterable<OwnClue>): ClueBook {
    const own = new Map(this.own);
    for (const entry of entries) own.set(toKey(entry.answer), [...(own.get(toKey(entry.answer)) ?? []), entry]);
    return new ClueBook(this.file, own);
  }

  /** The best clue for an answer, or undefined if there is none. */
  clue(answer: string, options?: ClueOptions): string | undefined {
    return this.find(answer, options)[0]?.text;
  }

  /** Every clue for an answer, best first. */
  suggestions(answer: string, options?: ClueOptions): string[] {
    return this.find(answer, options).map(({ text }) => text);
  }

  /** The same as `suggestions`, with where each came from. */
  find(answer: string, options: ClueOptions = {}): FoundClue[] {
    const { level, seed, british } = options;
    if (level !== undefined && !CLUE_LEVELS.includes(level)) {
      throw new RangeError(`level must be one of ${CLUE_LEVELS.join(", ")}, not ${level}`);
    }
    const key = toKey(answer);
    const random = seed === undefined ? undefined : new Random(seedFor(seed, key));
    const own = [...new Set(this.own.get(key)?.flatMap(({ clue }) => clue || []))];
    return [
      ...(random?.shuffle(own) ?? own).map((text): FoundClue => ({ text, source: "own" })),
      ...(options.ownOnly ? [] : this.builtIn(key, options, random)).map(
        ({ text, kind }): FoundClue => ({
          text: british ? this.inBritish(text) : text,
          source: kind === "definition" ? "dictionary" : "bank",
        }),
      ),
    ];
  }

  /** A phrase with its spaces and hyphens, such as "ice cream" for ICECREAM. Undefined for a single or unknown word. */
  phrase(answer: string): string | undefined {
    const key = toKey(answer);
    const typed = this.own.get(key)?.find(({ text = "" }) => /\S[\s-]+\S/.test(text));
    return typed?.text ?? this.file.answer(key).phrase;
  }

  private builtIn(key: string, { context = [], level }: ClueOptions, random?: Random): StoredClue[] {
    const { clues } = this.file.answer(key);
    const isBanked = (clue: StoredClue): boolean => levelOf(clue) >= 0;
    const others = clues.length > 1 ? [...new Set(context.slice(0, MOST_CONTEXT).map(toKey))] : [];
    const theme = others
      .filter((other) => other !== key)
      .map((other) => ({ answer: other, clues: this.file.answer(other).clues }));
    const spare = clues.filter((clue) => !isBanked(clue));
    const sorted = sortByTheme([...ranked(clues.filter(isBanked), level, random), ...spare], theme);
    // Where the bank has a clue, another serves only when a theme puts it first.
    return spare.length === clues.length ? sorted : sorted.filter((clue, place) => place === 0 || isBanked(clue));
  }

  /** Names, titles and quotations keep their spelling. */
  private inBritish(clue: string): string {
    return clue.replace(/"[^"]*"|^[A-Z][a-z]+\b(?! [A-Z])|\b[a-z]+\b/g, (word) => {
      const british = this.file.britishSpelling(word.toLowerCase());
      return british === undefined ? word : word[0] + british.slice(1);
    });
  }
}
