// What the submitter and the workers of a queue agree on.
//
// Slices are jobs on one BullMQ queue that all searches share. A worker answers with a job on the search's own queue
// of results. Either job may be delivered twice, so a slice has an id, and only the first answer to it counts.

import type { Slice } from "@gridwright/csp-core";
import { InputError } from "@gridwright/lexicon";
import { Redis } from "ioredis";
import type { SliceOutput } from "./job.js";

/** Holds the protocol's version: machines whose releases number the parts differently never meet. */
export const PREFIX = "gridwright-1";
export const SLICES = "slices";
export const resultsOf = (search: string): string => `results-${search}`;
/** A hash of the search's `settings`, `data`, `owner` and `snapshot`. */
export const keyOf = (search: string): string => `${PREFIX}:search:${search}`;

export interface SliceMessage {
  readonly search: string;
  readonly id: string;
  readonly slice: Slice;
}

export type ResultMessage = { readonly id: string } & ({ readonly output: SliceOutput } | { readonly error: string });

export const TIDY = { removeOnComplete: true, removeOnFail: true } as const;
/** A job whose worker has been silent for a few seconds goes to another, however often that happens. */
export const RECOVERY = { lockDuration: 4000, stalledInterval: 2000, maxStalledCount: 1_000_000 } as const;

const CONNECT_LIMIT_MS = 4000;
const LONGEST_RETRY_MS = 2000;

export interface Server {
  readonly redis: Redis;
  /** The host and port. It is all of the URL that is ever shown, since the rest may hold a password. */
  readonly name: string;
}

function serverName(url: string): string {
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
  return `${parsed.hostname}:${parsed.port || 6379}`;
}

/** Connects, or fails within seconds. Once connected, it waits out any later loss of the server. */
export async function connect(url: string): Promise<Server> {
  const name = serverName(url);
  let established = false;
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: (attempt) => (established ? Math.min(attempt * 100, LONGEST_RETRY_MS) : null),
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("it does not answer")), CONNECT_LIMIT_MS);
      redis.on("error", reject);
      redis
        .connect()
        .then(() => redis.ping())
        .then(resolve, reject);
    });
  } catch (error) {
    redis.disconnect();
    throw new InputError(`cannot use the queue server at ${name}: ${causeOf(error)}`);
  } finally {
    clearTimeout(timer);
  }
  established = true;
  return { redis, name };
}

/** In our own words where the server's might quote a password. */
function causeOf(error: unknown): string {
  const { code, message, name } = error as NodeJS.ErrnoException;
  if (code === "ECONNREFUSED") return "nothing is listening there";
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") return "there is no such host";
  if (/NOAUTH/.test(message)) return "it needs a password";
  if (/WRONGPASS|AUTH/i.test(message)) return "it refused the user name or password";
  if (name === "ParserError") return "it is not a Redis or Valkey server";
  return code ?? message;
}

const CLOSE_LIMIT_MS = 1500;

/** Waits for some farewells to the server, but not for a server that has gone, and then hangs up. */
export async function hangUp({ redis }: Server, farewells: readonly Promise<unknown>[]): Promise<void> {
  await Promise.race([
    Promise.allSettled(farewells),
    new Promise((resolve) => setTimeout(resolve, CLOSE_LIMIT_MS).unref()),
  ]);
  redis.disconnect();
}
