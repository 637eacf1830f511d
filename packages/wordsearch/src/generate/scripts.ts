/** The everyday letters of common scripts. */
const ALPHABETS = [
  "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  "abcdefghijklmnopqrstuvwxyz",
  "0123456789",
  "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШ",
  "абвгдежзиклмнопрстуфхцчш",
  "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
  "αβγδεζηθικλμνξοπρστυφχψω",
  "אבגדהוזחטיכלמנסעפצקרשת",
  "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
  "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん",
  "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン",
  "가나다라마바사아자차카타파하고노도로모보소오조",
  "一二三人大小中上下山川日月水火木金土天地",
];

/** How far from a letter's code point others of its script are looked for. */
const REACH = 16;

/**
 * Letters of the same script and case as `own`, and not among them. There is always at least one. A list of very few
 * letters needs them, as a grid filled with its own alone would repeat its words.
 */
export function spareLetters(own: readonly string[]): string[] {
  const bases = own.map((letter) => String.fromCodePoint(letter.normalize("NFD").codePointAt(0) ?? 0));
  const alphabet = ALPHABETS.find((letters) => [...own, ...bases].some((letter) => letters.includes(letter)));
  const taken = new Set(own);
  const isSpare = (letter: string): boolean => !taken.has(letter);
  const usual = [...(alphabet ?? "")].filter(isSpare);
  if (usual.length > 0) return usual;
  const near = neighbours(own[0]).filter(isSpare);
  return near.length > 0 ? near : [...ALPHABETS.join("")].filter(isSpare).slice(0, 1);
}

/** Unicode keeps a script's letters together, so those nearby and of the same kind are its fellows. */
function neighbours(letter: string): string[] {
  const kinds = [/^\p{Lu}/u, /^\p{Ll}/u, /^\p{Lo}/u, /^\p{Nd}/u, /^\p{So}/u];
  const kind = kinds.find((pattern) => pattern.test(letter));
  const first = Math.max(0, (letter.codePointAt(0) ?? 0) - REACH);
  if (kind === undefined) return [];
  return Array.from({ length: 2 * REACH + 1 }, (_, i) => String.fromCodePoint(first + i)).filter(
    (near) => kind.test(near) && near.normalize("NFC") === near,
  );
}
