export type { LayoutWord, Unplaced, UnplacedCause } from "./answers.js";
export type { Size } from "./arrangement.js";
export { checkLayout } from "./check.js";
export { secureFillIn } from "./fill-in.js";
export { layOut, layOutMany } from "./lay-out.js";
export type { Layout } from "./layout.js";
export { type LayoutOptions, STRATEGIES, type Strategy } from "./options.js";
export { DEFAULT_WEIGHTS, type Weights } from "./points.js";
