import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { findBrowser } from "@gridwright/testkit/browsers";
import { chromium, type Page } from "playwright-core";
import { median, runCommand, type Suite, scratch, scriptOf, table } from "./harness.js";

const SIZES = [1, 500];
const LOADS = 7;
const LIMIT_MS = 1000;

/** Runs in each page: notes when the frame that first shows a puzzle's card has been drawn. */
const WATCH = `window.shown = new Promise((resolve) => {
  const look = () => document.querySelector(".card") ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
  look();
})`;

/** A clued 15x15, as one line of JSON. */
function sample(): string {
  const path = scratch("sample.json");
  const pattern = fileURLToPath(new URL("../../../examples/newspaper.txt", import.meta.url));
  const { code, err } = runCommand("crossw", [pattern, "--quick", "--clues", "-o", path]);
  if (code !== 0) throw new Error(err);
  return `${JSON.stringify(JSON.parse(readFileSync(path, "utf8")))}\n`;
}

/** The milliseconds from asking for the home screen to seeing the puzzles, for each of several loads. */
async function loads(page: Page, address: string, file: string, count: number): Promise<number[]> {
  await page.addInitScript(WATCH);
  await page.goto(address);
  await page.locator("input[type=file]").first().setInputFiles(file);
  await page.getByText(/^Opened /).waitFor();
  await page.getByRole("link").first().click();
  // It waits for the library to be stored.
  await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Export all" }).click()]);
  const times: number[] = [];
  while (times.length < LOADS) {
    await page.reload();
    times.push(await page.evaluate<number>("shown"));
    await page.getByRole("heading", { name: `Your puzzles ${count}`, exact: true }).waitFor();
  }
  return times;
}

export const studio: Suite = {
  about: "opening the studio's library of 1 and 500 crosswords, in Chromium",
  async run(): Promise<void> {
    const [line, browser] = [sample(), await chromium.launch({ executablePath: findBrowser("chromium") })];
    const server = spawn(process.execPath, [scriptOf("gridwright-studio"), "--port", "0"]);
    try {
      const address = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
      const row = table("Opening the library", ["puzzles", "median ms", "worst ms", "ratio", `worst / ${LIMIT_MS} ms`]);
      let smallest: number | undefined;
      for (const count of SIZES) {
        const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
        const times = await loads(page, address, scratch("puzzles.json", line.repeat(count)), count);
        smallest ??= median(times);
        row(count, median(times), Math.max(...times), median(times) / smallest, Math.max(...times) / LIMIT_MS);
        await page.close();
      }
    } finally {
      server.kill();
      await browser.close();
    }
  },
};
