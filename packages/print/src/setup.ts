// What can be known about pages before any font is loaded.
export { type GridRoom, gridRoom } from "./layout/grid-room.js";
export { checkSetup, MOST_PER_PAGE, type PageSetup } from "./options.js";
export type { PaperSize } from "./paper.js";
