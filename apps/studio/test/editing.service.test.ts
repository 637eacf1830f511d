import { entriesOf, findSlot, parseGrid, withClues } from "@gridwright/crossword";
import { decodeCrossword, encodeCrossword } from "@gridwright/crossword/formats";
import { loadCluedWords, loadClues, loadDictionary } from "@gridwright/dictionaries/node";
import { expect, test } from "vitest";
import { cellsWith, rowsOf, soon, useStudio } from "./browser.js";

const open = useStudio();

async function openIn(studio, name, content) {
  await studio.choose("Open", name, content);
  await studio.sees(`Opened ${name}`);
  await studio.field("Crossword grid").focus();
}

function ipuzOf(picture, clues) {
  const grid = parseGrid(picture);
  const placed = Object.entries(clues).map(([name, clue]) => ({ ...findSlot(grid, name), ...clue }));
  return encodeCrossword(withClues(grid, placed), "ipuz").bytes;
}

async function saved({ button, download }) {
  await button("Download").click();
  const { name, bytes } = await download(".ipuz");
  await button("Close").click();
  return decodeCrossword(bytes, { file: name }).crossword;
}

const candidatesOf = (page) => page.locator(".candidates[aria-busy=false] bdi").allTextContents();

test("clues stay with their answers, and enumerations, links and bars can be edited", async () => {
  const studio = await open("crossword");
  const { page, field, tab, cell, press, sees, button, reload, violations } = studio;
  const file = ipuzOf("HOT#DOG\n#######\nCAT#EMU\n#######\nANT#BEE", {
    "1A": { text: "Warm\nor worse", enumeration: "4" },
    "2A": { text: "Barker" },
    "3A": { text: "See 5-Across" },
    "5A": { text: "Not a 2-Across" },
    "6A": { text: "Buzzer" },
  });
  await openIn(studio, "six.ipuz", file);
  await tab("Clues");
  const lines = () => page.locator(".entries .muted").allInnerTexts();
  await cell(3).click();
  await press(".");
  expect((await lines()).slice(1)).toEqual(["check See 4-Across", "", "check Not a ?-Across"]);
  await reload();
  await cell(3).click();
  await press(".");
  await cell(1).click();
  await press(".");
  await cell(1).click();
  await press(".");
  expect(await saved(studio)).toEqual(decodeCrossword(file, { file: "six.ipuz" }).crossword);

  await tab("Clues");
  await cell(1).click();
  await sees("This clue says (4), but its answer has 3 letters");
  await field("1-Across: HOT").press("Control+End");
  await page.keyboard.type("? (3)");
  expect(await field("Enumeration").inputValue()).toBe("3");
  expect(entriesOf(await saved(studio))[0]).toMatchObject({ clue: "Warm\nor worse?", enumeration: "3" });
  await field("Continues in").fill("9A");
  await sees('The grid has no slot "9A"');
  await field("Continues in").fill("4a");
  await field("Enumeration").fill("3,3");
  await sees("5 of 5 clues written");
  expect(await violations()).toEqual([]);
  await cell(18).click();
  await press("g", "n");
  await sees("4-Across continues 1-Across");
  await button("Go there").click();
  await sees("This clue was written for HOT EMU");

  await cell(14).click();
  await press("Delete");
  await field("3-Across: ·AT").fill("Flier");
  await cell(15).click();
  await press("n");
  await sees("This clue was written for ·AT");
  await openIn(studio, "open.txt", "....\n".repeat(4));
  await cell(1).click();
  await press("|", "_");
  expect([await cellsWith(page, "bar-after"), await cellsWith(page, "bar-below")]).toEqual([
    [1, 13],
    [1, 10],
  ]);
});

test("a corner is re-rolled to something new each time, and nothing else changes", async () => {
  const studio = await open("crossword");
  const { page, button, cell, press, sees } = studio;
  await openIn(studio, "corners.txt", "CAT#...\nORE#...\nWED#...\n");
  const proposed = async (action, count) => {
    await action();
    await sees(count > 1 ? `${count} of ${count}` : "The blue letters");
    return (await rowsOf(page)).map((row) => row.toUpperCase().split("#"));
  };
  const side = (rows, nth) => rows.map((row) => row[nth]).join();
  await cell(16).click({ modifiers: ["Shift"] });
  await press("Delete", "Escape");
  const shown = [await proposed(() => press("Control+Enter"), 1)];
  await cell(0).click({ modifiers: ["Shift"] });
  for (const count of [2, 3, 4]) shown.push(await proposed(() => button("Re-roll selection").click(), count));
  expect(new Set(["CAT,ORE,WED", ...shown.map((rows) => side(rows, 0))]).size).toBe(5);
  expect(new Set(shown.map((rows) => side(rows, 1))).size).toBe(1);
  await button("Earlier proposal").click();
  await press("PageUp");
  expect((await rowsOf(page)).map((row) => row.toUpperCase().split("#"))).toEqual(shown[1]);

  await cell(4).click();
  await button("Rescore or ban").click();
  const word = shown[1][0][1];
  expect(await studio.field("Score").inputValue()).toBe(`${loadDictionary().scoreOf(word)}`);
  const mended = await proposed(() => button("Ban").click(), 5);
  expect(mended.flat()).not.toContain(word);
  expect(side(mended, 0)).toBe(side(shown[1], 0));
});

test("Cancel keeps the best fill so far", async () => {
  const { page, button } = await open("crossword");
  // The moment is chosen in the page, as a fill may end before a click from here arrives.
  await page.locator(".fill-bar").evaluate((bar) => {
    new MutationObserver(() => {
      if (!/score/.test(bar.textContent)) return;
      bar.dataset.cancelled = "yes";
      bar.querySelector("button").click();
    }).observe(bar, { subtree: true, childList: true, characterData: true });
  });
  await button("Autofill").click();
  await button("Accept").waitFor();
  expect(await page.locator(".fill-bar").getAttribute("data-cancelled")).toBe("yes");
  expect((await rowsOf(page)).join("")).toMatch(/^[a-z#]{225}$/);
});

test("locked letters survive candidates, Delete and mirrored blocks, and faults are named truly", async () => {
  const studio = await open("crossword");
  const { page, button, field, cell, press, sees, tab } = studio;
  await openIn(studio, "row.txt", "...#...\n.......\n...#...\n");
  await page.keyboard.type("cap.zog!");
  expect((await rowsOf(page))[0]).toBe("CAP#ZOG");
  await sees("This answer is locked");
  await cell(14).click();
  await press(".");
  await sees("Row 1, column 7 is locked");
  await press("Control+a", "Delete");
  expect(await rowsOf(page)).toEqual(["...#ZOG", ".......", "...#..."]);
  await cell(11).click();
  await press("Space");
  await soon(async () => (await candidatesOf(page)).join(" ")).toMatch(/^(Z\w\w ?)+$/);

  await openIn(studio, "blank.txt", `${".".repeat(15)}\n`.repeat(15));
  await soon(async () => (await candidatesOf(page))[0]).toHaveLength(15);
  await page.keyboard.type("blueprints.");
  await soon(async () => (await candidatesOf(page)).join(" ")).toMatch(/^(\w{4} ?){20}$/);

  await openIn(studio, "wide.txt", `CAT.DOG\n${".......\n".repeat(6)}`);
  await field("Symmetry").selectOption("left-right");
  await button("Try adding blocks").click();
  await button("Accept").waitFor();
  const blocks = await cellsWith(page, "proposed-block");
  expect(new Set(blocks.map((at) => at - (at % 7) + 6 - (at % 7)))).toEqual(new Set(blocks));
  await openIn(studio, "stuck.txt", `QXZ.\n${"....\n".repeat(3)}`);
  await button("Try adding blocks").click();
  await sees(/up to 8 blocks/);
  await soon(() => cellsWith(page, "fault")).toEqual([0, 1, 2, 3]);

  await tab("Lists");
  await field("Lowest score").fill("5");
  await field("Lowest score").fill("0");
  await studio.reload();
  await tab("Lists");
  expect(await field("Lowest score").inputValue()).toBe("0");
});

test("on a phone, a British grid is designed round marked answers, and clued from the bank", async () => {
  const studio = await open("crossword", { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });
  const { page, button, field, tab, sees, violations } = studio;
  const board = await page.locator(".board").boundingBox();
  expect(board.width).toBeGreaterThan(370);
  expect(board.y).toBeLessThan(110);
  await button("New").tap();
  await field("Theme answers").fill("{red} alert, Top warning (urgent)");
  await field("Revealer").fill("sea green, Ocean hue");
  await field("Seed answers").fill("(sun)dials, Garden clocks");
  await field("Style").selectOption("british");
  await field("Width").fill("11");
  await field("Height").fill("11");
  expect(await violations()).toEqual([]);
  await button("Create").tap();
  await button("Accept").tap();
  expect(await cellsWith(page, "circled")).toHaveLength(3);
  expect(await page.locator(".board .lock").count()).toBeGreaterThan(19);
  await tab("Clues");
  await field("Clue level").selectOption("tricky");
  await button("Suggest the rest").tap();
  await sees(/^\d\d of \d\d clues written/);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);

  const entries = entriesOf(await saved(studio));
  expect(
    entries
      .filter(({ theme }) => theme)
      .map(({ answer }) => answer)
      .sort(),
  ).toEqual(["REDALERT", "SEAGREEN", "SUNDIALS"]);
  expect(entries).toContainEqual(expect.objectContaining({ clue: "Top warning (urgent)", enumeration: "3,5" }));
  const [british, clued, book] = [loadDictionary("giant", { british: true }), loadCluedWords(), loadClues()];
  const rest = entries.filter(({ theme }) => !theme);
  expect(rest.filter(({ answer, enumeration }) => !enumeration || !british.scoreOf(answer))).toEqual([]);
  expect(rest.filter(({ answer }) => clued.scoreOf(answer)).length).toBeGreaterThan(0.8 * rest.length);
  const hardest = rest.filter(({ answer, clue }) => clue === book.clue(answer, { level: "tricky", british: true }));
  expect(hardest.length).toBeGreaterThan(rest.length / 2);
});

test("dictionary definitions are named, and another language has its own spelling and no English clues", async () => {
  const studio = await open("crossword");
  const { page, button, field, tab, sees } = studio;
  await openIn(studio, "rare.txt", "ZYMURGY\n#######\nCAT####\n");
  await tab("Clues");
  await button("Suggest the rest").click();
  await sees("Check the dictionary definitions given for ZYMURGY (1-Across).");
  await button("Details").click();
  await field("Language").selectOption("German");
  await button("Done").click();
  await field("Crossword grid").focus();
  await page.keyboard.insertText("bär");
  expect((await rowsOf(page))[0]).toBe("BAERRGY");
  expect(await button("Suggest the rest").count()).toBe(0);
});
