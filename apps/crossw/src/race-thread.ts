import { serveRace } from "@gridwright/cli-kit/spread";
import { searchLane } from "./race-fill.js";

serveRace(searchLane);
