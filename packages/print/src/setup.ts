// The check of page options. Every command loads this as it starts, so it must not import anything that needs fonts.
export { checkSetup, MOST_PER_PAGE, type PageSetup } from "./options.js";
export type { PaperSize } from "./paper.js";
