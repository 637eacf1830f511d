import { createRequire } from "node:module";

/** Loads a module at the moment it is needed, even inside a synchronous search, so that commands start quickly. */
export function load<T>(name: string): T {
  return createRequire(import.meta.url)(name);
}
