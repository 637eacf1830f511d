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
