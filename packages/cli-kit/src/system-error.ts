import { InputError } from "@gridwright/lexicon";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of the path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be too large",
  EBUSY: "another program is using it",
  ELOOP: "its symbolic links form a loop",
  ENAMETOOLONG: "the name is too long",
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Runs `work`, and turns a failed system call into a message about `file`. */
export function explained<T>(verb: "read" | "write", file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const code = codeOf(error);
    if (code === undefined) throw error;
    throw new InputError(`cannot ${verb} it: ${CAUSES[code] ?? (error as Error).message}`, { file });
  }
}

/** Makes a system call again, for up to `patienceMs`, while it fails with one of `codes`. */
function retrying<T>(codes: readonly string[], patienceMs: number, call: () => T): T {
  for (let wait = 0.1, waited = 0; ; waited += wait, wait = Math.min(wait * 2, 20)) {
    try {
      return call();
    } catch (error) {
      if (!codes.includes(codeOf(error) ?? "") || waited >= patienceMs) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
}

/** Runs a read or write, waiting for as long as a non-blocking pipe or terminal is not ready. */
export const whenReady = (transfer: () => number): number => retrying(["EAGAIN"], Infinity, transfer);

/** Runs a rename, waiting a while for whatever holds the file, as a virus scanner on Windows does with each new one. */
export const whenFree = (rename: () => void): void => retrying(["EPERM", "EACCES", "EBUSY"], 10_000, rename);
