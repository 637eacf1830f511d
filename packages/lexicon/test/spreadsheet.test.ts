import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { parseAnswerList, unpackSpreadsheet } from "../src/index.js";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A workbook with a sheet for each table of cells. */
function workbook(...sheets) {
  const each = (items, write) => items.map((item, index) => write(item, index + 1)).join("");
  const cell = (value, place) =>
    typeof value === "number"
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, n) => `<row r="${n}">${each(cells, (value, col) => cell(value, " ABC"[col] + n))}</row>`;
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${each(sheets, (_, n) => `<sheet name="Week ${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(sheets, (_, n) => `<Relationship Id="r${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map((rows, i) => [
        `xl/worksheets/sheet${i + 1}.xml`,
        `<worksheet><sheetData>${each(rows, row)}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

test("reads the first sheet that has cells, and says that there are others", async () => {
  const rows = [
    ["Word", "Clue"],
    ["éclair", 'Long, "thin"\npastry'],
    [1984, "Orwell novel"],
  ];
  const remarks = [];
  const text = await unpackSpreadsheet(workbook([], rows, [["x"]]), { onDoubt: (remark) => remarks.push(remark) });
  expect(parseAnswerList(text).entries).toMatchObject([
    { answer: "ÉCLAIR", clue: 'Long, "thin" pastry', line: 2 },
    { answer: "1984", clue: "Orwell novel", line: 3 },
  ]);
  expect(remarks).toEqual(['read only the first of 2 sheets, "Week 2"']);
});

test("passes other files through, and refuses a damaged workbook", async () => {
  const text = strToU8("PK,A name");
  expect(await unpackSpreadsheet(text)).toBe(text);
  const cut = workbook([["cat"]]).subarray(0, -30);
  await expect(unpackSpreadsheet(cut, { file: "a.xlsx" })).rejects.toThrow("a.xlsx: this spreadsheet cannot be read");
});

test("refuses a value in the far corner, but not a style there", async () => {
  const withCorner = (cell) => {
    const parts = unzipSync(workbook([["cat"]]));
    const name = "xl/worksheets/sheet1.xml";
    const xml = strFromU8(parts[name]).replace("</sheetData>", `<row r="1048576">${cell}</row></sheetData>`);
    return unpackSpreadsheet(zipSync({ ...parts, [name]: strToU8(xml) }), { file: "a.xlsx" });
  };
  await expect(withCorner('<c r="XFD1048576"><v>1</v></c>')).rejects.toThrow(/^a.xlsx: cell XFD1048576 .* limit/);
  expect(await withCorner('<c r="XFD1048576"/>')).toBe("cat\n");
});
