const LINE_SPACE = /\r\n|[\t\n\v\f\r\u2028\u2029]/g;
const UNSAFE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/**
 * A user's text as one line that is safe to show in a terminal. Tabs and line ends become spaces. Other control
 * characters, and those that override the direction of text, become U+FFFD.
 */
export function printable(text: string): string {
  return text.replace(LINE_SPACE, " ").replace(UNSAFE, "\ufffd");
}

/** The start of a user's text, short and safe enough to quote in a message. */
export function excerpt(text: string): string {
  return printable(text.length > 60 ? `${text.slice(0, 57).replace(/\p{Cs}$/u, "")}...` : text);
}

/** The first few items for a message, and a count of the rest: "A, B and 7 more". */
export function someOf<T>(items: Iterable<T>, most = 10, name: (item: T) => string = String): string {
  const all = Array.isArray(items) ? items : [...items];
  const named = all.slice(0, most).map((item) => name(item));
  return named.join(", ") + (all.length > most ? ` and ${all.length - most} more` : "");
}

/** A value as JSON, with the control characters that JSON allows but a terminal obeys escaped as well. */
export function safeJson(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped);
}
