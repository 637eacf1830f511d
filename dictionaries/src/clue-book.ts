import { foldAccents, InputError } from "@gridwright/lexicon";
import { CLUE_FILE_HEADER, decodeReference, displayClue } from "./clue-file.js";
import { type StoredClue, sortByTheme } from "./theme.js";

export interface ClueOptions {
  /** The other answers of a themed list. They choose the sense: among planets, MERCURY is not the metal. */
  context?: readonly string[];
}

const NEWLINE = 10;
const TAB = 9;
/** A longer context says no more about its theme, and would only cost time. */
const MOST_CONTEXT = 100;

const decoder = new TextDecoder();

function toKey(answer: string): string {
  if (typeof answer !== "string") throw new TypeError(`An answer must be a string, not ${String(answer)}`);
  return foldAccents(answer)
    .toUpperCase()
    .replace(/[\s.'’-]/g, "");
}

/** The built-in English clues. Case, accents, spaces and hyphens in an answer do not matter. */
export class ClueBook {
  private constructor(
    private readonly index: Uint8Array,
    private readonly lines: Uint8Array,
  ) {}

  /** Opens the bytes of the file named by `CLUES_FILE`. Throws an `InputError` for any other file. */
  static fromBytes(bytes: Uint8Array): ClueBook {
    const start = bytes.subarray(0, 64).indexOf(NEWLINE) + 1;
    const header = new RegExp(`^${CLUE_FILE_HEADER} (\\d+) (\\d+)\n$`).exec(decoder.decode(bytes.subarray(0, start)));
    if (!header) throw new InputError("not a clue file of this version of Gridwright");
    const indexEnd = start + Number(header[1]);
    if (indexEnd + Number(header[2]) !== bytes.length) throw new InputError("the clue file is incomplete");
    return new ClueBook(bytes.subarray(start, indexEnd), bytes.subarray(indexEnd));
  }

  /** The best clue for an answer, or undefined if there is none. */
  clue(answer: string, options?: ClueOptions): string | undefined {
    return this.suggestions(answer, options)[0];
  }

  /** Every clue for an answer, best first: usually one for each of its commoner senses. */
  suggestions(answer: string, { context = [] }: ClueOptions = {}): string[] {
    const key = toKey(answer);
    const clues = this.lookUp(key);
    const others = clues.length > 1 ? [...new Set(context.slice(0, MOST_CONTEXT).map(toKey))] : [];
    const theme = others
      .filter((other) => other !== key)
      .map((other) => ({ answer: other, clues: this.lookUp(other) }));
    return sortByTheme(clues, theme).map(({ text, mark }) => displayClue(text, mark));
  }

  private lookUp(key: string): StoredClue[] {
    return (this.referencesOf(key)?.split(" ") ?? []).map((reference) => {
      const { offset, mark, lag } = decodeReference(reference);
      const [text, topics] = decoder
        .decode(this.lines.subarray(offset, endOf(this.lines, NEWLINE, offset)))
        .split("\t");
      return { text, mark, lag, topics: topics?.split(" ") ?? [] };
    });
  }

  /** A binary search over the index's lines. */
  private referencesOf(key: string): string | undefined {
    const { index } = this;
    let low = 0;
    let high = index.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const start = middle === 0 ? 0 : index.lastIndexOf(NEWLINE, middle - 1) + 1;
      const tab = endOf(index, TAB, start);
      const end = endOf(index, NEWLINE, middle);
      const found = decoder.decode(index.subarray(start, tab));
      if (found === key) return decoder.decode(index.subarray(tab + 1, end));
      if (found < key) low = end + 1;
      else high = start;
    }
    return undefined;
  }
}

function endOf(bytes: Uint8Array, separator: number, from: number): number {
  const at = bytes.indexOf(separator, from);
  return at < 0 ? bytes.length : at;
}
