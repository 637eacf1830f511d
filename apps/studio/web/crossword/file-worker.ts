import { describeReading, InputError, parseWordList } from "@gridwright/lexicon";
import { writeList } from "../store/own-lists.js";
import { bytesOf } from "../work/data.js";
import { serve } from "../work/serve.js";

/** Reads a scored list, and stores it under `id`. */
async function addList({
  file,
  id,
  lang,
}: {
  readonly file: File;
  readonly id: string;
  readonly lang: string | undefined;
}): Promise<{ size: number; remarks: string[] }> {
  const parsed = parseWordList(await bytesOf(file), { file: file.name, lang });
  if (parsed.list.size === 0) throw new InputError("the list has no words", { file: file.name });
  await writeList(id, parsed.list.toBytes());
  return { size: parsed.list.size, remarks: describeReading(parsed, file.name) };
}

const jobs = { addList };
export type FileJobs = typeof jobs;
serve(jobs);
