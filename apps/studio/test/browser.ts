import { once } from "node:events";
import { readFileSync } from "node:fs";
import { findBrowser } from "@gridwright/testkit/browsers";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { startServer } from "./server.js";

const PATIENCE_MS = 60_000;

/** Waits for a value to pass a matcher. */
export const soon = (read) => expect.poll(read, { timeout: PATIENCE_MS });

export function helpersFor(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    page,
    button,
    field: (name) => page.getByLabel(name, { exact: true }),
    tab: (name) => page.getByRole("tab", { name }).click(),
    cell: (index) => page.locator(`[data-cell="${index}"]`),
    /** Goes to the home screen, or from there to a puzzle. */
    go: (name) => page.getByRole("link", { name }).first().click(),
    sees: (text) => page.getByText(text).first().waitFor(),
    async reload() {
      await page.reload();
      await page.locator("main").waitFor();
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async choose(name, file, content) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(name).click()]);
      await chooser.setFiles({ name: file, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
    /** What axe-core finds wrong with the page as it stands. */
    async violations() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run()");
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
  };
}

/**
 * Gives a test file a server and a browser, and returns the function that opens a view in a fresh profile. Every test
 * also fails on an error in the page, or a request to another origin.
 */
export function useStudio() {
  let server = null;
  let browser = null;
  let faults = [];
  beforeAll(async () => {
    server = await startServer();
    browser = await chromium.launch({ executablePath: findBrowser("chromium") });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = faults;
    faults = [];
    expect(seen).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    server?.child.kill();
  });
  return async (view, { stored = {}, ownServer = false, ...options } = {}) => {
    const { child, address } = ownServer ? await startServer() : server;
    if (ownServer) onTestFinished(() => void child.kill());
    const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      storageState: { cookies: [], origins: [{ origin: new URL(address).origin, localStorage }] },
      // It would copy the whole site for each test.
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    // The studio's seeds become 1, 2, 3, so that each run makes the same puzzles.
    await context.addInitScript("{ let seed = 0; crypto.getRandomValues = (array) => array.fill(++seed); }");
    const requests = [];
    context.on("request", (request) => {
      requests.push(request.url());
      if (!request.url().replace("blob:", "").startsWith(address)) faults.push(`requested ${request.url()}`);
    });
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    const page = await context.newPage();
    await page.goto(`${address}#${view}`);
    await page.locator("main").waitFor();
    return { ...helpersFor(page), requests, stopServer: () => child.kill() && once(child, "exit") };
  };
}

/** A board as rows of text: # for a block, . for an empty cell, and ghost letters in lower case. */
export function rowsOf(page) {
  return page.locator(".board tr").evaluateAll((rows) =>
    rows.map((row) =>
      Array.from(row.cells, (cell) => {
        const value = cell.querySelector(".value");
        if (!value?.textContent) return cell.matches(".block") ? "#" : ".";
        return value.matches(".ghost") ? value.textContent.toLowerCase() : value.textContent;
      }).join(""),
    ),
  );
}

export const cellsWith = (page, name) =>
  page.locator(`td.${name}`).evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));

export const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
