/**
 * Matches any character that might join a neighbour. The ranges left out (Latin, Greek, Cyrillic, unpointed Hebrew and
 * Arabic, punctuation, kana, Han, whole Hangul syllables, full-width forms) always stand alone.
 */
const MAY_JOIN =
  /[^\t\n -\u02ff\u0370-\u0482\u048a-\u058f\u05d0-\u05f4\u0620-\u064a\u0671-\u06d3\u1e00-\u200a\u2010-\u205f\u2500-\u25ff\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u3400-\u9fff\uac00-\ud7a3\uff01-\uff9d]/;

/** Ends with the virama of a script that writes consonant clusters as one shape. Tamil and Gurmukhi do not. */
const OPEN_CONJUNCT = /[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d]\u200d?$/;

/** Ends with the invisible sign that stacks the next consonant below this one: Burmese, Khmer and Tai Tham. */
const STACKER = /[\u1039\u17d2\u1a60]$/;

/** The segmenter's time grows with the square of its input, so it is fed this many code units at once. */
const CHUNK = 256;

let segmenter: Intl.Segmenter | undefined;

/** Whether each code unit of the text is a cluster of its own, whatever others of that kind stand beside it. */
export function standsAlone(text: string): boolean {
  return !MAY_JOIN.test(text);
}

/** Splits a text into grapheme clusters: what a reader sees as one character, and what one cell holds. */
export function graphemes(text: string): string[] {
  if (standsAlone(text)) return text.split("");
  const clusters: string[] = [];
  for (let start = 0, width = CHUNK; start < text.length; ) {
    const end = start + width + (text.charCodeAt(start + width) >> 10 === 0x37 ? 1 : 0);
    const found = segment(text.slice(start, end), width > CHUNK ? 2 : Number.POSITIVE_INFINITY);
    // The last cluster may go on in the next chunk, unless it reaches the end of the text.
    if (end < text.length || (width > CHUNK && found.length > 1)) found.pop();
    width = found.length === 0 ? width * 2 : CHUNK;
    for (const cluster of found) {
      clusters.push(cluster);
      start += cluster.length;
    }
  }
  return clusters;
}

/**
 * Runtimes differ on whether an Indic conjunct is one cluster, so conjuncts are joined here for all of them. So are the
 * spacing vowel signs that Unicode's rules leave on their own, as in Burmese: a cell cannot hold a mark alone.
 */
function segment(text: string, most: number): string[] {
  segmenter ??= new Intl.Segmenter("en", { granularity: "grapheme" });
  const clusters: string[] = [];
  let previous = "";
  for (const { segment: next } of segmenter.segment(text)) {
    if (continuesConjunct(previous, next) || isStrandedMark(previous, next)) clusters[clusters.length - 1] += next;
    else if (clusters.push(next) >= most) break;
    previous = next;
  }
  return clusters;
}

function isStrandedMark(previous: string, next: string): boolean {
  return /^\p{Mc}/u.test(next) && /^[\p{L}\p{M}]/u.test(previous);
}

/** These scripts share one layout: a block of 128 code points each, with the consonants at 0x15-0x39. */
function continuesConjunct(previous: string, next: string): boolean {
  if (STACKER.test(previous)) return /^\p{L}/u.test(next);
  const point = next.charCodeAt(0);
  const isConsonant = (point & 0x7f) >= 0x15 && (point & 0x7f) <= 0x39;
  return isConsonant && point >> 7 === previous.charCodeAt(0) >> 7 && OPEN_CONJUNCT.test(previous);
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Whether most of a text's letters belong to a script written from right to left, such as Hebrew or Arabic. */
export function isRightToLeft(text: string): boolean {
  if (!RIGHT_TO_LEFT.test(text)) return false;
  let lead = 0;
  for (const [letter] of text.matchAll(/\p{L}/gu)) lead += RIGHT_TO_LEFT.test(letter) ? 1 : -1;
  return lead > 0;
}

/** "3,4" would be set as one number, from the left, which in a right-to-left clue puts the second word's length first. */
export function withLengthsInOrder(clue: string): string {
  if (!isRightToLeft(clue)) return clue;
  return clue.replace(/\([\d,-]{3,20}\)$/, (lengths) => lengths.replace(/[,-]/g, "$&\u200f"));
}
