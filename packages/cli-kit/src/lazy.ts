import { statSync } from "node:fs";
import { createRequire } from "node:module";

/**
 * Call before loading a package late. Node stops following symbolic links when the last file that it examined was a
 * pipe, as standard output often is. A package that pnpm linked would then not find its own dependencies.
 */
export function prepareToLoad(): void {
  statSync(process.execPath, { throwIfNoEntry: false });
}

/** Loads a module at the moment it is needed, even inside a synchronous search, so that commands start quickly. */
export function load<T>(name: string): T {
  prepareToLoad();
  return createRequire(import.meta.url)(name);
}
