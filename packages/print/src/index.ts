export { LABELS, type Labels } from "./labels.js";
export { type GridRoom, gridRoom } from "./layout/grid-room.js";
export type { BookOptions, FontFile, Fonts, PrintOptions } from "./options.js";
export { PAPERS, type Paper, type PaperSize } from "./paper.js";
export { type Printed, printPuzzles, type TypesetBook, typesetBook } from "./print.js";
export type {
  BookSection,
  Printable,
  PrintableCrossword,
  PrintableKakuro,
  PrintableKakuroCell,
  PrintableWord,
  PrintableWordSearch,
  PuzzleBook,
} from "./printable.js";
export { MissingCharactersError } from "./text/missing.js";
