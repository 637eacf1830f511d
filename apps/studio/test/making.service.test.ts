import { entriesOf } from "@gridwright/crossword";
import { decodePuzzles } from "@gridwright/puzzle/files";
import { expect, test } from "vitest";
import { pagesIn, useStudio } from "./browser.js";

const open = useStudio();

test("on a phone, a topic becomes a fill-in, which is played and saved as a page and a picture", async () => {
  const phone = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };
  const { page, button, field, go, download, violations } = await open("", phone);
  const width = () => page.evaluate("document.documentElement.scrollWidth");
  expect(await width()).toBe(390);
  await button("From a topic").tap();
  await field("Puzzle").selectOption("fill-in");
  await field("Search").fill("birds");
  await field("Search").press("Enter");
  await page.getByRole("img", { name: /^Fill-in/ }).waitFor();
  expect((await page.locator(".workspace").boundingBox()).y).toBeLessThan(110);
  expect(await width()).toBe(390);
  expect(await violations()).toEqual([]);

  await button("Download").tap();
  const [puzzle] = decodePuzzles((await download(".json")).bytes).puzzles;
  expect([puzzle.kind, puzzle.title, entriesOf(puzzle.crossword).length]).toEqual(["fill-in", "Birds", 15]);
  expect(String((await download("Playable page")).bytes)).toContain("<gridwright-puzzle data=");
  await field("Answer key").selectOption("none");
  await field("Paper").selectOption("6x9");
  const { bytes: png } = await download("PNG");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1800, 2700]);
  await button("Close").tap();
  await go("Play");
  await page.locator("gridwright-puzzle").getByText(puzzle.words[0]).first().waitFor({ state: "attached" });
});

test("a codeword and generated puzzles make a book, whose preview has the pages of its PDF", async () => {
  const { page, button, field, tab, go, reload, sees, download, violations } = await open("");
  await button("Codeword").click();
  await field("Title").fill("Cipher");
  await button("Create").click();
  await sees("Each number stands for a different letter");
  await go("Library");
  await button("Book").click();
  await button("From the library").click();
  await page.getByRole("checkbox", { name: "Cipher" }).check();
  await button("Add 1 puzzle").click();
  await button("New puzzles").click();
  await field("Kind").selectOption("kakuro");
  await field("How many").fill("2");
  await field("Size").selectOption("7 × 7");
  await reload();
  await sees(/^\d+ pages$/);
  expect(await violations()).toEqual([]);
  await button("Download").click();
  expect(pagesIn((await download("PDF")).bytes)).toBe(await page.locator(".pages img").count());
  expect(String((await download("Playable page")).bytes).match(/<template id="puzzle-/g)).toHaveLength(3);
  await button("Close").click();
  await tab("Layout");
  await field("Meet Amazon KDP's rules").check();
  await page
    .locator(".message")
    .getByText(/24 pages/)
    .waitFor();
});
