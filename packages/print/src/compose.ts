import { InputError, someOf } from "@gridwright/lexicon";
import { RULES_LEFT_OUT } from "./labels.js";
import { layOutBook } from "./layout/book.js";
import { gridPages } from "./layout/grid-pages.js";
import type { Chapter, Part, Warn } from "./layout/leaf.js";
import { sheetOf } from "./layout/sheet.js";
import { type BookOptions, type PrintOptions, type Settings, settingsOf } from "./options.js";
import type { Book } from "./page.js";
import type { BookSection, FrontMatter, Printable } from "./printable.js";
import type { Content } from "./puzzles/content.js";
import { crosswordContent } from "./puzzles/crossword.js";
import { exampleOf } from "./puzzles/examples.js";
import { kakuroContent } from "./puzzles/kakuro.js";
import { wordSearchContent } from "./puzzles/wordsearch.js";
import { openFaces } from "./text/faces.js";
import { MissingCharactersError } from "./text/missing.js";
import { Typesetter } from "./text/typesetter.js";

/** An SVG file spends some 300 bytes on a cell and its answer, and programs stall on one much larger than this. */
const MOST_SVG_CELLS = 250_000;

export interface Composition {
  readonly book: Book;
  readonly warnings: readonly string[];
  /** Complete only once every page has been drawn. */
  readonly missing: ReadonlySet<string>;
}

type Options = BookOptions & Partial<PrintOptions>;

/** Lays puzzles out as pages, in no format yet. */
export function compose(puzzles: readonly Printable[], options: Options): Composition {
  return composeSections(undefined, [{ puzzles, perPage: options.perPage ?? 1 }], options);
}

/** The same for sections, which with `front` make a whole book. */
export function composeSections(
  front: FrontMatter | undefined,
  sections: readonly BookSection<Printable>[],
  options: Options,
): Composition {
  const puzzles = sections.flatMap((section) => section.puzzles);
  const settings = settingsOf({ ...options, lang: options.lang ?? puzzles[0]?.lang }, front !== undefined);
  if (puzzles.length === 0) throw new InputError("there are no puzzles to print");
  let number = 0;
  const parts = sections
    .filter((section) => section.puzzles.length > 0)
    .map((section): Part => {
      const { starters = options.starters, wordBank = options.wordBank, perPage = options.perPage } = section;
      // A book's rules open its sections, and need not stand on every page.
      const labels = front ? { ...options.labels, ...RULES_LEFT_OUT } : options.labels;
      const chapters = section.puzzles.map((puzzle): Chapter => {
        const own = settingsOf({ ...options, starters, wordBank, perPage, labels, lang: puzzle.lang ?? settings.lang });
        const content = contentOf(puzzle, own);
        number++;
        const shown = puzzles.length > 1 || front ? number : undefined;
        return {
          number,
          content,
          title: titleOf(content.title?.trim() ?? "", own.labels[content.kind], shown, settings),
        };
      });
      const kinds = front ? new Set(chapters.map(({ content }) => content.kind)) : [];
      // The examples are in English, but for the one that has no words.
      const shown = [...kinds].flatMap((kind) =>
        settings.lang === "en" || kind === "kakuro" ? (exampleOf(kind) ?? []) : [],
      );
      const examples = shown.map((example) => contentOf(example, { ...settings, starters: 0 }));
      return {
        examples,
        title: section.title?.trim() ?? "",
        introduction: section.introduction ?? "",
        perPage,
        chapters,
      };
    });
  const chapters = parts.flatMap((part) => part.chapters);
  if (options.format === "svg") checkSvgSize(chapters);
  const typesetter = new Typesetter(openFaces(options.fonts));
  const letters = new Set(chapters.flatMap(({ content }) => [...content.letters]));
  const lacking = new Set([...letters].flatMap((letter) => typesetter.lacking(letter)));
  if (lacking.size > 0) throw new MissingCharactersError([...lacking]);

  const sheet = sheetOf(settings, typesetter);
  const { missing } = typesetter;
  if (options.gridOnly) {
    return { book: { title: chapters[0].title, pages: gridPages(sheet, chapters, settings) }, warnings: [], missing };
  }
  const warned = new Map<string, Set<number>>();
  const warn: Warn = (chapter, warning) => warned.set(warning, (warned.get(warning) ?? new Set()).add(chapter.number));
  for (const chapter of chapters) for (const warning of chapter.content.warnings) warn(chapter, warning);
  const unsolved = front && settings.answers ? chapters.filter(({ content }) => !content.answer) : [];
  for (const chapter of unsolved) warn(chapter, "no single solution is known, so the answers leave it out");
  const { book, remarks } = layOutBook(sheet, { front, parts }, settings, warn);
  const warnings = [...warned].map(([warning, numbers]) => whose([...numbers], chapters.length) + warning);
  return { book, warnings: [...warnings, ...remarks], missing };
}

/** A book's title stands on its title page. Loose sheets have none, so each of them carries it. */
function titleOf(own: string, kind: string, number: number | undefined, { title, nameLines }: Settings): string {
  if (number === undefined) return title || own || kind;
  if (nameLines && (title || own)) return `${title || own} (${number})`;
  return own && own !== title ? `${number}. ${own}` : `${kind} ${number}`;
}

function contentOf(puzzle: Printable, settings: Settings): Content {
  const content = ownContent(puzzle, settings);
  const level = puzzle.difficulty && settings.labels[puzzle.difficulty];
  return { ...content, subtitle: [level, content.subtitle].filter(Boolean).join(" · ") };
}

function ownContent(puzzle: Printable, settings: Settings): Content {
  if (puzzle.kind === "crossword") return crosswordContent(puzzle, settings);
  if (puzzle.kind === "wordsearch") return wordSearchContent(puzzle, settings);
  if (puzzle.kind === "kakuro") return kakuroContent(puzzle, settings);
  const { kind } = puzzle as { kind: unknown };
  throw new InputError(`a puzzle's kind must be crossword, fill-in, codeword, wordsearch or kakuro, not "${kind}"`);
}

function checkSvgSize(chapters: readonly Chapter[]): void {
  const cells = chapters.reduce((sum, { content: { puzzle } }) => sum + puzzle.figure.rows * puzzle.figure.cols, 0);
  if (cells <= MOST_SVG_CELLS) return;
  throw new InputError(`a picture holds at most ${MOST_SVG_CELLS} cells, and this one needs ${cells}: use PDF`);
}

/** The start of a warning about some of a book's puzzles. */
function whose(numbers: readonly number[], total: number): string {
  if (total === 1) return "";
  if (numbers.length === total) return "every puzzle: ";
  return `puzzle${numbers.length > 1 ? "s" : ""} ${someOf(numbers, 5)}: `;
}
