// Playwright drives only its own build of Firefox, so Debian's is driven by Puppeteer.
import { pathToFileURL } from "node:url";
import { scratchFolder } from "@gridwright/testkit";
import { findBrowser } from "@gridwright/testkit/browsers";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { playablePage } from "../src/page/index.js";
import { crossword, kakuro, wordSearch } from "./puzzles.js";

const scratch = scratchFolder();

test("in Firefox, a page of three kinds is played to the end, across a reload", async () => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("firefox"),
    timeout: 90_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const click = async (selector) => (await page.waitForSelector(selector, { visible: true })).click();
  const cell = (index) => click(`gridwright-puzzle >>> [data-cell="${index}"]`);
  const goOn = async (kind) => {
    await click("[slot=finish]");
    await page.waitForSelector(kind, { visible: true });
  };
  await page.goto(pathToFileURL(scratch("three.html", playablePage([crossword, wordSearch, kakuro]).html)).href);
  await click("nav a");
  await cell(7);
  await page.keyboard.type("eeb");
  await page.reload();
  await cell(1);
  await page.keyboard.type("atcoi");
  await goOn("gridwright-puzzle >>> .wordsearch");
  for (const end of [0, 2, 10, 0, 3, 11]) await cell(end);
  await goOn("gridwright-puzzle >>> .kakuro");
  for (const index of [4, 5, 7, 8]) {
    await cell(index);
    await page.keyboard.type(`${kakuro.solution[index]}`);
  }
  await goOn("nav");
  expect(await page.$$eval("nav em:not([hidden])", (ticks) => ticks.length)).toBe(3);
});
