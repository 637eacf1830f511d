import { once } from "node:events";
import { get } from "node:http";
import { runCommand } from "@gridwright/testkit";
import { afterAll, expect, test } from "vitest";
import { startServer } from "./server.js";

const server = await startServer();
afterAll(() => server.child.kill());

/** Unlike `fetch`, this sends the path as it is written. */
async function statusOf(path) {
  const [response] = await once(get(server.address, { path }), "response");
  response.resume();
  return response.statusCode;
}

test("it serves the page, its script and the word lists on 127.0.0.1", async () => {
  expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await (await fetch(server.address)).text();
  const script = await fetch(new URL(page.match(/src="(.+?\.js)"/)[1], server.address));
  expect(script.headers.get("content-type")).toMatch(/^text\/javascript/);
  expect(await statusOf("/data/small.words")).toBe(200);
  expect(await (await fetch(`${server.address}licences.txt`)).text()).toMatch(/pdfkit.*preact/s);
});

test("it serves nothing else, and outlives a bad request", async () => {
  for (const path of [
    "/../js/crossw.js",
    "/../../package.json",
    "/%2e%2e/%2e%2e/package.json",
    "/..%2f..%2fpackage.json",
    "/data/../../package.json",
    "/data/",
    "/assets/",
    "/%",
    "/%00",
    `/${"a".repeat(5000)}`,
  ]) {
    expect(await statusOf(path), path).toBe(404);
  }
  expect((await fetch(server.address, { method: "POST" })).status).toBe(405);
  expect(await statusOf("/")).toBe(200);
});

test("a port in use and a bad port each get one clear message", () => {
  const { port } = new URL(server.address);
  const busy = runCommand("gridwright-studio", ["--port", port]);
  expect(busy).toMatchObject({ code: 2, out: "" });
  expect(busy.err).toMatch(new RegExp(`port ${port} is in use.*--port\n$`));
  expect(runCommand("gridwright-studio", ["--port", "70000"])).toMatchObject({
    code: 2,
    err: expect.stringContaining("65535"),
  });
  expect(runCommand("gridwright-studio", ["--help"]).out).toContain("--port <N>");
});

test("Ctrl+C stops it cleanly", async () => {
  const { child } = await startServer();
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
});
