import {
  answerCells,
  type CellOptions,
  graphemes,
  InputError,
  type ScoredWord,
  type WordList,
} from "@gridwright/lexicon";

/** One step of a pattern: any run of letters, or one letter that passes a test. */
type Step = "run" | ((letter: string) => boolean);

function parsePattern(pattern: string, spelling: CellOptions): Step[] {
  const tokens = pattern.match(/\[[^\]]*\]|[?._*[\]]|[^?._*[\]]+/g) ?? [];
  const steps = tokens.flatMap((token): Step[] => {
    if (token === "*") return ["run"];
    if ("?._".includes(token)) return [() => true];
    if (token === "[" || token === "]") throw new InputError(`the pattern "${pattern}" has an unmatched ${token}`);
    if (token.startsWith("[")) return [letterClass(token.slice(1, -1))];
    // As in a grid, a hyphen is an open cell.
    return token
      .split(/(-)/)
      .flatMap((text): Step[] =>
        text === "-"
          ? [() => true]
          : answerCells(text, spelling).map((wanted) => (letter: string) => letter === wanted),
      );
  });
  if (steps.length === 0) throw new InputError(`the pattern "${pattern}" has no letters or wildcards`);
  return steps;
}

/** The test for what stands between brackets: letters and ranges, with a first `^` or `!` for "none of these". */
function letterClass(text: string): (letter: string) => boolean {
  const negated = /^[\^!]/.test(text);
  const parts = graphemes(negated ? text.slice(1) : text).map((part) => answerCells(part)[0] ?? part);
  const inRange = (letter: string, at: number): boolean =>
    parts[at] === "-" && letter >= parts[at - 1] && letter <= parts[at + 1];
  return (letter) => negated !== parts.some((part, at) => part === letter || inRange(letter, at));
}

/** Whether the letters from `start` to `end` fit. `allows` has, for each step, a flag for each code, or null for a run. */
function fits(allows: readonly (Uint8Array | null)[], letters: ArrayLike<number>, start: number, end: number): boolean {
  let step = 0;
  // On a mismatch, the last run takes one more letter. Earlier runs never need to.
  let lastRun = -1;
  let resumeAt = start;
  for (let at = start; at < end; ) {
    if (allows[step] === null) {
      lastRun = step++;
      resumeAt = at;
    } else if (allows[step]?.[letters[at]] === 1) {
      step++;
      at++;
    } else if (lastRun >= 0) {
      step = lastRun + 1;
      at = ++resumeAt;
    } else return false;
  }
  while (allows[step] === null) step++;
  return step === allows.length;
}

/**
 * The words that fit a pattern, best score first and then alphabetically. `?`, `.`, `_` and `-` stand for one letter,
 * `*` for any run of letters, `[AEIOU]` or `[A-M]` for one of some letters and `[^S]` for any other.
 * @throws InputError for a malformed pattern.
 */
export function matchWords(pattern: string, words: WordList, spelling: Pick<CellOptions, "lang"> = {}): ScoredWord[] {
  const allows = parsePattern(pattern, spelling).map((step) =>
    step === "run" ? null : Uint8Array.from(words.alphabet, (letter) => Number(step(letter))),
  );
  const shortest = allows.filter((flags) => flags !== null).length;
  const lengths = words.lengths.filter((length) => (allows.includes(null) ? length >= shortest : length === shortest));
  const found: ScoredWord[] = [];
  for (const length of lengths) {
    const { count, letters, scores } = words.ofLength(length);
    for (let index = 0; index < count; index++) {
      if (fits(allows, letters, index * length, (index + 1) * length))
        found.push({ word: words.word(length, index), score: scores[index] });
    }
  }
  return found.sort((a, b) => b.score - a.score || (a.word < b.word ? -1 : 1));
}
