export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The packages' messages are clauses. This makes one stand alone, leaving a file's name as it is. */
export function sentence(text: string): string {
  const opened = /^[^:]*\.\w+[:,]/.test(text) ? text : capitalised(text);
  return /[.?!]$/.test(text) ? opened : `${opened}.`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A `class` attribute of the names whose condition holds. */
export function classes(conditions: Readonly<Record<string, unknown>>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}

/** Choices that are shown under their own names. */
export function named<T extends string>(choices: readonly T[]): Record<T, string> {
  return Object.fromEntries(choices.map((choice) => [choice, capitalised(choice)])) as Record<T, string>;
}
