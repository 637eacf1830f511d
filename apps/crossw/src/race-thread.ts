import { serveRace } from "@gridwright/spread";
import { searchLane } from "./race-fill.js";

serveRace(searchLane);
