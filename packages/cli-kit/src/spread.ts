// Programs written for 0.1 import these from "cli-kit/spread". Nothing else in this package may import them.
export * from "@gridwright/spread";
