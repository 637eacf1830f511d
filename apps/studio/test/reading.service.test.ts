import { expect, test } from "vitest";
import { soon, useStudio } from "./browser.js";

const open = useStudio();

const rowsIn = (page) =>
  page
    .locator(".list-table tbody tr:not(:last-child)")
    .evaluateAll((rows) =>
      rows.map((row) => Array.from(row.querySelectorAll("textarea"), ({ value }) => value).join("|")),
    );
const cluesIn = async (page) => (await page.locator("[aria-busy=false] .clue-columns span").allTextContents()).sort();

test("an opened list is shown as it was read, and its encoding, title, header, columns and cells can be changed", async () => {
  const { page, button, field, choose, reload, sees, violations } = await open("");
  const file = Buffer.from("Zvierata\nslovo;preklad\nma\xe8ka;cat\nkrava;cattle\nkoza;goat\n", "latin1");
  await choose("Open a file", "animals.csv", file);
  await button("Download").click();
  await page.getByRole("dialog").getByText("is not UTF-8").waitFor();
  await button("Close").click();
  await field("Read it as").selectOption({ label: "mačka (Central European)" });
  await page.getByLabel(/title$/).check();
  await field("Has a header row").check();
  expect(await rowsIn(page)).toEqual(["mačka|cat", "krava|cattle", "koza|goat"]);
  await soon(() => cluesIn(page)).toEqual(["cat", "cattle", "goat"]);
  expect(await violations()).toEqual([]);

  await field("Column 2").selectOption("answer");
  await field("Row 1, column 1").fill('a "mačka", or kocúr');
  await field("Row 4, column 2").fill("toad");
  await field("Row 4, column 2").press("Enter");
  await field("Row 4, column 1").fill("ropucha");
  await button("Remove row 2").click();
  await reload();
  await soon(() => cluesIn(page)).toEqual(['a "mačka", or kocúr', "koza", "ropucha"]);
  await sees("“Zvierata” is the title");
});

test("a size is checked and kept apart for each kind, a language respells, and Shuffle can be taken back", async () => {
  const { page, button, field, reload, sees } = await open("word-list");
  const drawn = () => page.locator("[aria-busy=false] .figure").textContent();
  await field("Words and clues").fill("Bär\nLöwe\nMöwe\nKäfer\nEsel\nReh\n");
  await button("It is German").click();
  await page.getByRole("radio", { name: "Word search" }).check();
  await field("Size").selectOption("fixed");
  await field("Width").fill("200");
  await sees("Use a whole number from 2 to 100");
  await field("Width").fill("9");
  await sees("6 words, 9 × 15");
  const first = await drawn();
  expect(first).toMatch(/^[A-Z]+$/);
  await button("Shuffle").click();
  await soon(drawn).not.toBe(first);
  await reload();
  for (const name of ["More", "Earlier versions", "Restore"]) await button(name).first().click();
  await soon(drawn).toBe(first);
  await page.getByRole("radio", { name: "Crossword" }).check();
  expect(await field("Limit the size").isChecked()).toBe(false);
});
