import { describe, expect, test } from "vitest";
import { playablePage } from "../src/page/index.js";
import { PHONE, useChromium } from "./browser.js";
import { codeword, crossword, crosswordOf, fillIn, kakuro, RING, wordSearch } from "./puzzles.js";

const openHtml = useChromium();
const open = (puzzle, options) => openHtml(playablePage([puzzle]).html, options);

const [R, D, L] = ["ArrowRight", "ArrowDown", "ArrowLeft"];
describe.each([
  { puzzle: crossword, keys: "c a t b e e o i", taps: [..."CATBEEOI"] },
  { puzzle: fillIn, keys: "c t b e e o i", taps: ["CAT", 7, "BEE", 3, "COB", 5, "TIE"] },
  { puzzle: codeword, keys: "a t b e o i", taps: [..."ATBEOI"] },
  {
    puzzle: wordSearch,
    keys: `Space ${R} ${R} Space ${R} Enter ${D} ${D} Enter ${L} Space ${L} ${L} ArrowUp ArrowUp Space`,
    taps: [0, 2, 10, 0, 3, 11],
  },
  { puzzle: kakuro, keys: `1 ${R} 2 ${D} 5 ${L} 3`, taps: ["1", 5, "2", 7, "3", 8, "5"] },
])("$puzzle.kind", ({ puzzle, keys, taps }) => {
  test("is solved by keyboard alone, and stays solved after a reload", async () => {
    const { page, press, violations } = await open(puzzle);
    expect(await violations()).toEqual([]);
    await press(keys);
    await page.reload();
    expect(await page.getByRole("status").textContent()).toContain("Solved!");
  });

  test("is solved by touch on a phone, with the grid, keys and finish in view", async () => {
    const { page, tap, isInView, violations } = await open(puzzle, { ...PHONE, colorScheme: "dark" });
    await tap(...taps.slice(0, 2));
    expect(await violations()).toEqual([]);
    expect([await isInView(".board"), await isInView(puzzle === wordSearch ? ".words" : ".pad")]).toEqual([true, true]);
    await tap(...taps.slice(2));
    expect(await isInView(".finish")).toBe(true);
    if (puzzle.message) expect(await page.locator("td.message").allTextContents()).toEqual(["H", "I"]);
  });
});

test("a finger drags out a word, even if it strays from the line", async () => {
  const { page, cell } = await open(wordSearch, PHONE);
  const session = await page.context().newCDPSession(page);
  const { x, y, width } = await cell(0).boundingBox();
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([a, b]) => ({ x: x + a * width, y: y + b * width })),
    });
  await touch("touchStart", [0.5, 0.5]);
  for (const point of [
    [1, 1.2],
    [1.6, 2],
    [2.3, 2.8],
  ])
    await touch("touchMove", point);
  await touch("touchEnd");
  await expect.poll(() => page.locator(".found s").allTextContents()).toEqual(["COW"]);
});

test("a crossword lights its entries, checks, reveals, undoes and lets the focus out", async () => {
  const { page, press, choose, shown, cellsWith } = await open(
    crosswordOf(RING, { clues: { 0: { text: "<b>See</b> 3-Across" } } }),
  );
  expect(await page.locator(".prompt").textContent()).toBe("1 Across <b>See</b> 3-Across");
  expect([await cellsWith("word"), await cellsWith("crossing"), await cellsWith("linked:not(.word)")]).toEqual([
    [0, 1, 2],
    [0, 3, 6],
    [6, 7, 8],
  ]);
  await press("c x");
  expect(await page.locator("#status").textContent()).toMatch(/empty, 3\/3, 1 Across/);
  await choose("check", "Word");
  expect(await cellsWith("wrong")).toEqual([1]);
  await choose("reveal", "Word");
  expect([await shown(), await cellsWith("revealed")]).toEqual(["CAT.....", [1, 2]]);
  await press("Control+z Insert a b Enter");
  expect(await shown()).toBe("CXAB.....");
  await press("Escape Enter");
  expect(await page.locator(".paused").count()).toBe(1);
});

test("a right-to-left grid starts at the right, and its arrows go the way they point", async () => {
  const { cell, press, cellsWith } = await open(crosswordOf(["א ב ג"], { grid: { rightToLeft: true } }));
  expect((await cell(0).boundingBox()).x).toBeGreaterThan((await cell(2).boundingBox()).x);
  await press("ArrowLeft");
  expect(await cellsWith("cursor")).toEqual([1]);
});

test("another script comes through the device's keyboard and input method", async () => {
  const { page, tap, shown } = await open(crosswordOf(["ネ コ ダ ヨ"], { lang: "ja" }), PHONE);
  await tap(0);
  expect(await page.locator(".grid-input:focus").getAttribute("inputmode")).toBe("text");
  const session = await page.context().newCDPSession(page);
  const compose = (text) =>
    session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  for (const draft of ["n", "ね", "ねk", "ねこ"]) await compose(draft);
  await page.keyboard.insertText("ねこ");
  await compose("だ");
  await tap(0);
  expect(await shown()).toBe("ネコダ.");
  // Some phones send no key for Backspace, only its effect.
  await page.evaluate("document.execCommand('delete')");
  expect(await shown()).toBe(".コダ.");
});

test("a kakuro has pencil marks, broken runs and combinations", async () => {
  const { page, press, cell, cellsWith } = await open(kakuro);
  await press(`Shift+Digit2 Space 1 Space ${R} ${D} 1`);
  expect(await cell(4).getAttribute("aria-label")).toBe("Pencil 1 2");
  expect(await page.locator(".sets li:not(:has(s))").allTextContents()).toEqual(["1+7", "1+6"]);
  await press("9");
  expect([await cellsWith("fault"), await page.locator(".broken-across, .broken-down").count()]).toEqual([[8], 2]);
});
