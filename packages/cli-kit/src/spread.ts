// Programs written for 0.1 import these from "cli-kit/spread". Nothing else in this package may import them.
export {
  type Job,
  type JobSetup,
  type RaceOptions,
  race,
  type Searcher,
  type SliceOutput,
  type SpreadOptions,
  type SpreadResult,
  serveRace,
  serveSlices,
  spreadSearch,
  workOnQueue,
} from "@gridwright/spread";
