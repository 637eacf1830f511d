import { spawn } from "node:child_process";
import { once } from "node:events";
import { commandPath } from "@gridwright/testkit";

/** Starts the built command on a free port. */
export async function startServer() {
  const child = spawn(process.execPath, [commandPath("gridwright-studio"), "--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [line] = await once(child.stdout, "data");
  return { child, address: String(line).match(/http\S+/)[0] };
}
