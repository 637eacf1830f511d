import { runCommand, scratchFolder } from "@gridwright/testkit";
import { expect, test } from "vitest";

const scratch = scratchFolder();
const grid = scratch("grid.txt", "#A.\n...\n...\n");
const across = scratch("across.txt", "at\nore\nwed\n");
const down = scratch("down.txt", "ow\nare\nted\n");
const crossw = (args, input?) => runCommand("crossw", [grid, "-dict", across, "--words", down, ...args], { input });

test("repeated lists merge, and -draw gives three characters to a cell", () => {
  expect(crossw([]).out).toBe("#AT\nORE\nWED\n");
  expect(crossw(["-draw"]).out).toBe("### a  t \n o  r  e \n w  e  d\n");
});

test("-check reads the answers across by row and down by column, or the rows of a fill", () => {
  const { out } = crossw(["--list"]);
  expect(out).toBe("at\nore\nwed\now\nare\nted\n");
  expect(crossw(["-check", "-draw"], out)).toMatchObject({ code: 0, out: expect.stringContaining("### a  t") });
  expect(crossw(["-check"], "#AT\r\nORE\r\nWED\r\n").code).toBe(0);
});

test.each([
  ["at ore wed ow", "6 slots, but standard input has 4 words"],
  ["at ore wed are ow ted", "word 4, ARE, does not fit 3-Down, which is OW"],
  ["at ore wet ow are tet", "WET, is not in the word list"],
])("-check refuses %s", (input, reason) => {
  expect(crossw(["-check"], input)).toMatchObject({ code: 1, err: expect.stringMatching(reason) });
});
