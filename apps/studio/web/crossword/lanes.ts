// The editor's workers. Each starts with its first job. Questions that are asked at once each have their own.
import { Lane } from "../work/lane.js";
import type { ClueJobs } from "./clue-worker.js";
import type { FillJobs } from "./fill-worker.js";

export const createFillWorker = (): Worker =>
  new Worker(new URL("./fill-worker.ts", import.meta.url), { type: "module" });
export const createClueWorker = (): Worker =>
  new Worker(new URL("./clue-worker.ts", import.meta.url), { type: "module" });
export const createFileWorker = (): Worker =>
  new Worker(new URL("./file-worker.ts", import.meta.url), { type: "module" });

/** Long enough to load and prepare a list, so that fast typing cannot keep a worker from ever being ready. */
const PATIENCE_MS = 3000;

/** For whichever tab of the side panel is open. */
export const panelLane = new Lane<FillJobs>(createFillWorker, PATIENCE_MS);
export const surveyLane = new Lane<FillJobs>(createFillWorker, PATIENCE_MS);
export const fillLane = new Lane<FillJobs>(createFillWorker);
export const clueLane = new Lane<ClueJobs>(createClueWorker, PATIENCE_MS);
