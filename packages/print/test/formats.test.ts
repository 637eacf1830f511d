import { parseXml } from "@rgrove/parse-xml";
import fc from "fast-check";
import { getDocumentProxy } from "unpdf";
import { expect, test, vi } from "vitest";
import { printPuzzles } from "../src/index.js";
import { fonts, kakuro, mini, pagesOf, wordSearch } from "./samples.js";

const puzzles = [
  mini((at) => ["Кошка, γάτα & café", "AVATAR <b>fit</b>", "x\u0301y", "Down"][at]),
  wordSearch(4, 4),
  kakuro(3, 3),
];

function elements(node, name) {
  return (node.children ?? []).flatMap((child) => (child.name === name ? [child] : elements(child, name)));
}

async function svgOf(printed, options = {}) {
  const { bytes } = await printPuzzles(printed, { format: "svg", fonts, ...options });
  return parseXml(new TextDecoder().decode(bytes)).root;
}

test.each([
  ["a4", 595.28, 841.89],
  ["letter", 612, 792],
  ["6x9", 432, 648],
])("another program reads a PDF on %s paper, and finds the text where it was put", async (paper, width, height) => {
  const options = { format: "pdf", fonts, paper, title: "Три" };
  const { bytes, pages } = await printPuzzles(puzzles, options);
  const pdf = await getDocumentProxy(bytes);
  expect(pdf.numPages).toBe(pages);
  expect((await pdf.getMetadata()).info.Title).toBe("Три");
  const outline = (await pdf.getOutline()).map((item) => item.title);
  expect(outline).toEqual(["Crossword 1", "Word Search 2", "Kakuro 3", "Answers"]);
  const page = await pdf.getPage(2);
  expect(page.view).toEqual([0, 0, width, height]);
  const { items } = await page.getTextContent();
  for (const text of ["Кошка, γάτα & café", "AVATAR <b>fit</b>"]) {
    const planned = pagesOf(puzzles, options).pages[1].texts.find((each) => each.text === text);
    const found = items.find((item) => item.str === text);
    expect(found.transform[4]).toBeCloseTo(planned.left, 1);
    expect(found.transform[5]).toBeCloseTo(height - planned.bottom, 1);
    expect(found.width).toBeCloseTo(planned.right - planned.left, 0);
  }
});

test("an SVG file holds every page, all its text, and an outline for every glyph", async () => {
  const svg = await svgOf(puzzles);
  const { pages } = pagesOf(puzzles);
  expect(elements(svg, "view").length).toBe(pages.length);
  expect(elements(svg, "text").map((text) => text.text)).toEqual(pages.flatMap((page) => page.strings));
  const ids = new Set(elements(svg, "path").map((path) => `#${path.attributes.id}`));
  const used = elements(svg, "use").map((use) => use.attributes["xlink:href"]);
  expect(used.length).toBeGreaterThan(100);
  expect(used.filter((id) => !ids.has(id))).toEqual([]);
});

test("any text at all stays text in a well-formed SVG file", async () => {
  const awkward = fc.constantFrom(
    "<script>",
    "]]>",
    "&",
    '"',
    "\0",
    "\ud800",
    "\uffff",
    "\u202e",
    "\n",
    "א",
    "\u0301",
    " ",
  );
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: awkward }));
  const property = fc.asyncProperty(text, async (title) => {
    const svg = await svgOf([{ ...mini(() => title), subtitle: title }], { title, labels: { down: title } });
    expect(elements(svg, "script")).toEqual([]);
    expect(elements(svg, "g").filter((group) => /NaN|Infinity/.test(group.attributes.transform))).toEqual([]);
  });
  await fc.assert(property, { seed: 6, numRuns: 30 });
});

test.each(["pdf", "svg"])("the same puzzles give the same %s on another day", async (format) => {
  const first = await printPuzzles(puzzles, { format, fonts });
  vi.setSystemTime(new Date(2040, 1, 1));
  const second = await printPuzzles(puzzles, { format, fonts }).finally(() => vi.useRealTimers());
  expect(Buffer.compare(first.bytes, second.bytes)).toBe(0);
});
