import type { Crossword, CrosswordFormat } from "@gridwright/crossword";
import { decodeCrossword, encodeCrossword, type ReadResult, type WriteResult } from "@gridwright/crossword/formats";
import { describeReading, InputError, parseWordList } from "@gridwright/lexicon";
import { writeList } from "../store/own-lists.js";
import { bytesOf } from "../work/data.js";
import { serve } from "../work/serve.js";

async function open(file: File): Promise<ReadResult> {
  return decodeCrossword(await bytesOf(file), { file: file.name });
}

function save({ crossword, format }: { readonly crossword: Crossword; readonly format: CrosswordFormat }): WriteResult {
  return encodeCrossword(crossword, format);
}

/** Reads a scored list, and stores it under `id`. */
async function addList({
  file,
  id,
}: {
  readonly file: File;
  readonly id: string;
}): Promise<{ size: number; remarks: string[] }> {
  const parsed = parseWordList(await bytesOf(file), { file: file.name });
  if (parsed.list.size === 0) throw new InputError("the list has no words", { file: file.name });
  await writeList(id, parsed.list.toBytes());
  return { size: parsed.list.size, remarks: describeReading(parsed, file.name) };
}

const jobs = { open, save, addList };
export type FileJobs = typeof jobs;
serve(jobs);
