import { expect, test } from "vitest";
import { soon, useStudio } from "./browser.js";

const open = useStudio();

/** Keeps the files that match from loading, until the function that it returns is called. */
async function holdBack(page, pattern) {
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test("what was asked for finishes, whatever is done in the meantime", async () => {
  const { page, button, field, tab, choose, sees } = await open("");
  await choose("Open a file", "pets.txt", "CAT\nORE\nWED\n");
  await sees("Opened pets.txt");
  const release = await holdBack(page, /bank\.clues|\.ttf|file-worker/);

  await tab("Clues");
  await button("Suggest the rest").click();
  await field("1-Across: CAT").fill("My own");
  await tab("Lists");
  await choose("Add a list", "first.dict", "ZZA;70\n");
  await choose("Add a list", "second.dict", "ZZB;70\n");
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  for (const name of ["Download", "PDF", "SVG", "Close"]) await button(name).click();
  release();

  await soon(() => downloads).toEqual(["crossword.pdf", "crossword.svg"]);
  await sees("first.dict (1 word)");
  await sees("second.dict (1 word)");
  await button("Remove first.dict").click();
  await page.locator(".notices").getByRole("button", { name: "Undo" }).click();
  await sees("first.dict (1 word)");
  await tab("Clues");
  await sees("6 of 6 clues written");
  expect(await field("1-Across: CAT").inputValue()).toBe("My own");
});

test("a double click on Autofill does not land on the Cancel that takes its place", async () => {
  const { button, choose, sees } = await open("");
  await choose("Open a file", "open.txt", "....\n".repeat(4));
  await sees("Opened open.txt");
  await button("Autofill").dblclick();
  await button("Accept").waitFor();
});
