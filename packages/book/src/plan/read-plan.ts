import { type AnswerListOptions, decodeText } from "@gridwright/lexicon";
import { checkSetup, type PaperSize } from "@gridwright/print/setup";
import { MAKES, type Plan, type SectionPlan } from "../plan.js";
import { Field } from "./field.js";
import type { PlanFiles } from "./files.js";
import { type Context, each, type Keys, PAGE_KEYS, READING_KEYS, RECIPE_KEYS, SECTION_KEYS } from "./keys.js";

export type { PlanFiles };

/** The version of the plan's format, which a plan may state. */
const VERSION = 1;

const labels: Keys<Plan>[string] = (field) => ({
  labels: Object.fromEntries(field.entries().map((label) => [label.name, label.text(true)])),
});

const PLAN_KEYS: Keys<Plan> = {
  ...PAGE_KEYS,
  version: (field) => (field.integer(1) === VERSION ? {} : field.fail("this plan needs a later version of Gridwright")),
  subtitle: (field) => ({ subtitle: field.text() }),
  author: (field) => ({ author: field.text() }),
  copyright: (field) => ({ copyright: field.paragraphs() }),
  isbn: (field) => ({ isbn: field.text() }),
  paper: (field) => ({ paper: field.text() as PaperSize }),
  kdp: (field) => ({ kdp: field.flag() }),
  "large-print": (field) => ({ largePrint: field.flag() }),
  answers: (field) => ({ answers: field.flag() }),
  lang: async (field, context) => ({ lang: (await READING_KEYS.lang(field, context)).lang }),
  seed: (field) => ({ seed: field.integer(0) }),
  font: async (field, { files }) => ({ font: await each(field.items(), (path) => files.font(path)) }),
  ...{ labels, label: labels },
  sections: () => ({}),
};

/**
 * Reads a plan in YAML or JSON, with the lists and puzzles that it names.
 * @throws InputError, with the line of the mistake
 */
export async function readPlan(input: Uint8Array | string, files: PlanFiles): Promise<Plan> {
  const { file } = files;
  const root = Field.of(decodeText(input, { file }).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " "), file);
  const fields = root.entries();
  let plan: Partial<Plan> = {};
  for (const field of fields) {
    plan = { ...plan, ...(await read([field], PLAN_KEYS, "a plan", { files, reading: {} })) };
    await field.blamed(() => checkSetup(plan));
  }
  const listed = named(fields, "sections")?.items() ?? root.fail("the plan has no sections");
  const sections: SectionPlan[] = [];
  for (const section of listed) sections.push(await readSection(section, files, plan.lang));
  return { ...plan, title: plan.title ?? root.fail("the plan has no title"), sections };
}

function named(fields: readonly Field[], key: string): Field | undefined {
  return fields.find(({ name }) => name.toLowerCase() === key);
}

async function read<T>(fields: readonly Field[], keys: Keys<T>, whose: string, context: Context): Promise<Partial<T>> {
  const found: Partial<T> = {};
  for (const field of fields)
    Object.assign(found, await keys[field.keyAmong(Object.keys(keys), whose)](field, context));
  return found;
}

async function readSection(section: Field, files: PlanFiles, lang: string | undefined): Promise<SectionPlan> {
  const fields = section.entries("a section");
  const [make, saved] = [named(fields, "make")?.oneOf(MAKES), named(fields, "files")];
  const { place } = section;
  const bare = { files, reading: { lang } };
  if (make === undefined) {
    if (!saved) section.fail(`a section needs files, or make with one of ${MAKES.join(", ")}`);
    const keys: Keys<SectionPlan> = {
      ...SECTION_KEYS,
      files: async (field) => ({ puzzles: await each(field.items(), (path) => files.puzzles(path)) }),
    };
    return { ...(await read(fields, keys, "a section of files", bare)), place } as SectionPlan;
  }
  if (saved) saved.fail("a section has make or files, not both");

  const whose = `a ${make} section`;
  const readingKeys = make === "kakuro" ? {} : READING_KEYS;
  const keys = { ...SECTION_KEYS, ...RECIPE_KEYS[make], make: () => ({}) } as Keys<SectionPlan>;
  const names = [...Object.keys(keys), ...Object.keys(readingKeys)];
  const isReading = (field: Field): boolean => field.keyAmong(names, whose) in readingKeys;
  const keepCase = named(fields, "case")?.text() === "keep";
  const reading: AnswerListOptions = {
    lang,
    keepCase,
    ...(await read(fields.filter(isReading), readingKeys, whose, bare)),
  };
  const own = await read(
    fields.filter((field) => !isReading(field)),
    keys,
    whose,
    { files, reading },
  );
  const { dropArticles, foldAccents } = reading;
  if (dropArticles && !reading.lang) section.fail("drop-articles needs lang, as in lang: es");
  return { ...own, make, place, lang: reading.lang, dropArticles, foldAccents };
}
