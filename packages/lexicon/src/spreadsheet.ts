import type { DecodeOptions } from "./decode.js";
import { InputError } from "./input-error.js";
import { LIMITS } from "./limits.js";
import { excerpt } from "./printable.js";

/** The workbook's reader fills in every empty cell above and to the left of the last value. */
const MOST_CELLS = 10_000_000;

/**
 * The first sheet of an .xlsx file as tab-separated text, a line for each row, which every reader of text takes. Any
 * other file comes back as it is. `onDoubt` is told when there are more sheets.
 * @throws InputError when the workbook is damaged or too large.
 */
export async function unpackSpreadsheet(
  bytes: Uint8Array,
  { file, onDoubt }: Pick<DecodeOptions, "file"> & { readonly onDoubt?: (remark: string) => void } = {},
): Promise<Uint8Array | string> {
  // A zip file keeps the names of its parts unpacked.
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
  if (!isZip || !new TextDecoder("latin1").decode(bytes).includes("xl/worksheets/")) return bytes;
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const sheets = await checkExtent(bytes)
    .then(() => readWorkbook(new Uint8Array(bytes).buffer))
    .catch((error) => {
      const damaged = 'this spreadsheet cannot be read; save it again, as .xlsx or "CSV UTF-8"';
      throw new InputError(error instanceof InputError ? error.message : damaged, { file });
    });
  const [first, ...others] = sheets.filter(({ data }) => data.length > 0);
  if (others.length > 0) onDoubt?.(`read only the first of ${others.length + 1} sheets, "${excerpt(first.sheet)}"`);
  return (first?.data ?? []).map((row) => `${row.map(toField).join("\t")}\n`).join("");
}

async function checkExtent(bytes: Uint8Array): Promise<void> {
  const { unzipSync } = await import("fflate");
  let unpacked = 0;
  const sheets = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name.endsWith(".xml")) unpacked += originalSize;
      if (unpacked <= LIMITS.fileBytes) return name.startsWith("xl/worksheets/");
      throw new InputError(`the spreadsheet unpacks to more than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`);
    },
  });
  let cells = 0;
  for (const sheet of Object.values(sheets)) {
    let [width, height] = [0, 0];
    // A cell that has only a style closes its own tag.
    const filled = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>/g;
    for (const [, letters, row] of new TextDecoder().decode(sheet).matchAll(filled)) {
      const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
      if (cells + width * height <= MOST_CELLS) continue;
      const limit = `the limit of ${MOST_CELLS.toLocaleString("en")} cells`;
      throw new InputError(
        `cell ${excerpt(letters + row)} takes the spreadsheet past ${limit}; delete any stray values`,
      );
    }
    cells += width * height;
  }
}

function toField(cell: unknown): string {
  const text =
    cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "").replace(/\s*[\r\n]\s*/g, " ");
  return /["\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
