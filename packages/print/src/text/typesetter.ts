// Turns text into positioned glyphs. Measuring and both formats use the same glyphs, so what fits is what is drawn.
import { graphemes, printable } from "@gridwright/lexicon";
import type { Glyph } from "fontkit";
import { levelsOf, visualRuns } from "./bidi.js";
import { type Face, type FaceLists, withFont } from "./faces.js";

/** Lengths are in ems, and y runs up from the baseline. */
export interface PlacedGlyph {
  readonly glyph: Glyph;
  readonly x: number;
  readonly y: number;
}

/** Glyphs of one face and direction that were shaped together. */
export interface Word {
  readonly text: string;
  readonly face: Face;
  readonly glyphs: readonly PlacedGlyph[];
  readonly width: number;
}

export interface Line {
  /** In reading order. */
  readonly text: string;
  /** From left to right, each starting where the one before ends. */
  readonly words: readonly Word[];
  readonly width: number;
}

interface Choice {
  readonly face: Face;
  readonly text: string;
  readonly lacking?: boolean;
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const WITHOUT_SHAPING = /^[ -\u052f\u1e00-\u206f]*$/;

/** The longest text whose line is remembered: enough for the letters and numbers that fill a grid. */
const SHORT = 4;

/** A user's text as one line, without control characters or anything that XML cannot hold. */
export function tidy(text: string): string {
  return printable(text.replace(/[\u00ad\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g, ""))
    .normalize("NFC")
    .replace(/ {2,}/g, " ")
    .trim();
}

/** Sets text in one weight. */
class Weight {
  readonly lines = new Map<string, Line>();
  private readonly choices = new Map<string, Choice>();
  private readonly forward = new Map<string, Word[]>();
  private readonly backward = new Map<string, Word[]>();

  constructor(
    private readonly faces: readonly Face[],
    private readonly missing: Set<string>,
  ) {}

  /** The first face that has a whole cluster, as it is or in an equivalent spelling. */
  choose(cluster: string): Choice {
    let choice = this.choices.get(cluster);
    if (!choice) {
      const spellings = [cluster, cluster.normalize("NFD"), cluster.normalize("NFKC")];
      choice = this.find(spellings) ?? { face: this.faces[0], text: "?", ...this.find(["\ufffd"]), lacking: true };
      this.choices.set(cluster, choice);
    }
    return choice;
  }

  /** The words of a text that has no space inside it, from left to right. */
  shape(text: string, reversed: boolean): Word[] {
    const cache = reversed ? this.backward : this.forward;
    let words = cache.get(text);
    if (!words) {
      words = this.splitByFace(text).map((part) => shapeWord(part, reversed));
      cache.set(text, reversed ? words.reverse() : words);
    }
    return words;
  }

  private find(spellings: readonly string[]): Choice | undefined {
    for (const text of spellings) {
      const points = [...text].filter((each) => !INVISIBLE.test(each)).map((each) => each.codePointAt(0) ?? 0);
      const has = ({ font, file }: Face): boolean =>
        withFont(file, () => points.every((point) => font.hasGlyphForCodePoint(point)));
      const face = this.faces.find(has);
      if (face) return { face, text };
    }
    return undefined;
  }

  private splitByFace(text: string): Choice[] {
    const parts: { face: Face; text: string }[] = [];
    for (const cluster of graphemes(text)) {
      const choice = this.choose(cluster);
      if (choice.lacking) this.missing.add(cluster);
      if (parts.at(-1)?.face === choice.face) parts[parts.length - 1].text += choice.text;
      else parts.push({ face: choice.face, text: choice.text });
    }
    return parts;
  }
}

function shapeWord({ face, text }: Choice, reversed: boolean): Word {
  return withFont(face.file, () => {
    // Solvers count letters, so "fi" stays two of them.
    const features = WITHOUT_SHAPING.test(text) ? { liga: false, clig: false } : undefined;
    const run = face.font.layout(text, features, null, null, reversed ? "rtl" : "ltr");
    const em = face.font.unitsPerEm;
    let pen = 0;
    const glyphs = run.glyphs.map((glyph, index) => {
      const { xOffset, yOffset, xAdvance } = run.positions[index];
      const placed = { glyph, x: (pen + xOffset) / em, y: yOffset / em };
      pen += xAdvance;
      return placed;
    });
    return { text, face, glyphs, width: pen / em };
  });
}

export class Typesetter {
  /** The characters that no face has. Each was set as a replacement mark. */
  readonly missing = new Set<string>();
  private readonly regular: Weight;
  private readonly bold: Weight;

  constructor(faces: FaceLists) {
    this.regular = new Weight(faces.regular, this.missing);
    this.bold = new Weight(faces.bold, this.missing);
  }

  /** The characters of a text that no face has. */
  lacking(text: string): string[] {
    return graphemes(tidy(text)).filter((cluster) => this.regular.choose(cluster).lacking);
  }

  /** Any text, set as a paragraph of one line. */
  line(text: string, bold = false): Line {
    const { lines } = bold ? this.bold : this.regular;
    let line = lines.get(text);
    if (!line) {
      const clean = tidy(text);
      line = this.set(clean, levelsOf(clean), bold);
      if (text.length <= SHORT) lines.set(text, line);
    }
    return line;
  }

  /** Tidy text, set with the levels that it has in its paragraph. */
  set(text: string, levels: Uint8Array | undefined, bold: boolean): Line {
    const weight = bold ? this.bold : this.regular;
    const words: Word[] = [];
    for (const run of visualRuns(text, levels)) {
      const pieces = run.text.match(/ |[^ ]+/g) ?? [];
      for (const piece of run.reversed ? pieces.reverse() : pieces) {
        for (const word of weight.shape(piece, run.reversed)) words.push(word);
      }
    }
    return { text, words, width: words.reduce((sum, word) => sum + word.width, 0) };
  }
}
