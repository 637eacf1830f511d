import type { Column, ListTable, ParsedAnswerList } from "@gridwright/lexicon";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { CheckField } from "../ui/fields.js";
import { classes, counted } from "../ui/text.js";
import { Cell } from "./cell.js";
import { rowsIn, type Table, textOf, withColumn } from "./reading.js";
import { change, settings } from "./state.js";

const JOBS = { answer: "Answers", clue: "Clues", skip: "Not used" };
const FIRST_ROWS = 200;

/** The list as it was read. Every part of that can be changed. */
export function ListAsTable({ read, table }: { readonly read: ParsedAnswerList; readonly table: ListTable }): VNode {
  const [count, setCount] = useState(FIRST_ROWS);
  const { title } = read;
  // A plain list of words gets a column to write its clues in.
  const hasClues = table.columns.includes("clue") || table.columns.filter((column) => column === "answer").length > 1;
  const columns: readonly Column[] = hasClues ? table.columns : [...table.columns, "clue"];
  const padded = (cells: readonly string[]): string[] => columns.map((_, at) => cells[at] ?? "");
  const [header, rows] = [table.header && padded(table.header), table.rows.map(({ cells }) => padded(cells))];
  const skipped = new Map(read.skipped.map(({ line, reason }) => [line, reason]));
  const reread = (reading: Partial<Omit<Table, "title" | "header"> & { title: boolean; header: boolean }>): void =>
    change({ reading: { ...settings.value.reading, ...reading } });
  const write = (rows: Table["rows"]): void => {
    const written = textOf({ title, header, columns, rows });
    change(written, written.text);
  };
  const pasteRows = (text: string, row: number): boolean => {
    const pasted = rowsIn(text, columns);
    if (pasted) write(rows.toSpliced(row, 0, ...pasted));
    return pasted !== undefined;
  };
  const drawRow = (cells: readonly string[], row: number): VNode => {
    const [isNew, fault] = [row === rows.length, skipped.get(table.rows[row]?.line)];
    return (
      <tr key={row} class={classes({ unusable: fault })} title={fault}>
        {cells.map((cell, at) => (
          <td key={at} class={columns[at]}>
            <Cell
              label={`Row ${row + 1}, column ${at + 1}`}
              value={cell}
              placeholder={isNew && at === columns.indexOf("answer") ? "Add a word" : undefined}
              onChange={(typed) => write(rows.toSpliced(row, 1, cells.with(at, typed)))}
              onPaste={(text) => columns[at] === "answer" && pasteRows(text, row)}
            />
          </td>
        ))}
        <td>
          {!isNew && (
            <Button
              icon={X}
              label={`Remove row ${row + 1}`}
              look="quiet"
              onClick={() => write(rows.toSpliced(row, 1))}
            />
          )}
        </td>
      </tr>
    );
  };
  return (
    <>
      <div class="list-table">
        <table aria-label="Words and clues">
          <thead>
            <tr>
              {columns.map((column, at) => (
                <th key={at} class={column}>
                  <select
                    aria-label={`Column ${at + 1}`}
                    disabled={at === table.columns.length}
                    value={column === "score" ? "skip" : column}
                    onChange={({ currentTarget }) =>
                      reread({ columns: withColumn(table.columns, at, currentTarget.value as Column) })
                    }
                  >
                    {Object.entries(JOBS).map(([job, name]) => (
                      <option key={job} value={job}>
                        {name}
                      </option>
                    ))}
                  </select>
                  {header && <bdi class="hint">{header[at]}</bdi>}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>{[...rows, padded([])].slice(0, count).map(drawRow)}</tbody>
        </table>
        {rows.length >= count && (
          <Button look="quiet" onClick={() => setCount(Infinity)}>
            Show all {counted(rows.length, "row")}
          </Button>
        )}
      </div>
      <div class="row top-lines">
        <CheckField
          label={title ? `“${title}” is the title` : "Starts with a title"}
          value={title !== undefined}
          onChange={(title) => reread({ title, header: header !== undefined })}
        />
        <CheckField
          label="Has a header row"
          value={header !== undefined}
          onChange={(header) => reread({ header, title: title !== undefined })}
        />
      </div>
    </>
  );
}
