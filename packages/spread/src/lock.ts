// A lock on a file is a local socket named after it. The system closes the socket however its process ends, so a kill
// or a power cut leaves nothing to go stale, and a process that is merely suspended keeps its lock.

import { once } from "node:events";
import { existsSync, realpathSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@gridwright/lexicon";
import { digest } from "./snapshot.js";

/** Long enough for a run that has just been killed to end. */
const PATIENCE_MS = 1000;
const RETRY_MS = 50;

/** Where sockets have names that are not files. */
const NAMESPACES: Partial<Record<NodeJS.Platform, string>> = { linux: "\0", android: "\0", win32: "\\\\.\\pipe\\" };

/**
 * Takes the lock on a file, which need not exist yet, and returns the function that gives it up.
 * A file has a separate lock for each `role`.
 * @throws InputError when another process on this machine has it.
 */
export async function lock(file: string, role: "search" | "scribe" = "search"): Promise<() => void> {
  const real = existsSync(file) ? realpathSync.native(file) : join(realpathSync.native(dirname(file)), basename(file));
  const namespace = NAMESPACES[process.platform];
  const address = `${namespace ?? "/tmp/"}gridwright-${digest([real, role]).slice(0, 32)}`;
  for (let waited = 0; waited <= PATIENCE_MS; waited += RETRY_MS) {
    const server = createServer((socket) => socket.destroy()).unref();
    try {
      await once(server.listen(address), "listening");
      return () => void server.close();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
    if (namespace === undefined && !(await answers(address))) rmSync(address, { force: true });
    else await sleep(RETRY_MS);
  }
  throw new InputError("another search is using this file; stop that one, or wait for it to end", { file });
}

function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
