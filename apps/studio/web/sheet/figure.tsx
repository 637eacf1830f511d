import type { ComponentChildren, VNode } from "preact";

/** A cell's side, in a figure's own units. */
export const CELL = 40;

/** More cells than this would stall the page, and be too small to read. */
const MOST_CELLS = 150 * 150;

interface FigureProps {
  readonly width: number;
  readonly height: number;
  readonly label: string;
  readonly draw: () => ComponentChildren;
}

/** A picture of a grid, scaled to its space. */
export function Figure({ width, height, label, draw }: FigureProps): VNode {
  if (width * height > MOST_CELLS) {
    return <p class="muted centred">{`The grid, ${width} × ${height}, is too large to draw here.`}</p>;
  }
  return (
    <svg
      class="figure"
      role="img"
      aria-label={label}
      viewBox={`-2 -2 ${width * CELL + 4} ${height * CELL + 4}`}
      style={{ "--cols": width, "--rows": height }}
    >
      {draw()}
    </svg>
  );
}
