import { expect, test } from "vitest";
import { helpersFor, rowsOf, soon, useStudio } from "./browser.js";
import version1 from "./store-v1.json";

const open = useStudio();
const namesIn = (page) => page.locator(".card b").allTextContents();

async function withPuzzle(options) {
  const studio = await open("", options);
  await studio.choose("Open a file", "pets.txt", "CAT\nORE\nWED\n");
  await studio.sees("Opened pets.txt");
  return studio;
}

test("work saved by version 1 joins the library, once, and what cannot be read is kept as it is", async () => {
  const stored = Object.fromEntries(
    Object.entries(version1).map(([part, record]) => [`gridwright.${part}`, JSON.stringify(record)]),
  );
  const { page, go, reload, tab, sees, violations } = await open("", { stored });
  await reload();
  expect((await namesIn(page)).sort()).toEqual(["Easy kakuro", "Pets", "River", "Untitled solved word search"]);
  expect(await violations()).toEqual([]);
  await go("Pets");
  await soon(() => rowsOf(page)).toEqual(["BAT", ".#."]);
  await tab("Lists");
  await sees("ETUI");
  for (const [name, text] of [
    ["River", "2 words, 9 × 8"],
    ["Easy kakuro", "Pencil in candidates"],
    ["solved word search", "Found 1 of 1 word"],
  ]) {
    await go("Library");
    await go(name);
    await page.locator(".toolbar").first().waitFor();
    await sees(text);
  }

  const [newer, damaged] = ['{"version":99,"value":{"treasure":true}}', '{"version":1,"value":{"crossword":'];
  const other = await open("crossword", { stored: { "gridwright.crossword": damaged, "gridwright.kakuro": newer } });
  await other.sees("This puzzle cannot be read");
  expect(String((await other.download("Download the saved data")).bytes)).toBe(damaged);
  await other.go("Library");
  await other.go("kakuro");
  await other.sees("is from a newer version");
});

test("opening replaces nothing; a puzzle is renamed, duplicated, deleted and brought back", async () => {
  const { page, button, field, choose, go, reload, sees, violations } = await withPuzzle();
  await choose("Open", "note.txt", "AB\nCD\n");
  await sees("Opened note.txt");
  await choose("Open", "broken.puz", "\0\0ACROSS&DOWN\0\x01\x02");
  await sees(/^broken\.puz/);
  await field("Name in the library").fill("Stray");
  await button("More").click();
  expect(await violations()).toEqual([]);
  await button("Duplicate").click();
  await sees("This is the copy");
  await button("More").click();
  await button("Delete").click();
  await soon(() => namesIn(page)).toEqual(["Stray", "pets"]);
  await button("Undo").click();
  await soon(() => namesIn(page)).toEqual(["Stray (copy)", "Stray", "pets"]);

  await button("More for pets").click();
  await button("Delete").click();
  await reload();
  await button("Bin").click();
  await button("Put back pets").click();
  await go("pets");
  await soon(() => rowsOf(page)).toEqual(["CAT", "ORE", "WED"]);
});

test("the last key before a reload is kept, and so is the version before it", async () => {
  const { page, button, field, reload, sees, violations } = await withPuzzle();
  await field("Crossword grid").pressSequentially("dog");
  await reload();
  expect(await rowsOf(page)).toEqual(["DOG", "ORE", "WED"]);
  for (const top of ["CAT", "DOG"]) {
    await button("More").click();
    await button("Earlier versions").click();
    await sees("Open a copy");
    expect(await violations()).toEqual([]);
    await button("Restore").first().click();
    await soon(async () => (await rowsOf(page))[0]).toBe(top);
  }
});

test("two tabs hold two puzzles, and follow each other on the same one", async () => {
  const { page, field } = await withPuzzle();
  const other = helpersFor(await page.context().newPage());
  await other.page.goto(page.url());
  await other.field("Crossword grid").press("b");
  await soon(async () => (await rowsOf(page))[0]).toBe("BAT");
  await other.choose("Open", "second.txt", "AB\nCD\n");
  await other.sees("Opened second.txt");
  await other.field("Crossword grid").press("x");
  await field("Crossword grid").press("h");
  await other.reload();
  expect([await rowsOf(page), await rowsOf(other.page)]).toEqual([
    ["HAT", "ORE", "WED"],
    ["XB", "CD"],
  ]);
});

test("the library moves to another browser as one file, with its versions, addresses and lists", async () => {
  const { page, field, tab, choose, go, sees, download } = await withPuzzle();
  await field("Crossword grid").press("b");
  await tab("Lists");
  await choose("Add a list", "mine.dict", "ZZA;70\n");
  await sees("Added 1 word");
  const address = new URL(page.url()).hash;
  await go("Library");
  const { name, bytes } = await download("Export all");

  const other = await open("");
  await other.choose("Import", name, bytes.subarray(0, -40));
  await other.sees("this is not a whole library file");
  await other.choose("Import", name, bytes);
  await other.sees("Added 1 puzzle");
  await other.choose("Import", name, bytes);
  await other.sees("1 was here already");
  await other.go("pets");
  await soon(() => rowsOf(other.page)).toEqual(["BAT", "ORE", "WED"]);
  expect(new URL(other.page.url()).hash).toBe(address);
  await other.tab("Lists");
  await other.sees("mine.dict (1 word)");
  await other.button("More").click();
  await other.button("Earlier versions").click();
  await other.button("Restore").click();
  await soon(async () => (await rowsOf(other.page))[0]).toBe("CAT");
});

test("a refused write is reported, and is made when the browser has room again", async () => {
  const { page, button, field, reload, sees } = await withPuzzle();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await field("Crossword grid").press("b");
  await sees("Your latest changes are not being saved");
  await page.evaluate("void makeRoom()");
  await button("Try again").click();
  await page.getByRole("alert").waitFor({ state: "detached" });
  await reload();
  expect((await rowsOf(page))[0]).toBe("BAT");
});

test("once loaded, the studio asks to keep its storage, and works with no server", async () => {
  const { page, button, reload, download, stopServer } = await open("", { serviceWorkers: "allow", ownServer: true });
  await soon(() => page.evaluate('caches.match("offline.json").then(Boolean)')).toBe(true);
  await stopServer();
  await reload();
  await page.evaluate("navigator.storage.persist = async () => (globalThis.asked = true); 0");
  await button("From a topic").click();
  await button("Birds").click();
  await button("Download").click();
  expect(String((await download("PDF")).bytes)).toMatch(/^%PDF/);
  expect(await page.evaluate("asked")).toBe(true);
});

test("a second tab shows the puzzle that the first makes, and does not race it with one of its own", async () => {
  const { page, field } = await open("word-list");
  const other = helpersFor(await page.context().newPage());
  await other.page.goto(page.url());
  await other.field("Title").waitFor();
  await field("Words and clues").fill("otter, A swimmer\nheron, A wader\n");
  await other.sees("2 words");
  expect(other.page.workers()).toEqual([]);
});
