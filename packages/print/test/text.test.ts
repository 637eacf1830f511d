import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { InputError } from "@gridwright/lexicon";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MissingCharactersError, printPuzzles } from "../src/index.js";
import { openFaces } from "../src/text/faces.js";
import { Paragraph } from "../src/text/paragraph.js";
import { Typesetter } from "../src/text/typesetter.js";
import { crosswordOf, fonts, mini } from "./samples.js";

const typesetter = new Typesetter(openFaces(fonts));
const glyphs = (text) => typesetter.line(text).words.flatMap((word) => word.glyphs.map(({ glyph }) => glyph));
const leftToRight = (text) => String.fromCodePoint(...glyphs(text).flatMap((glyph) => glyph.codePoints));
const dejaVu = (name) => readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));

/** A collection of fonts, made by moving each one's tables along. */
function collection(...files) {
  const header = Buffer.alloc(12 + 4 * files.length);
  header.write("ttcf\0\x01\0\0", "latin1");
  header.writeUInt32BE(files.length, 8);
  let start = header.length;
  const moved = files.map((file, index) => {
    const copy = Buffer.from(file);
    header.writeUInt32BE(start, 12 + 4 * index);
    for (let at = 20; at < 12 + 16 * copy.readUInt16BE(4); at += 16)
      copy.writeUInt32BE(copy.readUInt32BE(at) + start, at);
    start += copy.length;
    return copy;
  });
  return Buffer.concat([header, ...moved]);
}

test("right-to-left text is reversed around numbers and Latin words, with its brackets mirrored", () => {
  expect(leftToRight("אבג (דה) 25 New York, וז!")).toBe("!זו ,New York 25 (הד) גבא");
  expect(leftToRight("See אב גד now")).toBe("See דג בא now");
});

test("Arabic letters join, and Arabic digits run from the left", () => {
  expect(new Set([...glyphs("ببب"), ...glyphs("ب")].map(({ id }) => id)).size).toBe(4);
  expect(leftToRight("عام ١٩٨٤").slice(0, 4)).toBe("١٩٨٤");
});

test("a clue's lengths are neither split nor left alone on a line", () => {
  const paragraph = new Paragraph(typesetter, "Picture of a bone (1-3)");
  const lines = paragraph.wrap(paragraph.width - 0.5).map((span) => paragraph.line(span).text);
  expect(lines).toEqual(["Picture of a", "bone (1-3)"]);
});

describe("a character that the fonts lack", () => {
  test("is named, and marked in a clue", async () => {
    const { warnings, missing } = await printPuzzles([mini(() => "猫\u200d is a cat\u3000⚔️")], {
      format: "svg",
      fonts,
    });
    expect(missing.length).toBe(1);
    expect(warnings[0]).toContain("U+732B");
    expect(leftToRight("猫")).toBe("\ufffd");
  });

  test("is refused in a grid", async () => {
    const printing = printPuzzles([crosswordOf(["ねこ"])], { format: "svg", fonts });
    await expect(printing).rejects.toThrow(MissingCharactersError);
    await expect(printing).rejects.toThrow("ね (U+306D), こ (U+3053)");
  });
});

describe("a font of one's own", () => {
  const serif = dejaVu("DejaVuSerif");
  const names = (custom, text, bold = false) =>
    new Typesetter(openFaces({ ...fonts, custom }))
      .line(text, bold)
      .words.map(({ face }) => face.font.postscriptName + (face.thickened ? "+" : ""));

  test("comes first, with the built-in font for what it lacks", () => {
    expect(names(serif, "aא")).toEqual(["DejaVuSerif", "DejaVuSansCondensed"]);
  });

  test("is thickened for headings, unless its bold is given too", () => {
    expect(names(serif, "a", true)).toEqual(["DejaVuSerif+"]);
    expect(names([{ bytes: serif }, { bytes: dejaVu("DejaVuSerif-Bold") }], "a", true)).toEqual(["DejaVuSerif-Bold"]);
  });

  test("may be any font of a collection", async () => {
    const bytes = collection(serif, dejaVu("DejaVuSansMono"));
    const chosen = [undefined, "2", "dejavusansmono"].flatMap((face) => names([{ bytes, face }], "a"));
    expect(chosen).toEqual(["DejaVuSerif", "DejaVuSansMono", "DejaVuSansMono"]);
    expect(() => names([{ bytes, face: "3", file: "two.ttc" }], "a")).toThrow(/two.ttc.*2 DejaVuSansMono/);
    const pdf = await printPuzzles([mini()], { format: "pdf", fonts: { ...fonts, custom: [{ bytes, face: "2" }] } });
    expect(Buffer.from(pdf.bytes).toString("latin1")).toContain("+DejaVuSansMono");
  });

  test("is refused when its end is missing", () => {
    expect(() => names([{ bytes: serif.subarray(0, 300_000), file: "cut.ttf" }], "a")).toThrow(
      "cut.ttf: the font is damaged",
    );
  });

  test("that is cut short, damaged or no font at all gives a page or an error that names it", async () => {
    const small = dejaVu("DejaVuSansMono-Oblique");
    const change = fc.tuple(fc.oneof(fc.nat(400), fc.nat(small.length - 1)), fc.nat(255));
    const damaged = fc.oneof(
      fc.nat(small.length).map((length) => small.subarray(0, length)),
      fc.uint8Array(),
      fc.array(change, { minLength: 5, maxLength: 40 }).map((changes) => {
        const copy = Uint8Array.from(small);
        for (const [at, byte] of changes) copy[at] = byte;
        return copy;
      }),
    );
    const property = fc.asyncProperty(damaged, fc.constantFrom("pdf", "svg"), async (bytes, format) => {
      const options = { format, fonts: { ...fonts, custom: [{ bytes, file: "bad.ttf" }] } };
      const result = await printPuzzles([mini()], options).catch((error) => error);
      if (result instanceof InputError) expect(result.file).toBe("bad.ttf");
      else expect(result).toMatchObject({ pages: 2 });
    });
    await fc.assert(property, { seed: 6, numRuns: 60 });
  });
});
