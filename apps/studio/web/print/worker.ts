import { type PrintOptions, printPuzzles } from "@gridwright/print";
import type { Puzzle } from "@gridwright/puzzle";
import { encodePuzzles } from "@gridwright/puzzle/files";
import { serve } from "../work/serve.js";
import { withFonts } from "./fonts.js";

export interface SavedFile {
  readonly content: Uint8Array | string;
  readonly pages?: number;
  readonly warnings: readonly string[];
}

interface PrintRequest {
  readonly puzzle: Puzzle;
  readonly options: Omit<PrintOptions, "fonts">;
  readonly font: File | undefined;
}

async function print({ puzzle, options, font }: PrintRequest): Promise<SavedFile> {
  const { bytes, pages, warnings } = await withFonts(font, (fonts) => printPuzzles([puzzle], { ...options, fonts }));
  return { content: bytes, pages, warnings };
}

async function playable({ puzzle, helps }: { readonly puzzle: Puzzle; readonly helps: boolean }): Promise<SavedFile> {
  const { playablePage } = await import("@gridwright/play/page");
  const { html, warnings } = playablePage([puzzle], { check: helps, reveal: helps });
  return { content: html, warnings };
}

function encode({ puzzle, format }: { readonly puzzle: Puzzle; readonly format: string }): SavedFile {
  const { files, warnings } = encodePuzzles([puzzle], format);
  return { content: files[0], warnings };
}

const jobs = { print, playable, encode };
export type PrintJobs = typeof jobs;
serve(jobs);
