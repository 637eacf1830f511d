import { serveSlices } from "@gridwright/spread";
import { searcherFor } from "./exhaust-job.js";

serveSlices(searcherFor);
