import { InputError } from "@gridwright/lexicon";
import { MissingCharactersError, type Printed, printPuzzles } from "@gridwright/print";
import type { Puzzle } from "@gridwright/puzzle";
import { type EncodedPuzzles, encodePuzzles } from "@gridwright/puzzle/files";
import type { Saved } from "../store/schemas.js";
import { serve } from "../work/serve.js";
import { fetchFonts } from "./fonts.js";

interface PrintRequest {
  readonly puzzle: Puzzle;
  readonly format: "pdf" | "svg";
  readonly setup: Saved<"print">;
  readonly font: File | undefined;
}

const ANSWERS = { after: true, none: false, only: "only" } as const;

async function print({ puzzle, format, setup, font }: PrintRequest): Promise<Printed> {
  const fonts = await fetchFonts(font);
  try {
    return await printPuzzles([puzzle], { ...setup, answers: ANSWERS[setup.answers], format, fonts });
  } catch (error) {
    throw error instanceof MissingCharactersError ? new InputError(`${error.reason}; add a font that has them`) : error;
  }
}

function encode({ puzzle, format }: { readonly puzzle: Puzzle; readonly format: string }): EncodedPuzzles {
  return encodePuzzles([puzzle], format);
}

const jobs = { print, encode };
export type PrintJobs = typeof jobs;
serve(jobs);
