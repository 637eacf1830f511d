// For Gridwright's own packages. These may change in any release.
export { prepareToLoad } from "./lazy.js";
export { clearOverlay, OutputClosed, writeAll } from "./streams.js";
export { explained } from "./system-error.js";
