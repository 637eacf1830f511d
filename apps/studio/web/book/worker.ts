import { makeBook, puzzleMaker, type SectionPlan } from "@gridwright/book";
import { InputError, wordingOf } from "@gridwright/lexicon";
import { type PuzzleBook, type TypesetBook, typesetBook } from "@gridwright/print";
import type { Puzzle } from "@gridwright/puzzle";
import { withFonts } from "../print/fonts.js";
import type { SavedFile } from "../print/worker.js";
import { nameOf, puzzleIn } from "../store/cards.js";
import { readCard, readStored } from "../store/database.js";
import type { Size } from "../ui/size-fields.js";
import { fetchData } from "../work/data.js";
import type { OnProgress } from "../work/protocol.js";
import { serve } from "../work/serve.js";
import type { Book, Recipe } from "./kind.js";

export interface SectionOrder extends Pick<Book, "paper" | "largePrint"> {
  readonly recipe: Recipe;
}

export interface BookRequest {
  readonly book: Book;
  readonly font: File | undefined;
}

interface Warned {
  readonly warnings: readonly string[];
}

const making = { readData: fetchData, make: puzzleMaker(fetchData) };

async function codeword(order: { readonly size: Size; readonly seed: number }): Promise<Puzzle> {
  const { puzzle, failure, mistake } = await making.make({ ...order, make: "codeword", page: {} });
  if (!puzzle) throw new Error(failure ?? mistake);
  return puzzle;
}

async function section(
  { recipe, ...page }: SectionOrder,
  onProgress: OnProgress,
): Promise<Warned & { puzzles: Puzzle[] }> {
  const { make, count, seed, side, difficulty, topics } = recipe;
  const plan: SectionPlan = {
    ...{ make, count, seed, topics: topics.match(/[^,\s][^,]*/g)?.map((name) => name.trim()) },
    size: side ? [{ width: side, height: side }] : undefined,
    difficulty: difficulty && [difficulty],
  };
  const { book, warnings } = await makeBook(
    { ...page, title: "", seed, sections: [plan] },
    { ...making, onProgress: (steps, wanted) => onProgress({ steps, note: `${steps} of ${wanted}` }) },
  );
  return { puzzles: book.sections.flatMap(({ puzzles }) => puzzles), warnings };
}

/** The book with the library's puzzles as they are now. */
async function gather(saved: Book): Promise<Warned & { book: PuzzleBook }> {
  const warnings: string[] = [];
  const fromLibrary = async (id: string): Promise<Puzzle[]> => {
    const [card, record] = await Promise.all([readCard(id), readStored(id)]);
    const puzzle = card && record && puzzleIn(card.kind, record);
    if (!puzzle)
      warnings.push(card ? `“${nameOf(card)}” has no puzzle to print` : "a puzzle has been deleted for good");
    else if (card.deleted) warnings.push(`“${nameOf(card)}” is in the bin`);
    return puzzle ? [puzzle] : [];
  };
  const sections = await Promise.all(
    saved.sections.map(async (part): Promise<SectionPlan> => {
      const puzzles =
        "ids" in part ? (await Promise.all(part.ids.map(fromLibrary))).flat() : (part.made?.puzzles ?? []);
      return { title: part.title.trim() || undefined, order: "given", puzzles };
    }),
  );
  const title = saved.title.trim() || wordingOf(saved.lang).book;
  const made = await makeBook(
    { ...saved, title, copyright: saved.copyright || undefined, kdp: false, sections },
    making,
  );
  if (made.book.sections.length === 0) throw new InputError(warnings[0] ?? "the book has no puzzles yet");
  return { book: made.book, warnings: [...warnings, ...made.warnings] };
}

async function typeset({ book: saved, font }: BookRequest): Promise<TypesetBook> {
  const { book, warnings } = await gather(saved);
  const set = await withFonts(font, (fonts) => typesetBook(book, { ...saved, fonts }));
  return { ...set, warnings: [...warnings, ...set.warnings] };
}

/** Every page as SVG. A book that breaks a rule of KDP's is still shown, with the rule. */
async function preview(request: BookRequest): Promise<Warned & { pages: Uint8Array[] }> {
  const broken: string[] = [];
  const set = await typeset(request).catch((error: unknown) => {
    if (!(request.book.kdp && error instanceof InputError)) throw error;
    broken.push(error.message);
    return typeset({ ...request, book: { ...request.book, kdp: false } });
  });
  const pages = Array.from({ length: set.pages }, (_, at) => set.svg(at + 1));
  return { pages, warnings: [...broken, ...set.warnings] };
}

async function pdf(request: BookRequest): Promise<SavedFile> {
  const { bytes, pages, warnings } = await (await typeset(request)).pdf();
  return { content: bytes, pages, warnings };
}

async function playable(saved: Book): Promise<SavedFile> {
  const [{ playablePage }, { book }] = await Promise.all([import("@gridwright/play/page"), gather(saved)]);
  const { html, warnings } = playablePage(book, { ...book, lang: saved.lang });
  return { content: html, warnings };
}

const jobs = { codeword, section, preview, pdf, playable };
export type BookJobs = typeof jobs;
serve(jobs);
