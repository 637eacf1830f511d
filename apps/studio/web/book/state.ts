import { computed, effect } from "@preact/signals";
import { desks } from "../store/desks.js";
import { messageOf } from "../ui/text.js";
import { SHORT_PATIENCE_MS } from "../work/hooks.js";
import { Lane, Stopped } from "../work/lane.js";
import type { Book, Section } from "./kind.js";
import type { BookJobs, SectionOrder } from "./worker.js";

/** Longer than for a word list, as there is far more to make again. */
export const PAUSE_MS = 500;

export const createWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const desk = desks.book;
export const book = desk.state;

export function change(changes: Partial<Book>): void {
  desk.commit({ ...book.peek(), ...changes }, Object.keys(changes).join());
}

export function setSections(sections: readonly Section[]): void {
  desk.commit({ ...book.peek(), sections });
}

/** The open book, with a section replaced. */
export function withSection(section: Section): Book {
  const within = book.peek();
  return { ...within, sections: within.sections.map((other) => (other.id === section.id ? section : other)) };
}

/** Puzzles whose size was left to suit the page are made again for another page. */
export function changePage(page: Partial<Pick<Book, "paper" | "largePrint">>): void {
  const sections = book
    .peek()
    .sections.map((section) =>
      "recipe" in section && !section.recipe.side ? { ...section, made: undefined } : section,
    );
  desk.replace({ ...book.peek(), ...page, sections }, "a change of page");
}

export const unmade = computed(() =>
  book.value.sections.flatMap((section) => ("recipe" in section && !section.made ? [section] : [])).at(0),
);

/** As text, so that writing a title does not start the section again. */
const nextOrder = computed(() => {
  const { paper, largePrint } = book.value;
  return unmade.value && JSON.stringify({ recipe: unmade.value.recipe, paper, largePrint } satisfies SectionOrder);
});

export const makingLane = new Lane<BookJobs>(createWorker, SHORT_PATIENCE_MS);

// Sections are made one after another, and that goes on while the user looks at other puzzles.
effect(() => {
  const order = nextOrder.value;
  if (order === undefined || desk.isFollowing.value) return;
  const timer = setTimeout(async () => {
    const made = await makingLane
      .preview("section", JSON.parse(order))
      .catch((error: unknown) =>
        error instanceof Stopped ? undefined : { puzzles: [], warnings: [messageOf(error)] },
      );
    const section = unmade.peek();
    if (made && section) desk.amend(withSection({ ...section, made }));
  }, PAUSE_MS);
  return () => {
    clearTimeout(timer);
    makingLane.dropPreview();
  };
});
