/**
 * The stored form of a word list. Numbers are little-endian, and each part is padded to a multiple of 8 bytes.
 *
 *     "GWWL", version (u32), header size (u32), 4 spare bytes
 *     header     JSON: { alphabet, groups: [length, count, bytes in a score][] }
 *     per group  letter codes (u8, or u16 past 256 letters), then scores (u8 when all fit, or else f64)
 */
import { InputError } from "./input-error.js";
import { MAX_LETTERS, type WordGroup, type WordListData } from "./word-group.js";

const MAGIC = 0x4c575747;
const VERSION = 1;
const PREAMBLE = 16;

interface Header {
  readonly alphabet: readonly string[];
  readonly groups: readonly (readonly [length: number, count: number, scoreBytes: number])[];
}

function padded(size: number): number {
  return Math.ceil(size / 8) * 8;
}

export function encodeList({ alphabet, groups }: WordListData): Uint8Array {
  const scores = groups.map((group) =>
    group.scores.every((score) => score === (score & 255)) ? new Uint8Array(group.scores) : group.scores,
  );
  const header: Header = {
    alphabet,
    groups: groups.map((group, i) => [group.length, group.count, scores[i].BYTES_PER_ELEMENT]),
  };
  const json = new TextEncoder().encode(JSON.stringify(header));
  const preamble = Uint32Array.of(MAGIC, VERSION, json.length, 0);
  const parts = [preamble, json, ...groups.flatMap((group, i) => [group.letters, scores[i]])];
  const bytes = new Uint8Array(parts.reduce((size, part) => size + padded(part.byteLength), 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), at);
    at += padded(part.byteLength);
  }
  return bytes;
}

/** Checks the structure but not each letter, so that loading takes no time. The groups are views of `input`. */
export function decodeList(input: Uint8Array): WordListData {
  const bytes = input.byteOffset % 8 === 0 ? input : new Uint8Array(input);
  const { buffer, byteOffset } = bytes;
  const [magic, version, headerSize] = bytes.length < PREAMBLE ? [] : new Uint32Array(buffer, byteOffset, 3);
  if (magic !== MAGIC) throw new InputError("this is not a stored word list");
  if (version !== VERSION) {
    throw new InputError(`this word list is stored in format ${version}, and only format ${VERSION} can be read`);
  }
  let at = PREAMBLE;
  const take = (size: number): number => {
    const start = at;
    at += padded(size);
    if (at > bytes.length) throw damaged();
    return byteOffset + start;
  };
  const { alphabet, groups } = parseHeader(new Uint8Array(buffer, take(headerSize), headerSize));
  const readGroup = ([length, count, scoreBytes]: Header["groups"][number]): WordGroup => {
    const cells = length * count;
    const letters =
      alphabet.length <= 256
        ? new Uint8Array(buffer, take(cells), cells)
        : new Uint16Array(buffer, take(cells * 2), cells);
    const scores =
      scoreBytes === 1
        ? new Float64Array(new Uint8Array(buffer, take(count), count))
        : new Float64Array(buffer, take(count * 8), count);
    return { length, count, letters, scores };
  };
  return { alphabet, groups: groups.map(readGroup) };
}

function parseHeader(json: Uint8Array): Header {
  let header: Partial<Header> | null;
  try {
    header = JSON.parse(new TextDecoder().decode(json));
  } catch {
    throw damaged();
  }
  const { alphabet, groups } = header ?? {};
  if (!Array.isArray(alphabet) || alphabet.length > MAX_LETTERS || !Array.isArray(groups)) throw damaged();
  if (!alphabet.every((letter) => typeof letter === "string") || !groups.every(isGroupHeader)) throw damaged();
  if (groups.some(([length], i) => i > 0 && length <= groups[i - 1][0])) throw damaged();
  return { alphabet, groups };
}

function isGroupHeader(value: unknown): boolean {
  return Array.isArray(value) && value.length === 3 && value.every((number) => Number.isInteger(number) && number > 0);
}

function damaged(): InputError {
  return new InputError("the stored word list is damaged or cut short");
}
