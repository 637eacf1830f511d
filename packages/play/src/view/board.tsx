import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { classes, useDrawn, useInView } from "./controls.js";
import type { KindView } from "./kind.js";
import type { Session } from "./session.js";

interface BoardProps {
  readonly session: Session;
  readonly view: KindView;
  /** The text box that has the focus. It lies on the cursor, which is where an input method opens its window. */
  readonly children: ComponentChildren;
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

const cellOf = ({ target }: Event): number =>
  Number((target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell);

/** The grid, as large as its box allows. Where cells would be too small to read, it scrolls to follow the cursor. */
export function Board({ session, view, children }: BoardProps): VNode {
  const { game, host, settings } = session;
  const { width, height, open } = game.setup;
  const { cursor, solved } = game;
  const stage = useInView<HTMLDivElement>(".cursor", [cursor, settings.zoomed]);
  // The style sheet cannot tell for itself whether the grid fits.
  useLayoutEffect(() => {
    const box = stage.current as HTMLDivElement;
    const observer = new ResizeObserver(() =>
      box.toggleAttribute(
        "data-scrolls",
        box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1,
      ),
    );
    for (const each of [box, ...box.children]) observer.observe(each);
    return () => observer.disconnect();
  }, []);
  const drawn = useDrawn(game);
  const { reason, target, wrong } = host.lights;
  const cellAt = (cell: number): VNode => {
    const own = view.cell(cell);
    const lit = {
      cursor: cell === cursor && !solved,
      reason: reason?.includes(cell),
      target: target?.includes(cell),
      fault: wrong?.includes(cell),
    };
    const name = `${own.class} ${classes(lit)}`;
    return drawn(cell, name + own.label, () => (
      <td key={cell} data-cell={cell} class={name} aria-label={own.label}>
        {own.content?.()}
      </td>
    ));
  };
  const onClick = (event: MouseEvent): void => {
    const cell = cellOf(event);
    if (!view.onPointerDown && open[cell]) session.act(() => game.point(cell));
    session.focus();
  };
  const ruler = (name: "r" | "c", count: number): VNode => (
    <div class={`ruler ${name}`} aria-hidden="true">
      {upTo(count).map((at) => (
        <span key={at}>{`${name}${at + 1}`}</span>
      ))}
    </div>
  );
  const hasRulers = host.getAttribute("rulers") !== null;
  return (
    <div class={classes({ stage: true, zoomed: settings.zoomed, ruled: hasRulers })} ref={stage}>
      <div class="board" dir={view.rightToLeft ? "rtl" : "ltr"}>
        {hasRulers && [ruler("r", height), ruler("c", width)]}
        {view.underlay && (
          <svg class="underlay" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            {view.underlay}
          </svg>
        )}
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the text box takes the keys */}
        <table
          onClick={onClick}
          onMouseDown={(event) => event.preventDefault()}
          onPointerDown={(event) => open[cellOf(event)] && view.onPointerDown?.(event, cellOf(event))}
        >
          <tbody>
            {upTo(height).map((row) => (
              <tr key={row}>{upTo(width).map((col) => cellAt(row * width + col))}</tr>
            ))}
          </tbody>
        </table>
        <div class="focus" style={{ "--row": Math.floor(cursor / width), "--col": cursor % width }}>
          {children}
        </div>
      </div>
    </div>
  );
}
