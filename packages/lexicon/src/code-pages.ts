/**
 * An 8-bit file does not say which code page it is in. Windows-1252 is assumed, and given up only for a reading whose
 * words fit one language's alphabet far better. Whatever stays in doubt is said.
 */
import { InputError } from "./input-error.js";
import { excerpt } from "./printable.js";

/** A run of letters and of bytes above 0x7F, with at least one of the latter. */
export interface MarkedWord {
  readonly bytes: Uint8Array;
  readonly line: number;
}

interface CodePage {
  readonly label: string;
  readonly name: string;
  /** The small letters that each of its languages has beyond a-z, with spaces between the languages. */
  readonly alphabets: string;
}

const WEST = "àâæçéèêëîïôœùûüÿ äöüßé áéíóúüñ áâãàçéêíóôõú àèéìíòóùú àçéèíïòóúü åäöé æøåé áðéíóúýþæöø äöõüšž éèëïöüóá";
const CENTRAL = "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű čćđšž ăâîşţ";

const WESTERN: CodePage = { label: "windows-1252", name: "Windows-1252 (Western European)", alphabets: WEST };
const MAC: CodePage = { label: "macintosh", name: "Mac Roman", alphabets: WEST };
const RIVALS: readonly CodePage[] = [
  { label: "windows-1250", name: "Windows-1250 (Central European)", alphabets: CENTRAL },
  { label: "iso-8859-2", name: "ISO 8859-2 (Central European)", alphabets: CENTRAL },
  { label: "windows-1254", name: "Windows-1254 (Turkish)", alphabets: "çğıİöşüâîû" },
  { label: "windows-1257", name: "Windows-1257 (Baltic)", alphabets: "ąčęėįšųūž āčēģīķļņšūž" },
  MAC,
];

/** The ellipsis, quotation marks, bullet, dashes and no-break space of Windows-1252. */
const PUNCTUATION = [0x84, 0x85, 0x91, 0x92, 0x93, 0x94, 0x95, 0x96, 0x97, 0xa0, 0xab, 0xbb];

const ADVICE = 'save the file as UTF-8 ("CSV UTF-8" in Excel), or name a list\'s encoding with --encoding';

/** A garbled word counts as this many words that merely have a foreign letter. */
const GARBLED = 3;

/** Some releases of Node take Windows-1252 for Latin-1, which lacks its quotes and dashes, unless they stream. */
export function decodeAs(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function isGarbled(word: string): boolean {
  const strayMark = /[\p{Cc}\ufffd]|\p{L}[‚„ƒˆ‰¤]|\p{L}[^\p{L}\s‘’“”«»–—…•·´×÷°®™\xad]+\p{L}/u;
  const strayCapital = /\p{Ll}(?![A-Z])\p{Lu}|\p{Lu}(?![A-Z])\p{Lu}\p{Ll}/u;
  return strayMark.test(word) || strayCapital.test(word);
}

class Reading {
  readonly page: CodePage;
  readonly words: readonly string[];
  readonly garbled: readonly boolean[];
  /** How badly the words fit the language that suits them best. */
  readonly misfit: number;

  constructor(page: CodePage, marked: readonly MarkedWord[]) {
    this.page = page;
    this.words = marked.map((word) => decodeAs(word.bytes, page.label));
    this.garbled = this.words.map(isGarbled);
    const misfits = page.alphabets.split(" ").map((letters) => {
      const foreign = new RegExp(`(?![a-zºªµ${letters}])\\p{L}`, "iu");
      return this.words.reduce((sum, word, i) => sum + (this.garbled[i] ? GARBLED : Number(foreign.test(word))), 0);
    });
    this.misfit = Math.min(...misfits);
  }

  /** The first word that another reading spells otherwise, or -1. */
  differsAt(other: Reading): number {
    return this.words.findIndex((word, i) => word !== other.words[i]);
  }

  quote(index: number): string {
    return `"${excerpt(this.words[index])}" in ${this.page.name}`;
  }
}

/** Accented letters stand among plain ones, while another script's letters make whole words. */
function refuseOtherScripts(marked: readonly MarkedWord[]): void {
  const high = marked.map(({ bytes }) => bytes.filter((byte) => byte >= 0x80));
  const kinds = high.map((bytes) => new Set(bytes.filter((byte) => !PUNCTUATION.includes(byte))).size);
  const isWhole = (word: MarkedWord, i: number): boolean =>
    high[i].length === word.bytes.length ? kinds[i] >= 2 : kinds[i] >= 1 && high[i].length >= word.bytes.length * 0.7;
  const whole = marked.filter((word, i) => word.bytes.length >= 3 && isWhole(word, i));
  // The cells of a grid stand alone.
  const lone = marked.filter(({ bytes }) => bytes.length === 1 && bytes[0] >= 0xc0).length;
  if ((whole.length + (lone >= 12 ? lone : 0)) * 2 <= marked.length) return;
  const word = whole[0] ?? marked[0];
  const [cyrillic, greek] = ["windows-1251", "windows-1253"].map((label) => excerpt(decodeAs(word.bytes, label)));
  const readings = `"${cyrillic}" in Windows-1251, "${greek}" in Windows-1253, or something else`;
  throw new InputError(`the text is in an old encoding for a non-Latin script, and may be ${readings}; ${ADVICE}`, {
    line: word.line,
  });
}

/**
 * The encoding of a file with these words, and a remark that names it.
 * @throws InputError when no reading makes sense, or several do and Windows-1252 is not among them.
 */
export function chooseCodePage(marked: readonly MarkedWord[]): { encoding: string; doubt?: string } {
  if (marked.length === 0) return { encoding: WESTERN.label };
  refuseOtherScripts(marked);
  const western = new Reading(WESTERN, marked);
  // Every apostrophe of Windows-1252 is a letter in Mac Roman, so a tie with that counts only where ñ may be meant.
  const mayTie = (page: CodePage): boolean => page !== MAC || western.words.some((word) => /[a-z]–[aeiou]/.test(word));
  const rivals = RIVALS.map((page) => new Reading(page, marked))
    .filter((rival) => rival.misfit < western.misfit + Number(mayTie(rival.page)) && rival.differsAt(western) >= 0)
    .sort((a, b) => a.misfit - b.misfit);
  const [best] = rivals;
  const doubt = (at: number, reading: Reading, rest: string): { encoding: string; doubt: string } => ({
    encoding: reading.page.label,
    doubt: `the file is not UTF-8, so line ${marked[at].line} is read as ${reading.quote(at)}${rest}; if that is wrong, ${ADVICE}`,
  });

  if (best !== undefined && best.misfit * 4 + 1 < western.misfit) {
    const twin = rivals.find((rival) => rival.misfit === best.misfit && rival.differsAt(best) >= 0);
    if (twin === undefined) return doubt(best.differsAt(western), best, "");
    const at = twin.differsAt(best);
    const { line } = marked[at];
    throw new InputError(`the encoding is unclear: this may be ${best.quote(at)} or ${twin.quote(at)}; ${ADVICE}`, {
      line,
    });
  }
  const firstGarbled = western.garbled.indexOf(true);
  if (western.garbled.filter(Boolean).length > Math.max(2, marked.length / 2)) {
    const { line } = marked[firstGarbled];
    throw new InputError(`the encoding is unknown: this would be ${western.quote(firstGarbled)}; ${ADVICE}`, { line });
  }
  if (firstGarbled >= 0) return doubt(firstGarbled, western, "");
  if (best === undefined) return doubt(0, western, "");
  const at = best.differsAt(western);
  return doubt(at, western, `, though it could be ${best.quote(at)}`);
}
