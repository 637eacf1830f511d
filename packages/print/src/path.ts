/** Move, line, cubic curve and close: the steps that SVG and PDF have in common. */
interface Step {
  readonly op: "M" | "L" | "C" | "Z";
  readonly points: readonly number[];
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How far along its tangent a cubic's control point lies, for a quarter circle of radius 1. */
const KAPPA = 0.5523;

/** Any number of outlines, painted together. */
export class Path {
  readonly steps: Step[] = [];

  line(x1: number, y1: number, x2: number, y2: number): this {
    this.steps.push({ op: "M", points: [x1, y1] }, { op: "L", points: [x2, y2] });
    return this;
  }

  rectangle({ x, y, width, height }: Box): this {
    this.line(x, y, x + width, y);
    this.steps.push({ op: "L", points: [x + width, y + height] }, { op: "L", points: [x, y + height] });
    return this.close();
  }

  /** The outline at a distance of `radius` from a line. Around a single point it is a circle. */
  ring(x1: number, y1: number, x2: number, y2: number, radius: number): this {
    const length = Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
    const dx = length === 0 ? radius : ((x2 - x1) / length) * radius;
    const dy = length === 0 ? 0 : ((y2 - y1) / length) * radius;
    this.line(x1 + dy, y1 - dx, x2 + dy, y2 - dx);
    this.quarter(x2, y2, dy, -dx).quarter(x2, y2, dx, dy);
    this.steps.push({ op: "L", points: [x1 - dy, y1 + dx] });
    return this.quarter(x1, y1, -dy, dx).quarter(x1, y1, -dx, -dy).close();
  }

  moved(x: number, y: number): Path {
    const path = new Path();
    for (const { op, points } of this.steps)
      path.steps.push({ op, points: points.map((at, i) => at + (i % 2 ? y : x)) });
    return path;
  }

  /** A clockwise quarter circle around (x, y), starting from the offset (dx, dy). */
  private quarter(x: number, y: number, dx: number, dy: number): this {
    const [endX, endY] = [x - dy, y + dx];
    const points = [x + dx - dy * KAPPA, y + dy + dx * KAPPA, endX + dx * KAPPA, endY + dy * KAPPA, endX, endY];
    this.steps.push({ op: "C", points });
    return this;
  }

  private close(): this {
    this.steps.push({ op: "Z", points: [] });
    return this;
  }
}

/** A length as it is written to a file. A hundredth of a point is finer than any printer. */
export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}
