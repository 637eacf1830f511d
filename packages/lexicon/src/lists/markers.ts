/** Bullets and numbering at the start of a line, as word processors export them and as people type them. */

/** Marks that no answer starts with. U+F0xx are Word's symbol-font bullets, and "o" and a tab its second level. */
const BULLET =
  /^\s{0,40}(?:[-+](?![\d.]{1,20}(?:[,;\t]|$))[-+]?|[–—*>•◦▪▫■□●○◆◇►▶➢➤→✓✔☐☑☒◯❖‣⁃∙·§・\uf020-\uf0ff]{1,3}|o\t(?!-?\d))\s*/;
/** What phones put before an entry: a checkbox as "[x]", a number in a circle or on a key, or a picture and a space. */
const PHONE_MARK =
  /^\s{0,40}(?:\[[ xXv✓]?\]\s|(?:[①-⑳🔟]|(?:\d\ufe0f?\u20e3){1,3})(?= ?\p{L})|(?:\p{Extended_Pictographic}\ufe0f?|\ufe0f) (?=\p{L}))\s*/u;
const NUMBER = /^\s{0,40}(?:\(?\d{1,7}(?:\.?\)|\.(?!\d)|[．）])|#\d{1,7}[.):]?(?=\s))\s*/;

/** These are numbering only when they count up through the list: "7 seas", "E. coli" and "A. A. Milne" are answers. */
const BARE_NUMBER = /^\s{0,40}(\d{1,7})(?: {0,3}[-–:] {0,3}| +)(?=\D)/;
const LETTER = /^\s{0,40}\(?([a-z]|[ivxl]{1,7})(?:\)|\.(?! [a-z]\. ))\s+/i;
const SEQUENCES = ["abcdefghijklmnopqrstuvwxyz".split(""), "i ii iii iv v vi vii viii ix x xi xii".split(" ")];

/** Markdown's bold or italics at the start: "**cat** - a pet", "**cat:** a pet", "*cat*, a pet". */
const EMPHASIS = /^\s{0,40}(\*{1,3}|__)([^*_\s](?:[^*_]{0,200}[^*_\s])?)\1(?![\p{L}\p{N}])/u;

/** The line without its bullet, number or emphasis. `own` is the list's own kind of numbering, from {@link findNumbering}. */
export function stripMarker(line: string, own?: RegExp): string {
  const rest = line.replace(EMPHASIS, "$2").replace(BULLET, "").replace(PHONE_MARK, "").replace(NUMBER, "");
  return (own === undefined ? rest : rest.replace(own, "")).replace(EMPHASIS, "$2");
}

/** The doubtful kind of numbering that these lines have, if any. */
export function findNumbering(lines: readonly string[]): RegExp | undefined {
  const isMost = (count: number): boolean => count >= 2 && count > lines.length * 0.6;
  const letters = lines.flatMap((line) => LETTER.exec(line)?.[1].toLowerCase() ?? []);
  const follows = (sequence: string[]): boolean =>
    letters
      .slice(0, 6)
      .every((letter, i) => letter === sequence[i] || (i > 2 && sequence.slice(0, 3).includes(letter)));
  if (isMost(letters.length) && SEQUENCES.some(follows)) return LETTER;
  const numbers = lines.flatMap((line) => BARE_NUMBER.exec(line)?.[1] ?? []);
  return isMost(numbers.length) && countsUp(numbers) ? BARE_NUMBER : undefined;
}

/** Whether these are whole numbers that mostly go up by one. */
export function countsUp(values: readonly string[]): boolean {
  const numbers = values.map((value) => (/^\d{1,7}[.)]?$/.test(value) ? Number.parseInt(value, 10) : Number.NaN));
  const steps = numbers.filter((number, i) => number === numbers[i - 1] + 1).length;
  return !numbers.some(Number.isNaN) && steps >= 1 && steps * 2 >= numbers.length - 1;
}

/** Whether a line is a remark to the reader and no entry. */
export function isComment(line: string): boolean {
  return /^\s{0,40}(?:#(?!\d{1,7}[.):]?\s)|\/\/|```)/.test(line);
}
