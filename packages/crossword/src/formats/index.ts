export type { ReadResult } from "./draft.js";
export { decodeCrossword, encodeCrossword, type WriteOptions, type WriteResult } from "./files.js";
