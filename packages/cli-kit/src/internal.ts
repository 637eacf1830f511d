// For Gridwright's own packages. These may change in any release.
export { prepareToLoad } from "./lazy.js";
export { addLanguageOption } from "./list-options.js";
export { pathsOf } from "./puzzles/lists.js";
export { addPlayOptions, makePlayable } from "./puzzles/play-file.js";
export { drawBook } from "./puzzles/print-file.js";
export { fontFile } from "./puzzles/print-options.js";
export { saveRendered } from "./puzzles/save.js";
export { clearOverlay, OutputClosed, writeAll } from "./streams.js";
export { explained } from "./system-error.js";
export { readOwnAnswers } from "./words/own-answers.js";
