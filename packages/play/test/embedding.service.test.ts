import { expect, test } from "vitest";
import { playablePage, playerScript, puzzleTag } from "../src/page/index.js";
import { useChromium } from "./browser.js";
import { ALL, crossword, kakuro } from "./puzzles.js";

const open = useChromium();
const site = (body) => `<!doctype html><meta charset="utf-8">${body}<script>${playerScript()}</script>`;
const inFrame = (html, more = "") =>
  `<iframe ${more} width="900" height="600" srcdoc="${html.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"></iframe>`;

test("two players share a site, and its styles do not reach them", async () => {
  const { page } = await open(site(puzzleTag(crossword) + puzzleTag(kakuro, { lang: "fr", check: false })));
  const [first, second] = await page.locator("gridwright-puzzle").all();
  const before = await first.screenshot();
  await page.addStyleTag({
    content:
      "* { color: red !important; font: italic 40px serif !important; letter-spacing: 9px; text-transform: uppercase; direction: rtl; --ink: red } td, button { display: none }",
  });
  expect((await first.screenshot()).equals(before)).toBe(true);
  await second.locator('[data-cell="5"]').click();
  await page.keyboard.press("2");
  expect([await first.locator("table").textContent(), await second.locator('[data-cell="5"]').textContent()]).toEqual([
    "123",
    "2",
  ]);
  expect(await second.locator("summary").allTextContents()).toEqual(["Révéler", "Plus"]);
});

test("a site passes progress in and out, lights cells and adds an action", async () => {
  const setUp = `const player = document.querySelector("gridwright-puzzle");
    Object.assign(player, { puzzle: ${JSON.stringify(kakuro)}, cursor: 8, lights: { target: [4] } });
    player.actions = [{ label: "Give", key: "g", run() { player.progress = { ...player.progress, entries: [..."    12 3 "].map((d) => d.trim()) }; } }];
    window.heard = [];
    for (const name of ["progress", "solved"]) addEventListener(name, ({ detail }) => heard.push(name + detail.entries.join("")));`;
  const { page, press, cellsWith } = await open(
    site(`<gridwright-puzzle without="saving"></gridwright-puzzle><script>${setUp}</script>`),
  );
  expect(await cellsWith("target")).toEqual([4]);
  await page.evaluate("player.focus()");
  await press("g 5");
  expect(await page.evaluate("[heard.slice(-2), localStorage.length]")).toEqual([["progress1235", "solved1235"], 0]);
});

test("in a sandbox, with storage denied, the index leads to a puzzle that plays to the end", async () => {
  const { page } = await open(inFrame(playablePage(ALL).html, 'sandbox="allow-scripts"'));
  const frame = page.frameLocator("iframe");
  await frame.getByRole("link", { name: "1. Ring" }).click();
  await frame.getByText("will not save your progress").waitFor();
  await page.keyboard.type("catbeeoi");
  await frame.getByRole("link", { name: "Contents" }).click();
  await frame.getByRole("link", { name: /1\. Ring.*Solved/ }).waitFor();
  expect(await frame.getByRole("link", { name: "Solved" }).count()).toBe(1);
});

test("a damaged puzzle or saved game gives a message", async () => {
  const { page, press, shown } = await open(
    site(puzzleTag(crossword) + puzzleTag(kakuro).replace(/data="1\.\w/, 'data="1.!')),
  );
  expect(await page.getByRole("alert").textContent()).toContain("This puzzle is damaged");
  await page.getByRole("textbox").focus();
  await press("c");
  await page.evaluate(
    "localStorage.setItem(localStorage.key(0), '{\"version\":1,'); Storage.prototype.setItem = () => {}",
  );
  await page.reload();
  expect([await page.getByRole("status").textContent(), await shown()]).toEqual([
    "Your saved progress could not be read.",
    "........",
  ]);
  expect(await page.evaluate("Object.keys(localStorage).filter((key) => key.endsWith('.unread')).length")).toBe(1);
  await page.evaluate("document.querySelector('gridwright-puzzle').puzzle = { kind: 'crossword' }");
  expect(await page.getByRole("alert").count()).toBe(2);
});

test("the clock runs from the first move, stops for a pause, and survives a reload", async () => {
  const { page, press } = await open(playablePage([crossword]).html);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.reload();
  await page.clock.runFor(5000);
  await press("c");
  await page.clock.runFor(65_000);
  await page.locator(".timer").click();
  await page.clock.runFor(5000);
  await page.reload();
  expect(await page.locator(".timer").textContent()).toBe("1:05");
});

test("Print takes the puzzle and its clues, without the site or the controls", async () => {
  const { page, button } = await open(site(`<p>News</p>${puzzleTag(crossword)}`));
  await page.context().addInitScript("window.print = () => { top.printed = window !== top; }");
  await page.reload();
  await button("Print").click();
  await page.emulateMedia({ media: "print" });
  expect(await page.evaluate("printed")).toBe(true);
  const text = await page.frames()[1].locator("body").innerText();
  expect([/Ring.*Clue 0.*Clue 3/s.test(text), /News|Check/.test(text)]).toEqual([true, false]);
});
