import { Random } from "@gridwright/csp-core";
import { counted, InputError } from "@gridwright/lexicon";
import type { PuzzleBook } from "@gridwright/print";
import { checkSetup } from "@gridwright/print/setup";
import { type Maker, puzzleMaker } from "./make/maker.js";
import { type ReadData, WordData } from "./make/word-data.js";
import { isThemed, type Order, ordersOf, TopicDeck } from "./orders.js";
import { MOST_PUZZLES, type Plan, type SectionPlan } from "./plan.js";
import { type Entry, graded, gridOf, rising, titleOf } from "./saved.js";
import { Workshop } from "./workshop.js";

export interface MakeOptions {
  /** Reads a file of the dictionaries' data folder. */
  readonly readData: ReadData;
  /** Makes one puzzle, perhaps on another thread. The default is `puzzleMaker(readData)`. */
  readonly make?: Maker | undefined;
  /** How many puzzles `make` can work on at once. The default is 1, and the book is the same for any number. */
  readonly lanes?: number | undefined;
  /** Once it is aborted no more puzzles are begun, and the book has those made so far. */
  readonly signal?: { readonly aborted: boolean } | undefined;
  readonly onProgress?: ((made: number, wanted: number) => void) | undefined;
}

export interface MadeBook {
  /** For `typesetBook`. */
  readonly book: PuzzleBook;
  /** Whether it has every puzzle that was to be made, with every word of each list. */
  readonly isWhole: boolean;
  readonly warnings: readonly string[];
}

/**
 * Makes a plan's puzzles, all different, and puts each section's in order. The same plan gives the same book.
 * @throws InputError for a mistake in the plan, before any puzzle is made
 */
export async function makeBook(plan: Plan, options: MakeOptions): Promise<MadeBook> {
  const { title, subtitle, author, copyright, isbn, introduction, sections } = plan;
  checkSetup(plan);
  const orders = await allOrders(plan, new WordData(options.readData));
  const workshop = new Workshop({ ...options, make: options.make ?? puzzleMaker(options.readData) });
  for (const [index, section] of sections.entries()) await within(section, index, () => workshop.check(orders[index]));

  const warnings: string[] = [];
  const grids = new Set<string>();
  const saved = sections.map((section, index) => {
    const all = "puzzles" in section ? section.puzzles : [];
    const kept = all.filter((puzzle) => !grids.has(gridOf(puzzle)) && grids.add(gridOf(puzzle)));
    const repeats = all.length - kept.length;
    if (repeats > 0)
      warnings.push(`${nameOf(section, index)}: left out ${counted(repeats, "puzzle")} that the book already has`);
    return kept.map(graded);
  });
  const results = await workshop.makeAll(orders.flat(), grids);

  let number = 0;
  const filled = sections.flatMap((section, index) => {
    const made = orders[index].flatMap((order) => results.get(order) ?? []);
    const failures = made.flatMap(({ failure }) => failure ?? []);
    const lost = `${nameOf(section, index)}: ${failures.length} of ${made.length} could not be made`;
    if (failures.length > 0) warnings.push(`${lost}: ${failures[0]}`);
    const found: Entry[] = [...saved[index], ...made.flatMap(({ puzzle }) => puzzle ?? [])];
    if (found.length === 0) return [];
    const puzzles = section.order === "given" ? found : rising(found);
    for (const { puzzle, remarks = [] } of made) {
      if (puzzle)
        warnings.push(...remarks.map((remark) => `puzzle ${number + puzzles.indexOf(puzzle) + 1}: ${remark}`));
    }
    number += puzzles.length;
    const { introduction, perPage, starters, wordBank } = section;
    const name = section.title ?? (sections.length > 1 ? titleOf(puzzles, plan.lang) : undefined);
    return { title: name, introduction, perPage, starters, wordBank, puzzles };
  });
  const isWhole = orders.flat().every((order) => results.get(order)?.puzzle && !results.get(order)?.lacksWords);
  return { book: { title, subtitle, author, copyright, isbn, introduction, sections: filled }, isWhole, warnings };
}

/** The orders of each section. */
async function allOrders(plan: Plan, data: WordData): Promise<Order[][]> {
  const { paper, largePrint, kdp, lang, seed = 1, sections } = plan;
  const needsTopics = sections.some((section) => "make" in section && isThemed(section.make));
  const deck = new TopicDeck(needsTopics ? await data.topics() : [], seed);
  const random = new Random(seed);
  const orders: Order[][] = [];
  for (const [index, section] of sections.entries()) {
    const page = { paper, largePrint, kdp, perPage: section.perPage ?? plan.perPage };
    const own = random.uint32();
    await within(section, index, async () => {
      checkSetup({ ...page, starters: section.starters });
      const { count = 1 } = "make" in section ? section : {};
      if (!Number.isInteger(count) || count < 1 || orders.flat().length + count > MOST_PUZZLES) {
        throw new InputError(`a book is made of 1 to ${MOST_PUZZLES} puzzles, and this section's count is ${count}`);
      }
      orders.push("make" in section ? ordersOf({ ...section, lang: section.lang ?? lang }, page, deck, own) : []);
    });
  }
  return orders;
}

function nameOf({ title }: SectionPlan, index: number): string {
  return title || `section ${index + 1}`;
}

/** Blames a section for the bad input that some work finds. */
async function within(section: SectionPlan, index: number, work: () => Promise<void>): Promise<void> {
  await work().catch((error: unknown) => {
    throw error instanceof InputError
      ? new InputError(`${nameOf(section, index)}: ${error.reason}`, section.place)
      : error;
  });
}
