import { expect, test } from "vitest";
import { rowsOf, soon, useStudio } from "./browser.js";
import version1 from "./store-v1.json";

const open = useStudio();
const KEY = "gridwright.crossword";
const storedIn = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

test("work saved by version 1 opens in every view", async () => {
  const stored = Object.fromEntries(
    Object.entries(version1).map(([part, record]) => [`gridwright.${part}`, JSON.stringify(record)]),
  );
  const { page, tab, sees } = await open("crossword", { stored });
  const go = (name) => page.getByRole("link", { name }).click();
  expect(await rowsOf(page)).toEqual(["BAT", ".#."]);
  await tab("Lists");
  await sees("ETUI");
  await go("From a word list");
  await sees("2 words, 9 × 8");
  await go("Kakuro");
  await soon(() => rowsOf(page)).toEqual(["###", "#12", "#.."]);
  await go("Word-search solver");
  await sees("Found 1 of 1 word");
});

test.each([
  ["is from a newer version", '{"version":99,"value":{"treasure":true}}'],
  ["cannot be read", '{"version":1,"value":{"crossword":'],
])("a crossword that %s is kept until the user replaces it", async (fault, text) => {
  const { page, field, button, sees, download, violations } = await open("crossword", { stored: { [KEY]: text } });
  await sees(`Your saved crossword ${fault}`);
  await field("Crossword grid").press("a");
  expect(await storedIn(page)).toBe(text);
  expect(String((await download("Download the saved data")).bytes)).toBe(text);
  expect(await violations()).toEqual([]);
  await button("Replace it").click();
  await page.reload();
  expect((await rowsOf(page))[0][0]).toBe("A");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a full store is reported, and saving resumes when there is room", async () => {
  const { page, field, sees } = await open("crossword");
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 64; size /= 2) {
      try {
        localStorage.setItem(`ballast ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await field("Crossword grid").press("a");
  await sees("Your crossword is not being saved");
  await page.evaluate(() => localStorage.clear());
  await field("Crossword grid").press("b");
  await page.reload();
  expect((await rowsOf(page))[0]).toMatch(/^AB/);
});

test("two tabs share one crossword, so that neither saves over the other", async () => {
  const { page, field } = await open("crossword");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await field("Crossword grid").pressSequentially("ab");
  await soon(async () => (await rowsOf(other))[0]).toMatch(/^AB/);
});
