import type { DecodeOptions } from "./decode.js";
import { InputError } from "./input-error.js";
import { excerpt } from "./printable.js";

/**
 * The first sheet of an .xlsx file as tab-separated text, a line for each row, which every reader of text takes. Any
 * other file comes back as it is. `onDoubt` is told when there are more sheets.
 * @throws InputError when the workbook is damaged.
 */
export async function unpackSpreadsheet(
  bytes: Uint8Array,
  { file, onDoubt }: Pick<DecodeOptions, "file"> & { readonly onDoubt?: (remark: string) => void } = {},
): Promise<Uint8Array | string> {
  // A zip file keeps the names of its parts unpacked.
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
  if (!isZip || !new TextDecoder("latin1").decode(bytes).includes("xl/worksheets/")) return bytes;
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer).catch(() => {
    throw new InputError('this spreadsheet cannot be read; save it again, as .xlsx or "CSV UTF-8"', { file });
  });
  const [first, ...others] = sheets.filter(({ data }) => data.length > 0);
  if (others.length > 0) onDoubt?.(`read only the first of ${others.length + 1} sheets, "${excerpt(first.sheet)}"`);
  return (first?.data ?? []).map((row) => `${row.map(toField).join("\t")}\n`).join("");
}

function toField(cell: unknown): string {
  const text =
    cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "").replace(/\s*[\r\n]\s*/g, " ");
  return /["\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
