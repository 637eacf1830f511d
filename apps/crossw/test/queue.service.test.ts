import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { dirname } from "node:path";
import { scratchFolder } from "@gridwright/testkit";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { type Running, separateSlots, start, until } from "./long-search.js";

const PASSWORD = "open-sesame";
const scratch = scratchFolder();
const search = separateSlots(scratch, 4, 48);
const started: Running[] = [];
let port: number;
let url: string;
let server: ChildProcess;

async function listen() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  return { listener, port: (listener.address() as AddressInfo).port };
}

async function freePort() {
  const { listener, port } = await listen();
  await once(listener.close(), "close");
  return port;
}

async function startServer() {
  server = spawn("redis-server", [
    "--bind",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--requirepass",
    PASSWORD,
    "--save",
    "",
    "--dir",
    dirname(scratch("x")),
  ]);
  let log = "";
  server.stdout?.on("data", (data) => {
    log += data;
  });
  await once(server, "spawn");
  await until(() => log.includes("Ready to accept"));
}

const redis = (...args: string[]) =>
  execFileSync("redis-cli", ["-h", "127.0.0.1", "-p", `${port}`, ...args], {
    encoding: "utf8",
    env: { ...process.env, REDISCLI_AUTH: PASSWORD },
  }).trim();
const crossw = (...args: (string | number)[]) => started[started.push(start(args)) - 1];
const worker = () => crossw("worker", "--queue", url, "-j", 1);
const submit = () => crossw(...search.files, "--count", "--queue", url);
const searches = () => redis("keys", "gridwright-1:search:*");
const counted = () => (searches() ? JSON.parse(redis("hget", searches(), "snapshot") || "{}").count : 0);

beforeAll(async () => {
  port = await freePort();
  url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  await startServer();
});
afterEach(async () => {
  const all = started.splice(0);
  for (const { child } of all) child.kill("SIGKILL");
  await Promise.all(all.map(({ ended }) => ended));
  redis("flushall");
  for (const { out, err } of all) expect(out + err).not.toContain("sesame");
});
afterAll(() => void server.kill("SIGKILL"));

test("the count is exact when a worker is killed mid-part and the submitter restarts", async () => {
  const [first, doomed] = [submit(), worker()];
  await until(() => counted() > 0);
  first.child.kill("SIGKILL");
  const second = submit();
  await until(() => second.err.includes("Resuming"));

  // Frozen first, to be sure that it dies holding one of the new submitter's slices.
  const owner = redis("hget", searches(), "owner");
  await until(() => {
    doomed.child.kill("SIGSTOP");
    const job = redis("lindex", "gridwright-1:slices:active", "0");
    return redis("hget", `gridwright-1:slices:${job}`, "data").includes(owner) || !doomed.child.kill("SIGCONT");
  });
  doomed.child.kill("SIGKILL");
  const [heir] = [worker(), worker()];

  expect([await second.ended, second.out]).toEqual([0, `${search.fills}\n`]);
  expect(searches()).toBe("");
  heir.child.kill("SIGINT");
  expect(await heir.ended).toBe(0);
});

test("the count is exact when the server restarts empty", async () => {
  const submitter = submit();
  worker();
  await until(() => counted() > 0);
  server.kill("SIGKILL");
  await once(server, "close");
  await startServer();
  expect([await submitter.ended, submitter.out]).toEqual([0, `${search.fills}\n`]);
});

test("--all gets every fill once", async () => {
  const { files, fills } = separateSlots(scratch, 3, 36);
  worker();
  const submitter = crossw(...files, "--all", "--queue", url);
  await submitter.ended;
  const found = submitter.out.split("\n").filter(Boolean);
  expect([found.length, new Set(found).size]).toEqual([fills, fills]);
});

test("a second submitter takes the search over", async () => {
  const first = submit();
  await until(searches);
  submit();
  expect([await first.ended, first.err]).toEqual([2, expect.stringContaining("taken this search over")]);
});

test("a server that cannot be used is a clear error", async () => {
  const silent = await listen();
  const cases = [
    [`redis://:${PASSWORD}@127.0.0.1:${await freePort()}`, "nothing is listening"],
    [`redis://:${PASSWORD}@127.0.0.1:${silent.port}`, "does not answer"],
    [`redis://:not-${PASSWORD}@127.0.0.1:${port}`, "refused the user name or password"],
    [`redis://127.0.0.1:${port}`, "needs a password"],
    [`http://:${PASSWORD}@127.0.0.1:${port}`, "redis://"],
  ];
  for (const [index, [address, cause]] of cases.entries()) {
    const running =
      index % 2 ? crossw("worker", "--queue", address) : crossw(...search.files, "--count", "--queue", address);
    expect([await running.ended, running.err]).toEqual([2, expect.stringContaining(cause)]);
  }
  silent.listener.close();
});
