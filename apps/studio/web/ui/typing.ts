import { graphemes } from "@gridwright/lexicon";

/** Dead keys show an accent on its own while they wait for a letter. */
const typedIn = (text: string): string[] => graphemes(text).filter((part) => !/^[´`^~¨ˆ˜¸ˇ]$/.test(part));

/**
 * What a change to a text box means as keys. Touch keyboards and input methods send no useful key events: they rewrite
 * the word that they are composing.
 */
export function keysBetween(before: string, after: string): { readonly erased: number; readonly text: string } {
  const [old, now] = [typedIn(before), typedIn(after)];
  let same = 0;
  while (same < old.length && old[same] === now[same]) same++;
  return { erased: old.length - same, text: now.slice(same).join("") };
}
