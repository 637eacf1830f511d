import { InputError } from "@gridwright/lexicon";
import { Unzip, UnzipInflate, zipSync } from "fflate";
import { concatBytes } from "./bytes.js";

/** Input is fed in pieces this small, so that no piece can expand far past the limit before it is checked. */
const PIECE_BYTES = 4096;
const PUZZLE_NAME = /\.(?:jpz|xml|puz|ipuz|xd|cfp|exolve|xw)$|(?:^|\/)[^./]+$/i;
const OFFICE_PART = /^(?:\[Content_Types\]\.xml|mimetype|_rels\/|docProps\/|xl\/|word\/)/;

/**
 * The first file in an archive that may be a puzzle. The sizes that the archive states are not trusted.
 * @throws InputError when it expands past `limit` bytes
 */
export function unzipPuzzle(bytes: Uint8Array, limit: number): Uint8Array {
  const pieces: Uint8Array[] = [];
  let [size, started, finished] = [0, false, false];
  const unzip = new Unzip((file) => {
    if (OFFICE_PART.test(file.name))
      throw new InputError('this is a spreadsheet or document; use "Save As" and choose "CSV UTF-8"');
    if (started || !PUZZLE_NAME.test(file.name) || /(?:^|\/)(?:__MACOSX|\.)/.test(file.name)) return;
    started = true;
    file.ondata = (error, piece, last) => {
      if (error) throw error;
      size += piece.length;
      if (size > limit)
        throw new InputError(`the archive expands to more than ${limit / 2 ** 20} MB, too much for a crossword`);
      pieces.push(piece);
      finished = last;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length && !finished; at += PIECE_BYTES) {
      unzip.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError("the zip archive is damaged");
  }
  if (!finished) throw new InputError(started ? "the zip archive is cut short" : "the zip archive holds no crossword");
  return concatBytes(pieces);
}

/** An archive of one file. Its date is fixed, so that the same puzzle gives the same bytes. */
export function zipPuzzle(name: string, bytes: Uint8Array): Uint8Array {
  return zipSync({ [name]: bytes }, { mtime: new Date(2000, 0, 1, 12) });
}
