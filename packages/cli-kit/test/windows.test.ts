import { afterEach, expect, test, vi } from "vitest";
import { print } from "../src/streams.js";

const written = vi.hoisted(() => []);
vi.mock("../src/terminal.js", async (original) => ({ ...(await original()), isTerminal: () => true }));
vi.mock("../src/lazy.js", () => ({
  load: () => ({
    WriteStream: class {
      write = (text) => written.push(text);
    },
  }),
}));
afterEach(() => vi.restoreAllMocks());

test("a Windows console is handed characters through Node's terminal stream, and never raw bytes", () => {
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  print("┌─É");
  expect(written).toEqual(["┌─É\n"]);
});
