import { parseKakuro, solveKakuro } from "@gridwright/kakuro";
import { findWords, parsePuzzle } from "@gridwright/wordsearch";
import { describe, expect, test } from "vitest";
import { cellsWith, pagesIn, rowsOf, soon, useStudio } from "./browser.js";

const open = useStudio();

describe("from a word list", () => {
  const LIST = "otter\t<img src=x> swims\nheron\tA wader\ntrout\tA fish\nwater vole\tRatty\nfizz\tA sound\n";
  const lettersOf = (page) => page.locator("[aria-busy=false] .figure").innerHTML();

  test("a spreadsheet's rows become a crossword, and a word left out is explained", async () => {
    const { page, reload, field, button, sees, download, requests, violations } = await open("word-list");
    await field("Words and clues").fill(LIST);
    await sees("FIZZ is left out: it shares no letter");
    expect(await page.locator(".clue-columns li span").allTextContents()).toEqual(
      expect.arrayContaining(["<img src=x> swims", "A wader", "A fish", "Ratty (5,4)"]),
    );
    expect(requests.filter((url) => /\/data\/|\.ttf$|pdf/.test(url))).toEqual([]);
    expect(await violations()).toEqual([]);

    const first = await lettersOf(page);
    await soon(() =>
      button("Shuffle")
        .click()
        .then(() => lettersOf(page)),
    ).not.toBe(first);
    const shuffled = await lettersOf(page);
    await reload();
    expect(await lettersOf(page)).toBe(shuffled);

    await field("Title").fill("River life");
    await button("Download").click();
    const pdf = await download("PDF");
    expect([pdf.name, pagesIn(pdf.bytes)]).toEqual(["river-life.pdf", 2]);
    await button("Open in the crossword editor").click();
    await soon(async () => (await rowsOf(page)).join("").replaceAll(/[.#]/g, "")).toMatch(/^[A-Z]{19,21}$/);
  });

  test("the same list becomes a word search with a hidden message", async () => {
    const { page, field, button, choose, download, sees, violations } = await open("word-list");
    await field("Words and clues").fill(LIST);
    await page.getByRole("radio", { name: "Word search" }).check();
    await page.getByLabel("Hidden message").fill("Well done indeed");
    await soon(() => page.locator("[aria-busy=false] .ring").count()).toBe(5);
    expect(await violations()).toEqual([]);
    await button("Download").click();
    const { grid, words } = parsePuzzle((await download(".txt")).bytes);
    const solved = findWords(grid, words);
    expect(solved.words.map(({ found }) => found.length)).toEqual([1, 1, 1, 1, 1]);
    expect(solved.leftover).toMatch(/^WELLDONEINDEED/);
    expect(String((await download("SVG")).bytes)).toContain("<svg");
    await button("Close").click();

    await choose("Open", "photo.png", [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]);
    await sees(/^photo\.png/);
    expect(await field("Words and clues").inputValue()).toBe(LIST);
  });
});

describe("kakuro", () => {
  const SMALL = "\\ 4\\ 7\\\n\\3 _ _\n\\8 _ _\n";

  test("a pasted puzzle is played with marks, combinations and hints", async () => {
    const { page, reload, button, field, press, sees, violations } = await open("kakuro");
    await button("Paste").click();
    await field("Puzzle").fill("\\ 4\\ 7\\\n\\3 _ _\n\\8 _\n");
    await button("Play").click();
    expect(await page.getByRole("alert").textContent()).toMatch(/line 3/i);
    await press("Escape");
    await button("Paste").click();
    expect(await field("Puzzle").inputValue()).toContain("8 _");
    await field("Puzzle").fill(SMALL);
    await button("Play").click();
    await soon(() => rowsOf(page)).toEqual(["###", "#..", "#.."]);
    expect(await page.locator(".sets li").allTextContents()).toEqual(["1+2", "1+3"]);

    await page.locator(".grid-input:focus").waitFor();
    await press("Space", "1", "2", "Space", "ArrowRight", "9");
    expect(await cellsWith(page, "fault")).toEqual([5]);
    await press("h");
    await page.locator(".message.warning").waitFor();
    await press("Backspace");
    await reload();
    expect(await page.locator('[data-cell="4"]').getAttribute("aria-label")).toBe("Pencil 1 2");

    for (let cell = 0; cell < 4; cell++) {
      await button("Hint").click();
      await page
        .locator(".steps")
        .getByText(/r\dc\d/)
        .first()
        .waitFor();
      if (cell === 0) expect(await violations()).toEqual([]);
      await page.getByRole("button", { name: /^Write \d/ }).click();
    }
    await sees("Solved");
    expect(await rowsOf(page)).toEqual(["###", "#12", "#35"]);

    const marks = () => page.locator(".marks").allTextContents();
    await button("Start again").click();
    await page.locator('[data-cell="4"]').click();
    await press("3");
    await button("Pencil in candidates").click();
    await press("Backspace");
    await soon(marks).toEqual(["1", "12", "13", "12356"]);
    await button("Show the solution").click();
    await sees("Solved");
    await press("Control+z");
    await soon(marks).toHaveLength(4);
  });

  test("a puzzle is generated by size and level, and downloaded", async () => {
    const { page, button, field, download } = await open("kakuro");
    await page.locator("gridwright-puzzle").getByText("Easy").waitFor();
    await button("New").click();
    await field("Width").fill("8");
    await field("Height").fill("10");
    await page.getByRole("radio", { name: "Medium" }).check();
    await button("Generate").click();
    await page.locator("gridwright-puzzle").getByText("Medium").waitFor();
    await button("Download").click();
    const puzzle = parseKakuro((await download(".kakuro")).bytes);
    expect(puzzle).toMatchObject({ width: 8, height: 10 });
    expect(solveKakuro(puzzle).status).toBe("unique");
    expect(pagesIn((await download("PDF")).bytes)).toBe(2);
  });
});

test("the solver rings the words that it finds, and names the rest", async () => {
  const { page, reload, field, button, sees, download, violations } = await open("solver");
  await field("Grid and words").fill("CATS\nOXOU\nGODN\n\ncat dog sun emu\n");
  await sees("Found 3 of 4 words");
  await sees("Not in the grid: emu");
  await reload();
  await button("dog").click();
  await sees("dog: row 3, column 3, reading left");
  expect(await page.locator(".ring").count()).toBe(3);
  expect(await page.locator(".ring:not(.faint)").getAttribute("transform")).toBe("translate(100 100) rotate(180)");
  expect(await violations()).toEqual([]);
  await button("Download").click();
  await field("Answer key").selectOption("only");
  expect(pagesIn((await download("PDF")).bytes)).toBe(1);
});
