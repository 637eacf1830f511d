// The guard that keeps a command from saving over what it read. Files are known by their identity on the disk, so links
// and other spellings of a name make no difference.
import { type BigIntStats, fstatSync, statSync } from "node:fs";
import { InputError } from "@gridwright/lexicon";
import { explained } from "./system-error.js";

/** Each file that this run has read, and whether it is a crossword that may be saved in place. */
const inputs = new Map<string, boolean>();

function identityOf(stats: BigIntStats | undefined): string | undefined {
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** Records that a file, or standard input for "-", has been read. */
export function noteInput(path: string, isEditable = false): void {
  const identity = identityOf(path === "-" ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true }));
  if (identity !== undefined) inputs.set(identity, isEditable);
}

/**
 * Refuses an output that would replace a file that this run has read. Call it once the inputs are read.
 * @param isEdit whether the output is a crossword file, which may replace the crossword that it was made from
 * @throws InputError
 */
export function keepInputs(path: string | undefined, isEdit = false): void {
  if (path === undefined || path === "-") return;
  const stats = explained("write", path, () => statSync(path, { throwIfNoEntry: false, bigint: true }));
  const isEditable = inputs.get(identityOf(stats) ?? "");
  if (isEditable === undefined || (isEditable && isEdit)) return;
  throw new InputError("saving would overwrite this file, which the command reads; name another", { file: path });
}
