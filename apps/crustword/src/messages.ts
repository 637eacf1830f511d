const MOST_NAMED = 40;

/** Words for a message: all of a short list, and the start of a long one. */
export function nameWords(words: readonly string[]): string {
  const rest = words.length - MOST_NAMED;
  return words.slice(0, MOST_NAMED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
