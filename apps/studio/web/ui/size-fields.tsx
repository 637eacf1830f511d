import { LIMITS } from "@gridwright/lexicon";
import type { VNode } from "preact";
import { NumberField } from "./fields.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

interface SizeProps {
  readonly size: Size;
  readonly min: number;
  readonly onChange: (size: Size) => void;
}

export function SizeFields({ size: { width, height }, min, onChange }: SizeProps): VNode {
  const range = { min, max: LIMITS.gridSide };
  return (
    <div class="columns">
      <NumberField label="Width" {...range} value={width} onChange={(width) => onChange({ width, height })} />
      <NumberField label="Height" {...range} value={height} onChange={(height) => onChange({ width, height })} />
    </div>
  );
}
