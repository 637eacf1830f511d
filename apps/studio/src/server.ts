import { createServer, type Server } from "node:http";
import { fileURLToPath } from "node:url";
import { DATA_FOLDER } from "@gridwright/dictionaries/node";
import { InputError } from "@gridwright/lexicon";
import sirv, { type RequestHandler } from "sirv";

export const HOST = "127.0.0.1";

const SITE_FOLDER = new URL("../site/", import.meta.url);

const PORT_FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: "is in use, perhaps by a studio that is already running",
  EACCES: "needs privileges that this user lacks",
};

/** `dev` looks at the disk for each request, so a rebuild or an upgrade needs no restart. */
function filesIn(folder: URL): RequestHandler {
  return sirv(fileURLToPath(folder), { dev: true, etag: true });
}

/** Serves the site, with the commands' own word lists under /data so that they are shipped only once. */
export function serveStudio(port: number): Promise<Server> {
  const [site, data] = [filesIn(SITE_FOLDER), filesIn(DATA_FOLDER)];
  const server = createServer((request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (request.method !== "GET" && request.method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (request.url?.startsWith("/data/")) {
      request.url = request.url.slice("/data".length);
      data(request, response);
    } else site(request, response);
  });
  return new Promise((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      const fault = PORT_FAULTS[error.code ?? ""];
      reject(fault ? new InputError(`port ${port} ${fault}; choose another with --port`) : error);
    });
    server.listen(port, HOST, () => resolve(server));
  });
}
