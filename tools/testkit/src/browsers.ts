import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = { chromium: ["chromium", "chromium-browser", "google-chrome"], firefox: ["firefox-esr", "firefox"] };

/** The path of a browser on PATH, or the one in the variable CHROMIUM or FIREFOX. */
export function findBrowser(browser: keyof typeof NAMES): string {
  const variable = browser.toUpperCase();
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const places = folders.flatMap((folder) => NAMES[browser].map((name) => join(folder, name)));
  const found = process.env[variable] ?? places.find((path) => existsSync(path));
  if (!found) throw new Error(`this needs ${browser} on PATH, or its path in ${variable}`);
  return found;
}
