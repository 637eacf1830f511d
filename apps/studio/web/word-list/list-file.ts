// A list's file as text, and the same file read in another encoding.
import { decodeText, InputError, parseAnswerList, unpackSpreadsheet } from "@gridwright/lexicon";
import { bytesOf, LARGEST_TEXT } from "../work/data.js";
import type { WordList } from "./kind.js";

export type Source = NonNullable<WordList["source"]>;

export interface OpenedList extends Pick<WordList, "text" | "source"> {
  readonly warnings: readonly string[];
}

export const ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "iso-8859-2": "Central European, ISO",
  "windows-1254": "Turkish",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "koi8-r": "Cyrillic, KOI8",
  "windows-1253": "Greek",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  macintosh: "Mac",
  shift_jis: "Japanese",
  gbk: "Chinese, simplified",
  big5: "Chinese, traditional",
  "euc-kr": "Korean",
};

/** The file's text in an encoding, if it is text in that one. */
export function textIn({ bytes }: Pick<Source, "bytes">, encoding: string): string | undefined {
  try {
    return decodeText(
      Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)),
      { encoding },
    );
  } catch {
    return undefined;
  }
}

/** Where the commands ask for the encoding to be named, the studio takes any, and asks beside the table. */
function decode(bytes: Uint8Array, file: string): { text: string; encoding?: string | undefined } {
  let encoding: string | undefined;
  try {
    const text = decodeText(bytes, {
      file,
      onDoubt(_, taken) {
        encoding = taken;
      },
    });
    return { text, encoding };
  } catch (error) {
    if (!(error instanceof InputError && error.reason.includes("--encoding"))) throw error;
    return { text: decodeText(bytes, { encoding: "windows-1252" }), encoding: "windows-1252" };
  }
}

/** @throws InputError when the file holds no list. */
export async function readListFile(opened: File): Promise<OpenedList> {
  const file = opened.name;
  const warnings: string[] = [];
  const onDoubt = (doubt: string): unknown => warnings.push(doubt);
  const content = await unpackSpreadsheet(await bytesOf(opened, LARGEST_TEXT), { file, onDoubt });
  const { text, encoding } = typeof content === "string" ? { text: content } : decode(content, file);
  if (encoding === undefined) {
    parseAnswerList(text, { file });
    return { text, warnings };
  }
  const bytes = Array.from(content as Uint8Array, (byte) => String.fromCharCode(byte)).join("");
  return { text, source: { file, bytes, encoding }, warnings };
}
