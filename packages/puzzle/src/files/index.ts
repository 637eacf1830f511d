export { type DecodedPuzzles, type DecodePuzzlesOptions, decodePuzzles } from "./decode.js";
export { type EncodedPuzzles, encodePuzzles } from "./encode.js";
