// What one slice costs the server and the submitter. Slices are timed by the clock, so many threads on a few cores
// load the queue as that many cores would.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { wordFile } from "./fill-inputs.js";
import { isOnPath, runWithUsage, type Suite, scratch, scriptOf, table } from "./harness.js";

const THREADS = 32;
/** A long run less a short one leaves out the cost of starting. */
const SECONDS = [15, 45];

interface Cost {
  readonly slices: number;
  readonly serverSeconds: number;
  readonly submitterSeconds: number;
  readonly bytes: number;
}

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** Counts the fills of a grid that is far too open to finish, on a server and a worker of its own. */
async function measure(list: string, seconds: number): Promise<Cost> {
  const port = String(await freePort());
  const url = `redis://127.0.0.1:${port}`;
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", scratch(".")]);
  await once(server, "spawn");
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    if (String(chunk).includes("Ready to accept")) break;
  }
  const worker = spawn(process.execPath, [scriptOf("crossw"), "worker", "--queue", url, "-j", String(THREADS)], {
    stdio: "ignore",
  });
  try {
    const grid = scratch(
      "open.txt",
      "##......\n#.......\n........\n........\n........\n........\n.......#\n......##\n",
    );
    const submitter = runWithUsage("crossw", [grid, list, "--count", "--queue", url, "--timeout", seconds]);
    const ask = (...words: string[]): string => execFileSync("redis-cli", ["-p", port, ...words], { encoding: "utf8" });
    const info = ask("info");
    const figure = (name: string): number => Number(info.match(new RegExp(`^${name}:(\\S+)`, "m"))?.[1]);
    return {
      slices: Number(ask("get", "gridwright-1:slices:id")),
      serverSeconds: figure("used_cpu_sys") + figure("used_cpu_user"),
      submitterSeconds: submitter.cpuSeconds,
      bytes: figure("total_net_input_bytes") + figure("total_net_output_bytes"),
    };
  } finally {
    worker.kill("SIGKILL");
    server.kill("SIGKILL");
  }
}

export const queue: Suite = {
  about: "what a slice of a search costs a redis-server and the submitter",
  async run(_: readonly string[], words: string | undefined): Promise<void> {
    const row = table(`Queue, ${THREADS} worker threads`, ["", "CPU ms a slice", "slices a CPU second"]);
    if (!isOnPath("redis-server")) return console.log("redis-server is not on PATH");
    const list = wordFile(words);
    const short = await measure(list, SECONDS[0]);
    const long = await measure(list, SECONDS[1]);
    const slices = long.slices - short.slices;
    const each = (field: keyof Cost): number => (long[field] - short[field]) / slices;
    row("server", 1000 * each("serverSeconds"), Math.round(1 / each("serverSeconds")));
    row("submitter", 1000 * each("submitterSeconds"), Math.round(1 / each("submitterSeconds")));
    console.log(`${slices} slices, with ${(each("bytes") / 1000).toFixed(1)} kB of traffic for each`);
  },
};
