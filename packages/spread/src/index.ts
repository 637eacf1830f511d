export type { Job, JobSetup, Searcher, SliceOutput } from "./job.js";
export { type RaceOptions, race, serveRace } from "./race.js";
export { type SpreadOptions, type SpreadResult, spreadSearch, workOnQueue } from "./run.js";
export { prepareThread, serveSlices } from "./threads.js";
