import { serveSlices } from "@gridwright/cli-kit/spread";
import { searcherFor } from "./exhaust-job.js";

serveSlices(searcherFor);
