import { pathToFileURL } from "node:url";
import { BLOCK, createCrossword, slotsOf } from "@gridwright/crossword";
import { playablePage } from "@gridwright/play/page";
import { fromCrossword, type Puzzle } from "@gridwright/puzzle";
import { findBrowser } from "@gridwright/testkit/browsers";
import { chromium, type Page } from "playwright-core";
import { median, type Suite, scratch, table } from "./harness.js";

const SIDE = 21;
const PRESSES = 100;
const FRAME_MS = 1000 / 60;

/** Puzzles that look like real ones. A key press costs the same whether or not the letters make words. */
function puzzles(): Record<string, Puzzle> {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const cells = Array.from({ length: SIDE * SIDE }, (_, at) =>
    (Math.floor(at / SIDE) + (at % SIDE)) % 7 === 4
      ? BLOCK
      : ({ kind: "letter", value: letters[(at * at) % 23] } as const),
  );
  const grid = createCrossword(SIDE, SIDE, cells);
  const clues = slotsOf(grid).map((slot) => ({ ...slot, text: `A clue of a usual length, number ${slot.number}` }));
  const crossword = fromCrossword({ ...grid, clues });
  const code = Object.fromEntries(letters.map((letter, at) => [letter, at + 1]));
  return {
    crossword,
    "fill-in": { ...crossword, kind: "fill-in" },
    codeword: { ...crossword, kind: "codeword", code },
  };
}

/** For each press, the processor time of the page's main thread until the frame that shows it is painted. Least first. */
async function pressCosts(page: Page, keys: readonly string[]): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async (): Promise<number> => {
    await page.evaluate("new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))");
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  const totals = [await spent()];
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press(keys[press % keys.length]);
    totals.push(await spent());
  }
  return totals
    .slice(1)
    .map((total, press) => total - totals[press])
    .sort((a, b) => a - b);
}

export const play: Suite = {
  about: "a key press on a 21x21 in Chromium, against one frame at 60 Hz",
  async run(): Promise<void> {
    const row = table("A key press", ["21x21", "page kB", "idle ms", "median CPU ms", "95% ms", "95% / frame"]);
    const browser = await chromium.launch({ executablePath: findBrowser("chromium") });
    for (const [name, puzzle] of Object.entries(puzzles())) {
      const { html } = playablePage([puzzle]);
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.goto(pathToFileURL(scratch("play.html", html)).href);
      // Sending a key and reading the clock take time of their own, which a key that does nothing shows.
      const idle = median(await pressCosts(page, ["Shift"]));
      const costs = (await pressCosts(page, [..."xyz"])).map((cost) => cost - idle);
      const slow = costs[Math.floor(PRESSES * 0.95)];
      row(name, Math.round(Buffer.byteLength(html) / 1000), idle, median(costs), slow, slow / FRAME_MS);
      await page.close();
    }
    await browser.close();
  },
};
