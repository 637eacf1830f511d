/// <reference lib="dom" preserve="true" />
export type { Progress } from "./game/progress.js";
export { PuzzleElement } from "./view/element.js";
export type { Action, Lights } from "./view/session.js";
