export { checkKakuro } from "./check.js";
export {
  type CombinationQuery,
  type Combinations,
  candidates,
  combinations,
  fitsQuery,
  sequences,
} from "./combinations.js";
export { type ExplainOptions, type Explanation, explainKakuro, hintKakuro } from "./explain/explain.js";
export { type Graded, gradeKakuro } from "./explain/grade.js";
export { DIFFICULTIES, type Difficulty, type Step, TECHNIQUES, type Technique } from "./explain/step.js";
export { type ParseOptions, parseKakuro, parseKakuros, parsePattern } from "./formats/parse.js";
export { toPuzzLink } from "./formats/puzzlink.js";
export { formatKakuro, toTokens } from "./formats/token-grid.js";
export {
  type GeneratedKakuro,
  type GenerateOptions,
  type Generation,
  generateKakuro,
  generateKakuros,
} from "./generate/generate.js";
export {
  type BlackCell,
  type Cell,
  type Kakuro,
  type KakuroGrid,
  type Run,
  type RunList,
  runsOf,
  type WhiteCell,
  withDigits,
} from "./puzzle.js";
export type { Conflict } from "./solve/conflict.js";
export { type Solved, type SolveOptions, solveKakuro } from "./solve/solve.js";
export { cellName } from "./words.js";
