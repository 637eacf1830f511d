import { pathToFileURL } from "node:url";
import { scratchFolder } from "@gridwright/testkit";
import { findBrowser } from "@gridwright/testkit/browsers";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

export const PHONE = { viewport: { width: 375, height: 600 }, hasTouch: true, isMobile: true };

function helpersFor(page) {
  const cell = (index) => page.locator(`[data-cell="${index}"]`);
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    page,
    cell,
    button,
    shown: async () => (await page.locator(".value").allTextContents()).map((text) => text || ".").join(""),
    cellsWith: (name) => page.locator(`td.${name}`).evaluateAll((cells) => cells.map(({ dataset }) => +dataset.cell)),
    async press(keys) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    },
    /** Numbers are cells, and the rest are buttons. */
    async tap(...targets) {
      for (const target of targets) await (typeof target === "number" ? cell(target) : button(target)).tap();
    },
    async choose(menu, name) {
      await page.locator(`.menu.${menu} summary`).click();
      await button(name).click();
    },
    async isInView(selector) {
      const [{ x, y, width, height }, view] = [await page.locator(selector).boundingBox(), page.viewportSize()];
      return x >= 0 && y >= 0 && x + width <= view.width + 1 && y + height <= view.height + 1;
    },
    async violations() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run()");
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
  };
}

/** Returns the function that opens some HTML from disk. Every test also fails on an error in the page, or a request. */
export function useChromium() {
  const scratch = scratchFolder();
  let browser = null;
  const faults = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findBrowser("chromium") });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
  return async (html, options = {}) => {
    const context = await browser.newContext({ viewport: { width: 1100, height: 700 }, ...options });
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
    const page = await context.newPage();
    await page.goto(pathToFileURL(scratch("page.html", html)).href);
    return helpersFor(page);
  };
}
