import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { BoardInput, type BoardKeys } from "./board-input.js";

export interface CellView {
  readonly class: string;
  /** What a screen reader says of the cell. */
  readonly label: string;
  readonly content?: ComponentChildren;
}

interface BoardProps extends BoardKeys {
  readonly kind: "crossword" | "kakuro";
  readonly width: number;
  readonly height: number;
  readonly rightToLeft?: boolean | undefined;
  readonly cursor: number;
  readonly viewOf: (cell: number) => CellView;
  /** Spoken when the board takes the focus. */
  readonly help: string;
  /** Spoken whenever it changes: where the cursor is. */
  readonly status: string;
  readonly onPoint: (cell: number, shift: boolean) => void;
  readonly onDrag?: (from: number, to: number) => void;
  /** Whether a finger drags, as a mouse does, or scrolls the page. */
  readonly touchDrags?: boolean;
  /** Drawn over the cells. */
  readonly children?: ComponentChildren;
}

function cellAt({ clientX, clientY }: MouseEvent): number | undefined {
  const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]")?.dataset.cell;
  return cell === undefined ? undefined : Number(cell);
}

/** A grid with a cursor, sized to its space. It is a table to a screen reader, and one text box to the keyboard. */
export function Board(props: BoardProps): VNode {
  const { kind, width, height, rightToLeft, cursor, viewOf, inputRef, onPoint, onDrag } = props;
  const id = useId();
  const press = useRef<{ readonly from: number; dragged: boolean } | undefined>(undefined);
  useLayoutEffect(() => {
    if (document.activeElement === inputRef.current)
      inputRef.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursor]);

  const onPointerMove = (event: PointerEvent): void => {
    const to = event.buttons === 1 ? cellAt(event) : undefined;
    if (!press.current || to === undefined || (to === press.current.from && !press.current.dragged)) return;
    if (!onDrag || (event.pointerType === "touch" && !props.touchDrags)) return;
    press.current.dragged = true;
    onDrag(press.current.from, to);
  };
  const onPointerUp = (event: PointerEvent): void => {
    if (!press.current) return;
    if (!press.current.dragged) onPoint(press.current.from, event.shiftKey);
    press.current = undefined;
    inputRef.current?.focus({ preventScroll: true });
  };
  const drawCell = (index: number): VNode => {
    const view = viewOf(index);
    return (
      <td
        key={index}
        data-cell={index}
        class={index === cursor ? `${view.class} cursor` : view.class}
        aria-label={view.label}
      >
        {view.content}
      </td>
    );
  };

  const place = { "--cols": width, "--rows": height, "--col": cursor % width, "--row": Math.floor(cursor / width) };
  return (
    <div class="board-space">
      <div class={`board ${kind}`} dir={rightToLeft ? "rtl" : "ltr"} style={place}>
        <BoardInput {...props} describedBy={`${id}-status ${id}-help`} />
        <table
          aria-label={`Cells, ${width} by ${height}`}
          class={props.touchDrags ? "drags" : undefined}
          onMouseDown={(event) => event.preventDefault()}
          onPointerDown={(event) => {
            const from = event.button === 0 ? cellAt(event) : undefined;
            press.current = from === undefined ? undefined : { from, dragged: false };
            if (press.current) event.currentTarget.setPointerCapture(event.pointerId);
          }}
          onPointerMove={onPointerMove}
          onPointerUp={onPointerUp}
        >
          <tbody>
            {Array.from({ length: height }, (_, row) => (
              <tr key={row}>{Array.from({ length: width }, (_, col) => drawCell(row * width + col))}</tr>
            ))}
          </tbody>
        </table>
        {props.children}
      </div>
      <p id={`${id}-status`} class="spoken" aria-live="polite">
        {props.status}
      </p>
      <p id={`${id}-help`} hidden>
        {props.help}
      </p>
    </div>
  );
}
