export { LABELS, type Labels } from "./labels.js";
export { type FontFile, type Fonts, PAPERS, type Paper, type PrintOptions } from "./options.js";
export { type Printed, printPuzzles } from "./print.js";
export type {
  Printable,
  PrintableCrossword,
  PrintableKakuro,
  PrintableKakuroCell,
  PrintableWord,
  PrintableWordSearch,
} from "./printable.js";
export { MissingCharactersError } from "./text/missing.js";
