import type { VNode } from "preact";
import { INK, type Picture } from "../store/description.js";

/** In a larger grid the letters would be specks. */
const LARGEST_LETTERED = 25;
const MARKS: readonly string[] = Object.values(INK);

/** A puzzle in small. Its few elements let a library of hundreds be drawn at once. */
export function Thumbnail({ picture }: { readonly picture: Picture | undefined }): VNode {
  if (!picture) return <span class="thumbnail" />;
  const rows = picture.rows.map((row) => [...row]);
  const [width, height] = [Math.max(...rows.map(({ length }) => length)), rows.length];
  const squares = (isDrawn: (mark: string) => boolean): string =>
    rows.flatMap((row, y) => row.map((mark, x) => (isDrawn(mark) ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const lettersOf = (row: readonly string[], y: number): VNode | false => {
    const columns = [...row.keys()].filter((x) => !MARKS.includes(row[x]));
    return (
      columns.length > 0 && (
        <text key={y} x={columns.map((x) => x + 0.5).join(" ")} y={y + 0.74}>
          {columns.map((x) => row[x]).join("")}
        </text>
      )
    );
  };
  return (
    <svg class="thumbnail" viewBox={`-0.1 -0.1 ${width + 0.2} ${height + 0.2}`} aria-hidden="true">
      <path class={picture.ruled ? "lined" : undefined} d={squares((mark) => mark !== INK.outside)} />
      <path class="solid" d={squares((mark) => mark === INK.block)} />
      {Math.max(width, height) <= LARGEST_LETTERED && rows.map(lettersOf)}
    </svg>
  );
}
