// Finished puzzles in a book: which are the same, and which come first.
import { toRows } from "@gridwright/crossword";
import { DIFFICULTIES, type Difficulty, gradeKakuro, toTokens } from "@gridwright/kakuro";
import { type Wording, wordingOf } from "@gridwright/lexicon";
import type { BookSection } from "@gridwright/print";
import type { Puzzle, PuzzleKind } from "@gridwright/puzzle";
import { directionOf, LEVELS } from "@gridwright/wordsearch";
import type { SectionPlan } from "./plan.js";

/** A puzzle, with its difficulty if that is known. */
export type Entry = BookSection["puzzles"][number];

export function kindName(kind: PuzzleKind, labels: Wording): string {
  return labels[kind === "fill-in" ? "fillIn" : kind];
}

/** A section for each kind, in the order in which the kinds are first met. */
export function sectionsByKind(puzzles: readonly Puzzle[]): SectionPlan[] {
  const kinds = [...new Set(puzzles.map(({ kind }) => kind))];
  return kinds.map((kind) => ({ puzzles: puzzles.filter((puzzle) => puzzle.kind === kind) }));
}

/** The name of a section that was given none. */
export function titleOf(puzzles: readonly Puzzle[], lang: string | undefined): string {
  const isOneKind = puzzles.every(({ kind }) => kind === puzzles[0].kind);
  return isOneKind ? kindName(puzzles[0].kind, wordingOf(lang)) : wordingOf(lang).book;
}

/** Text that is equal for puzzles with the same grid, whatever their titles and clues. */
export function gridOf(puzzle: Puzzle): string {
  if (puzzle.kind === "kakuro") return toTokens(puzzle.kakuro).join(";");
  return (puzzle.kind === "wordsearch" ? puzzle.grid : toRows(puzzle.crossword)).join(";");
}

/** A saved puzzle with what a book needs of it: a kakuro's solution and grade, and a word search's level. */
export function graded(puzzle: Puzzle): Entry {
  if (puzzle.kind === "kakuro") {
    const grade = gradeKakuro(puzzle.kakuro);
    const solution = puzzle.solution ?? (grade.status === "unique" ? grade.solution : undefined);
    return { ...puzzle, solution, difficulty: grade.difficulty, rating: grade.rating };
  }
  if (puzzle.kind !== "wordsearch") return puzzle;
  const used = puzzle.words.flatMap(({ found }) => found.slice(0, 1).flatMap((place) => directionOf(place) ?? []));
  const allows = ([, { directions }]: [string, { directions: readonly string[] }]): boolean =>
    used.every((direction) => directions.includes(direction));
  return { ...puzzle, difficulty: Object.entries(LEVELS).find(allows)?.[0] as Difficulty };
}

/** Each kind together, by level, then kakuro by rating and newspaper grids by size. Equals keep their order. */
export function rising(puzzles: readonly Entry[]): Entry[] {
  const kinds = [...new Set(puzzles.map(({ kind }) => kind))];
  const keys = (puzzle: Entry): number[] => [
    kinds.indexOf(puzzle.kind),
    DIFFICULTIES.indexOf(puzzle.difficulty ?? "easy"),
    puzzle.kind === "kakuro" ? (puzzle.rating ?? 0) : 0,
    "style" in puzzle && puzzle.style === "newspaper" ? puzzle.crossword.cells.length : 0,
  ];
  return puzzles.toSorted(
    (a, b) =>
      keys(a)
        .map((key, index) => key - keys(b)[index])
        .find(Boolean) ?? 0,
  );
}
