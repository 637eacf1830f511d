#!/usr/bin/env node
import type { AddressInfo } from "node:net";
import {
  createCommand,
  EXIT,
  type ExitCode,
  flush,
  integer,
  note,
  print,
  runMain,
  setAction,
} from "@gridwright/cli-kit";
import { HOST, serveStudio } from "./server.js";

/** Fixed, because a browser keeps saved work apart for each port. */
const DEFAULT_PORT = 4715;

const program = createCommand({
  name: "gridwright-studio",
  description: `Serves the studio, which makes crosswords, word searches and kakuro in a browser, on ${HOST}.`,
  examples: [
    ["gridwright-studio", "serve the studio and print its address"],
    ["gridwright-studio --port 8080", "use another port; the browser keeps each port's work apart"],
  ],
  runsBare: true,
}).option("-p, --port <N>", "the port to listen on; 0 picks a free one", integer(0, 65535), DEFAULT_PORT);

setAction(program, async (_: [], flags: { port: number }): Promise<ExitCode> => {
  const server = await serveStudio(flags.port);
  const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  print(`The studio is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
  flush();
  note("Press Ctrl+C to stop.");
  await stopped;
  server.close();
  server.closeAllConnections();
  return EXIT.done;
});

await runMain(program);
