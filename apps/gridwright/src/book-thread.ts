// A thread of `gridwright book`, which answers each order with its puzzle.
import { puzzleMaker } from "@gridwright/book";
import { readData } from "@gridwright/dictionaries/node";

export default puzzleMaker(readData);
