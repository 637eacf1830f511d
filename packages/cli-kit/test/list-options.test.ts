import { readFileSync } from "node:fs";
import { runCommand, scratchFolder } from "@gridwright/testkit";
import { expect, it } from "vitest";

const scratch = scratchFolder();
const GERMAN = "die Mütze,Kopfbedeckung\nder Käse,Aus Milch\nder Löwe,Raubtier\n";
const gridworld = (args, input) =>
  runCommand("gridworld", ["-w", "-", "--effort", 0.02, "--seed", 1, ...args], { input });

it("--lang reaches the grid and the page, and is suggested when it would help", () => {
  const { out, err } = gridworld(["--lang", "de", "--drop-articles", "--json", "-o", scratch("de.svg")], GERMAN);
  expect(
    JSON.parse(out)
      .entries.map(({ answer }) => answer)
      .sort(),
  ).toEqual(["KAESE", "LOEWE", "MUETZE"]);
  expect(readFileSync(scratch("de.svg"), "utf8")).toContain("Kreuzworträtsel");
  expect(err).toBe("");
  expect(gridworld([], GERMAN).err).toContain("If the list is German, --lang de");
  expect(gridworld(["--drop-articles"], GERMAN)).toMatchObject({
    code: 2,
    err: expect.stringContaining("needs --lang"),
  });
});

it("--columns, --header and --encoding say how a list is written", () => {
  const list = scratch("list.csv", Buffer.from("a;b\n7;\xea\xee\xf2\n", "latin1"));
  const flags = ["--columns", "score,answer", "--header", "--encoding", "windows-1251", "--lang", "ru"];
  expect(runCommand("crossw", ["match", "*", list, ...flags]).out).toBe("КОТ;7\n");
});

it("a word search lists clues, and its solver says when an accent hides a word", () => {
  const { out } = runCommand("crustword", ["gen", "-w", "-", "--clues", "--lang", "de"], { input: GERMAN });
  expect(out).toMatch(/\n1\. Kopfbedeckung\n2\. Aus Milch\n3\. Raubtier\n$/);
  const solve = (...args) => runCommand("crustword", ["-", ...args], { input: "CAFE\nOWLS\n\nCAFÉ OWL" });
  expect(solve().err).toContain("CAFÉ is there but for an accent; use --fold-accents");
  expect(solve("--fold-accents").code).toBe(0);
});
