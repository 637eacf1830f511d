import { messageOf } from "../ui/text.js";
import type { Call, Jobs, Reply } from "./protocol.js";

const reply = (message: Reply): void => postMessage(message);

/** Answers a `Lane` from inside a worker. */
export function serve(jobs: Jobs): void {
  addEventListener("message", async ({ data: { name, request } }: MessageEvent<Call>) => {
    try {
      const result = await jobs[name](request as never, (progress) => reply({ kind: "progress", progress }));
      reply({ kind: "done", result });
    } catch (error) {
      reply({ kind: "failed", message: messageOf(error) });
    }
  });
}
