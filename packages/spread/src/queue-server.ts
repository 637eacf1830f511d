// The connection to a queue's server, and what its errors mean.

import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { warn } from "@gridwright/cli-kit";
import { InputError } from "@gridwright/lexicon";
import { isNotConnectionError, isRedisVersionLowerThan, RedisConnection } from "bullmq";
import { Redis } from "ioredis";
import { PREFIX } from "./queue.js";

const ANSWER_LIMIT_MS = 4000;
const CLOSE_LIMIT_MS = 1500;
const LONGEST_RETRY_MS = 2000;

/** A server that is starting or busy, and a job that went to another worker or was lost in a restart. */
const PASSING =
  /^(LOADING|BUSY) |^Missing (lock|key) for job|^could not renew lock|^Lock mismatch|is not in the active state/;

export class QueueServer {
  readonly redis: Redis;
  /** The host and port. It is all of the URL that is ever shown, since the rest may hold a password. */
  readonly name: string;
  /** Hears that the server has refused a command, which trying again will not mend. */
  onRefusal: (error: InputError) => void = () => {};
  private inUse = false;
  private lastWarning = "";

  private constructor({ href, protocol, hostname, port }: URL) {
    this.name = `${hostname}:${port || 6379}`;
    // Hosted servers choose their certificate by the name, which Node sends only when told to.
    const tls = isIP(hostname.replace(/^\[|\]$/g, "")) ? {} : { servername: hostname };
    // Not lazyConnect: BullMQ's copies of such a connection give up for good if their first attempt fails.
    this.redis = new Redis(href, {
      ...(protocol === "rediss:" && { tls }),
      enableReadyCheck: false,
      maxRetriesPerRequest: null,
      retryStrategy: (attempt) => (this.inUse ? Math.min(attempt * 100, LONGEST_RETRY_MS) : null),
    });
  }

  /** Connects to a server that can hold the queue, or fails within seconds. It waits out any later loss of the server. */
  static async connect(url: string): Promise<QueueServer> {
    const server = new QueueServer(parseUrl(url));
    const { redis } = server;
    const ready = new Promise((resolve, reject) => {
      redis.once("ready", resolve).on("error", reject);
      redis.once("end", () => reject(new Error("it closed the connection")));
    });
    await server.promptly(ready.then(() => checkFitness(redis)));
    server.inUse = redis.options.enableReadyCheck = true;
    redis.on("error", server.report);
    return server;
  }

  /** Waits for an answer that the work cannot start without, and hangs up if it is an error or is late. */
  async promptly<T>(answer: Promise<T>): Promise<T> {
    const late = sleep(ANSWER_LIMIT_MS, new Error("it does not answer"), { ref: false });
    try {
      return await Promise.race([answer, late.then((error) => Promise.reject(error))]);
    } catch (error) {
      this.disconnect();
      throw this.refusal(error as Error);
    }
  }

  /** Takes every error of BullMQ and of the connection. Only those that mend themselves pass in silence. */
  readonly report = (error: Error): void => {
    if (!this.inUse || "syscall" in error || PASSING.test(error.message)) return;
    if (error.name === "ReplyError") this.onRefusal(this.refusal(error));
    else if (this.redis.status === "ready" && isNotConnectionError(error) && causeOf(error) !== this.lastWarning) {
      this.lastWarning = causeOf(error);
      warn(`trouble with the queue at ${this.name}: ${this.lastWarning}`);
    }
  };

  /** Waits for a farewell to the server, but not for a server that has gone, and then hangs up. */
  async hangUp(farewell: Promise<unknown>): Promise<void> {
    await Promise.race([Promise.allSettled([farewell]), sleep(CLOSE_LIMIT_MS, undefined, { ref: false })]);
    this.disconnect();
  }

  private disconnect(): void {
    this.inUse = false;
    this.redis.disconnect();
  }

  private refusal(error: Error): InputError {
    return new InputError(`cannot use the queue server at ${this.name}: ${causeOf(error)}`);
  }
}

function parseUrl(url: string): URL {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  // An "@" after the host means a password with a "/", "?" or "#" in it, part of which would pass for the host.
  const isPlain =
    parsed !== undefined &&
    /^rediss?:$/.test(parsed.protocol) &&
    parsed.hostname !== "" &&
    /^(\/\d*)?$/.test(parsed.pathname) &&
    !`${parsed.search}${parsed.hash}`.includes("@") &&
    !/%(?![\da-f]{2})/i.test(url);
  if (!isPlain)
    throw new InputError(
      "--queue takes redis://[[USER]:PASSWORD@]HOST[:PORT][/DB] or rediss://, with special characters in the password percent-encoded",
    );
  return parsed;
}

async function checkFitness(redis: Redis): Promise<void> {
  const needing = (command: string) => (error: Error) => {
    const isDenied = /^NOPERM|unknown command/.test(error.message);
    throw isDenied ? new Error(`the queue needs ${command}, which the server does not allow this user`) : error;
  };
  const info = await redis.info().catch(needing("the INFO command"));
  const version = /^redis_version:(\S+)/m.exec(info)?.[1];
  const { minimumVersion } = RedisConnection;
  if (version !== undefined && isRedisVersionLowerThan(version, minimumVersion, "redis"))
    throw new Error(`it is Redis ${version}, and the queue needs ${minimumVersion} or later`);
  if (/^cluster_enabled:1|^(redis|server)_mode:cluster/m.test(info))
    throw new Error("it is in cluster mode, and the queue needs a single server");
  await redis
    .eval('redis.call("HSET", KEYS[1], "", "") redis.call("DEL", KEYS[1])', 1, `${PREFIX}:probe`)
    .catch(needing(`the EVAL command on keys that start with "${PREFIX}:"`));
}

/** In our own words where the server's might quote a password. */
function causeOf({ code, message, name }: NodeJS.ErrnoException): string {
  if (code === "ECONNREFUSED") return "nothing is listening there";
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") return "there is no such host";
  if (/NOAUTH/.test(message)) return "it needs a password";
  if (/WRONGPASS|AUTH/i.test(message)) return "it refused the user name or password";
  if (/READONLY/.test(message)) return "it is a read-only replica";
  if (name === "ParserError") return "it is not a Redis or Valkey server";
  return code ?? message.replace(/ script: [\da-f]{40}.*/s, "");
}
