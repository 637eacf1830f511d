import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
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

async function listen(onConnection?) {
  const listener = createServer(onConnection).listen(0, "127.0.0.1");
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

async function restartServer() {
  server.kill("SIGKILL");
  await once(server, "close");
  await startServer();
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
  await restartServer();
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

test("a dump from an earlier submitter's time is no takeover", async () => {
  const first = submit();
  await until(searches);
  first.child.kill("SIGINT");
  await first.ended;
  redis("save");
  const owner = redis("hget", searches(), "owner");
  const second = submit();
  await until(() => redis("hget", searches(), "owner") !== owner);
  await restartServer();
  rmSync(scratch("dump.rdb"));
  worker();
  expect([await second.ended, second.out]).toEqual([0, `${search.fills}\n`]);
});

test.each(["SIGINT", "SIGKILL"] as const)("the results of a search that %s stops all expire", async (signal) => {
  const [submitter, helper] = [crossw(...separateSlots(scratch, 8, 100).files, "--count", "--queue", url), worker()];
  await until(() => counted() > 0);
  submitter.child.kill(signal);
  await submitter.ended;
  helper.child.kill("SIGINT");
  await helper.ended;
  const keys = [searches(), ...redis("keys", "*results-*").split("\n").filter(Boolean)];
  expect(keys.filter((key) => redis("ttl", key) === "-1")).toEqual([]);
});

/** Both ends stop with exit 2, and name the cause. */
async function expectRefusal(address: string, cause: RegExp) {
  const both = [crossw("worker", "--queue", address, "-j", 1), crossw(...search.files, "--count", "--queue", address)];
  for (const running of both) expect([await running.ended, running.err]).toEqual([2, expect.stringMatching(cause)]);
}

test.each([
  ["info", /^error: .*needs the INFO command/],
  ["eval", /^error: .*needs the EVAL command/],
  ["evalsha", /error: .*NOPERM.*evalsha/],
])("a user who may not run %s is told so", async (command, cause) => {
  redis("acl", "setuser", "limited", "reset", "on", `>${PASSWORD}`, "~*", "&*", "+@all", `-${command}`);
  await expectRefusal(`redis://limited:${PASSWORD}@127.0.0.1:${port}`, cause);
});

test.each([
  ["redis_version:4.0.14", /Redis 4\.0\.14, and the queue needs 5/],
  ["redis_version:7.2.0\r\ncluster_enabled:1", /cluster mode/],
])("a server whose INFO says %j is refused", async (info, cause) => {
  const reply = (command: string) => (/\ninfo\r/.test(command) ? `$${info.length}\r\n${info}\r\n` : "+OK\r\n");
  const mock = await listen((socket) =>
    socket
      .on("error", () => {})
      .on("data", (data) =>
        socket.write(
          String(data)
            .split(/(?=\*\d)/)
            .map(reply)
            .join(""),
        ),
      ),
  );
  await expectRefusal(`redis://127.0.0.1:${mock.port}`, cause);
  mock.listener.close();
});

test("REDISS:// speaks TLS, and names the host", async () => {
  const greetings: Buffer[] = [];
  const mock = await listen((socket) => socket.once("data", (data) => greetings.push(data) && socket.destroy()));
  await expectRefusal(`REDISS://:${PASSWORD}@localhost:${mock.port}`, /cannot use/);
  mock.listener.close();
  const TLS_HANDSHAKE = 22;
  expect([greetings[0][0], greetings[0].includes("localhost")]).toEqual([TLS_HANDSHAKE, true]);
});
