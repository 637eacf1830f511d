export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The packages' messages are clauses. This makes one stand alone, leaving a file's name as it is. */
export function sentence(clause: string): string {
  // Advice that ends in a command's flag is of no use here.
  const text = clause.replace(/, or [^,;]* --[a-z-]+$/, "");
  const opened = /^[^:]*\.\w+[:,]/.test(text) ? text : capitalised(text);
  return /[.?!]$/.test(text) ? opened : `${opened}.`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const WHEN = {
  today: new Intl.DateTimeFormat(undefined, { timeStyle: "short" }),
  earlier: new Intl.DateTimeFormat(undefined, { dateStyle: "medium" }),
};

export function whenOf(time: number, withHour = false): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  const day = isToday ? "Today" : WHEN.earlier.format(time);
  return isToday || withHour ? `${day}, ${WHEN.today.format(time)}` : day;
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
