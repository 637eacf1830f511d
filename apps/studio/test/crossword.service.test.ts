import { CROSSWORD_FORMATS, entriesOf, toRows } from "@gridwright/crossword";
import { decodeCrossword } from "@gridwright/crossword/formats";
import { loadDictionary } from "@gridwright/dictionaries/node";
import { expect, test } from "vitest";
import { cellsWith, pagesIn, rowsOf, soon, useStudio } from "./browser.js";

const open = useStudio();
const dictionary = loadDictionary("giant");

async function openGrid(grid) {
  const studio = await open("crossword");
  await studio.choose("Open", "grid.txt", grid);
  await studio.sees("Opened grid.txt");
  await studio.page.locator(".board-input:focus").waitFor();
  return studio;
}

const candidatesOf = (page) => page.locator(".candidates[aria-busy=false] bdi").allTextContents();

function unlistedIn(rows) {
  const columns = [...rows[0]].map((_, col) => rows.map((row) => row[col]).join(""));
  const answers = [...rows, ...columns].flatMap((line) => line.split("#")).filter((run) => run.length > 1);
  return answers.filter((answer) => answer.includes(".") || dictionary.scoreOf(answer) === undefined);
}

test("the keys edit the grid, with symmetry, undo and redo, and the work survives a reload", async () => {
  const { page, reload, press, field } = await openGrid(".....\n".repeat(5));
  await page.keyboard.type(".cat");
  await press("Tab", "Space");
  await page.keyboard.type("do");
  await press("ArrowRight", "ArrowRight", "x", "y", "Backspace", "Backspace");
  expect(await rowsOf(page)).toEqual(["#CAT.", "D....", "O....", ".....", "....#"]);

  await field("Symmetry").selectOption("left-right");
  await field("Crossword grid").focus();
  await press(".");
  expect((await rowsOf(page))[3]).toBe(".#.#.");
  await press("Control+z");
  expect((await rowsOf(page))[3]).toBe(".....");
  await press("Control+y", "*", "Insert");
  await field("Letters in this cell").fill("sun");
  await press("Enter");

  await reload();
  expect(await rowsOf(page)).toEqual(["#CAT.", "D....", "O....", ".#SUN#.", "....#"]);
  expect(await cellsWith(page, "circled")).toEqual([17]);
  await field("Crossword grid").press("b");
  expect((await rowsOf(page))[0]).toBe("#BAT.");
  await field("Crossword grid").press("Escape");
  expect(await page.locator(":focus").textContent()).toBe("Words");
});

test("candidates and shading follow the typing, and only the word list is loaded for that", async () => {
  const { page, press, requests, violations } = await open("crossword");
  await page.getByLabel("Crossword grid").pressSequentially("qu");
  await soon(async () => (await candidatesOf(page)).join(" ")).toMatch(/^(QU\w{3} ?){10,}$/);
  await soon(() => page.locator('[data-cell="2"]').getAttribute("aria-label")).toMatch(/[2-5] letters left/);
  expect(await violations()).toEqual([]);

  const second = (await candidatesOf(page))[1];
  await press("Enter", "ArrowDown");
  expect((await rowsOf(page))[0].slice(0, 5)).toBe(`QU${second.slice(2).toLowerCase()}`);
  await press("Enter");
  expect((await rowsOf(page))[0].slice(0, 5)).toBe(second);
  expect(requests.filter((url) => /\.(clues|ttf)$|pdf|all\.words/.test(url))).toEqual([]);
});

test("autofill proposes ghost letters to re-roll or accept, for a selection or the grid", async () => {
  const { page, button, cell, press } = await openGrid("#....\n.....\n.....\n.....\n....#\n");
  await cell(1).click();
  await cell(9).click({ modifiers: ["Shift"] });
  await button("Autofill selection").click();
  await soon(async () => (await rowsOf(page)).join("")).toMatch(/^#[a-z]{4}\.[a-z]{4}\.{14}#$/);
  await press("Escape", "Escape", "Control+Enter");
  await soon(async () => (await rowsOf(page)).join("")).toMatch(/^#[a-z]{23}#$/);

  const first = await rowsOf(page);
  await soon(async () => {
    await button("Re-roll").click();
    await button("Accept").waitFor();
    return rowsOf(page);
  }).not.toEqual(first);
  const proposed = await rowsOf(page);
  await button("Accept").click();
  expect(await rowsOf(page)).toEqual(proposed.map((row) => row.toUpperCase()));
  expect(unlistedIn(proposed)).toEqual([]);
});

test("the page answers during a hopeless autofill, and Cancel ends its worker", async () => {
  const { page, button, press, sees } = await openGrid("..........\n".repeat(10));
  await soon(() => candidatesOf(page)).not.toEqual([]);
  const [worker] = await Promise.all([page.waitForEvent("worker"), button("Autofill").click()]);
  await press("Tab");
  await sees("11-Across");
  await Promise.all([new Promise((resolve) => worker.once("close", resolve)), button("Cancel").click()]);
  expect((await rowsOf(page)).join("")).toBe(".".repeat(100));
});

test("an impossible grid shows the slots at fault", async () => {
  const { page, sees, press, violations } = await openGrid("....\n".repeat(4));
  await page.keyboard.type("qxz");
  await sees(/No fill: 1-Across/);
  await soon(() => cellsWith(page, "fault")).toEqual([0, 1, 2, 3]);
  expect(await violations()).toEqual([]);
  await press("Backspace", "Backspace");
  await soon(() => cellsWith(page, "fault")).toEqual([]);
});

test("blocks are proposed for a grid that will not fill, and words are tested for completing", async () => {
  const { page, button, cell } = await openGrid(`CAT.DOG\n${".......\n".repeat(6)}`);
  await button("Try adding blocks").click();
  await button("Accept").click();
  const rows = await rowsOf(page);
  expect(rows[0]).toBe("CAT#DOG");
  expect(unlistedIn(rows)).toEqual([]);

  await cell(43).click();
  await button("Tick those that complete").click();
  await page.getByRole("img", { name: "completes" }).first().waitFor();
  const ticked = await page.locator(".answer:has(svg) bdi").first().textContent();
  const withTicked = rows.with(6, ticked + rows[6].slice(ticked.length));
  expect(unlistedIn(withTicked)).toEqual([]);
});

test("theme answers become a clued puzzle, with statistics and a PDF", async () => {
  const { page, button, field, tab, sees, download, violations } = await open("crossword");
  await button("New").click();
  await field("Theme answers").fill("rainbow, An arch of colours\nthunder, A rumble");
  await field("Width").fill("11");
  await field("Height").fill("11");
  expect(await violations()).toEqual([]);
  await button("Create").click();
  await button("Accept").click();
  const rows = await rowsOf(page);
  expect(rows.join(" ")).toMatch(/RAINBOW.*THUNDER|THUNDER.*RAINBOW/);
  expect(unlistedIn(rows)).toEqual([]);

  await tab("Statistics");
  await soon(() => page.locator(".figures").textContent()).toContain(`Blocks${rows.join("").split("#").length - 1} `);
  expect(await violations()).toEqual([]);
  await tab("Clues");
  await sees("An arch of colours");
  await button("Suggest the rest").click();
  await sees(/^\d\d of \d\d clues written/);
  await button("Download").click();
  expect(pagesIn((await download("PDF")).bytes)).toBe(2);
  expect(await violations()).toEqual([]);
});

test("clues are suggested, stay text, and are flagged when their answer changes", async () => {
  const { page, field, tab, cell, press, sees, button, download, violations } = await openGrid("CAT\nORE\nWED\n");
  await tab("Clues");
  const suggestion = page.getByRole("list", { name: "Suggested clues" }).getByRole("button").first();
  await suggestion.click();
  expect(await field("1-Across: CAT").inputValue()).toBe(await suggestion.textContent());
  await field("1-Across: CAT").press("Enter");
  await field("4-Across: ORE").fill("<b>Rock</b> & more");
  expect(await page.locator(".entries li").nth(1).textContent()).toContain("<b>Rock</b> & more");

  await cell(0).click();
  await press("b");
  await sees("This clue was written for CAT");
  expect(await violations()).toEqual([]);
  await button("Download").click();
  await sees("The clue for 1-Across was written for CAT");
  expect(String((await download("SVG")).bytes)).not.toContain("<b>");
});

test("own lists, scores and bans shape the candidates, for good", async () => {
  const { page, reload, button, field, tab, choose, sees, violations } = await openGrid("...\n###\n###\n");
  await tab("Lists");
  await choose("Add a list", "mine.dict", "ZZA;70\nZZB;60\nZZC;50\nZZD;10\n");
  await sees("Added 4 words from mine.dict");
  await field("Built-in list").selectOption("none");
  await field("Lowest score").fill("20");
  expect(await violations()).toEqual([]);
  await tab("Words");
  await soon(() => candidatesOf(page)).toEqual(["ZZA", "ZZB", "ZZC"]);
  await button("Rescore or ban ZZA").click();
  await button("Ban").click();
  await soon(() => candidatesOf(page)).toEqual(["ZZB", "ZZC"]);
  await button("Rescore or ban ZZC").click();
  await field("Score").fill("90");
  await button("Save").click();
  await reload();
  await soon(() => candidatesOf(page)).toEqual(["ZZC", "ZZB"]);
});

test("every format is saved and opened, and a bad file leaves the work alone", async () => {
  const { page, button, field, tab, choose, download, sees } = await openGrid("CAT\nORE\nWED\n");
  await tab("Clues");
  await field("1-Across: CAT").fill("Mouser");
  await button("Details").click();
  await field("Title").fill("Small one");
  await button("Done").click();
  for (const format of CROSSWORD_FORMATS) {
    await button("Download").click();
    const { name, bytes } = await download(`.${format}`);
    const { crossword } = decodeCrossword(bytes, { file: name });
    expect(name).toBe(`small-one.${format}`);
    expect(toRows(crossword).flat().join("")).toBe("CATOREWED");
    expect(entriesOf(crossword)[0].clue).toBe(format === "txt" ? "" : "Mouser");
    await button("Close").click();

    await choose("Open", name, bytes);
    await sees(`Opened ${name}`);
    expect(await rowsOf(page)).toEqual(["CAT", "ORE", "WED"]);
    await page.goBack();
    await page.getByText(`Opened ${name}`).waitFor({ state: "detached" });
  }
  await choose("Open", "broken.ipuz", '{"version": ');
  expect(await page.getByRole("alert").textContent()).toMatch(/^broken\.ipuz/);
  expect(await rowsOf(page)).toEqual(["CAT", "ORE", "WED"]);
});

test("a tablet can tap, type and turn, with no sideways scrolling", async () => {
  const tablet = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };
  const { page, cell } = await open("crossword", tablet);
  await cell(1).tap();
  await cell(1).tap();
  // A touch keyboard sends text, and no keys.
  await page.keyboard.insertText("ab");
  expect((await rowsOf(page)).slice(0, 2).map((row) => row[1])).toEqual(["A", "B"]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(768);
});
