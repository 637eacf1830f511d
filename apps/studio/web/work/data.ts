// What workers read: the studio's own files, each fetched when first needed, and the user's.
import { BANK_CLUES_FILE, CLUES_FILE, ClueBook } from "@gridwright/dictionaries";
import { InputError, LIMITS } from "@gridwright/lexicon";

/** A text box with more than this in it would stall the page. */
export const LARGEST_TEXT = 2 ** 20;

const fetched = new Map<string, Uint8Array>();

export async function fetchBytes(address: string): Promise<Uint8Array> {
  const known = fetched.get(address);
  if (known !== undefined) return known;
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error(`could not load ${address.split("/").at(-1)}; is the studio's server running?`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  fetched.set(address, bytes);
  return bytes;
}

/** A file of the dictionaries package. Workers are served from assets/, and the data from beside that. */
export function fetchData(file: string): Promise<Uint8Array> {
  return fetchBytes(new URL(`../data/${file}`, location.href).href);
}

/** The clues for some answers. The far larger file with the dictionary's is fetched only if the bank lacks one. */
export async function fetchClues(answers: readonly string[]): Promise<ClueBook> {
  const bank = ClueBook.fromBytes(await fetchData(BANK_CLUES_FILE));
  return answers.every((answer) => bank.clue(answer)) ? bank : ClueBook.fromBytes(await fetchData(CLUES_FILE));
}

export async function bytesOf(file: File, limit: number = LIMITS.fileBytes): Promise<Uint8Array> {
  if (file.size > limit) {
    throw new InputError(`the file is larger than the limit of ${limit / 2 ** 20} MB`, { file: file.name });
  }
  return new Uint8Array(await file.arrayBuffer());
}
