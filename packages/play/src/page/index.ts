export {
  type PageOptions,
  type PageSection,
  type PlayablePage,
  type PlayOptions,
  playablePage,
  puzzleTag,
} from "./page.js";
export { playerScript } from "./script.js";
