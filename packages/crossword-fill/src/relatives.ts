// Tells English relatives by their spelling alone, with rules after the first and last steps of Porter's stemmer
// (1980). A stem is only a key that relatives share, and need not be a word.

/** Each line is a word and its irregular forms. Forms that are more often other words (LEFT, ROSE, SAW) are left out. */
const IRREGULAR = `
  ARISE AROSE ARISEN,AWAKE AWOKE,BEGIN BEGAN BEGUN,BEND BENT,BITE BITTEN,BLEED BLED,BLOW BLEW BLOWN,BREAK BROKE BROKEN,
  BREED BRED,BRING BROUGHT,BUILD BUILT,BUY BOUGHT,CATCH CAUGHT,CHILD CHILDREN,CHOOSE CHOSE CHOSEN,COME CAME,DEAL DEALT,
  DIE DIED DIES DYING,DIG DUG,DO DID DOES DONE DOING,DRAW DREW DRAWN,DRINK DRANK DRUNK,DRIVE DROVE DRIVEN,EAT ATE EATEN,
  FALL FELL FALLEN,FEED FED,FIGHT FOUGHT,FLEE FLED,FLY FLEW FLOWN,FOOT FEET,FREEZE FROZE FROZEN,GET GOT GOTTEN,
  GIVE GAVE GIVEN,GO GOES GONE GOING WENT,GOOSE GEESE,GROW GREW GROWN,HANG HUNG,HAVE HAS HAD,HEAR HEARD,HIDE HID HIDDEN,
  HOLD HELD,KEEP KEPT,KNOW KNEW KNOWN,LAY LAID,LEAD LED,LEND LENT,LIE LIED LIES LYING LAIN,LOSE LOST,MAKE MADE,MAN MEN,
  MEET MET,MOUSE MICE,OX OXEN,PAY PAID,RIDE RODE RIDDEN,RING RANG,RISE RISEN,RUN RAN,SAY SAID,SEE SEEN,SEEK SOUGHT,
  SELL SOLD,SEND SENT,SEW SEWN,SHAKE SHOOK SHAKEN,SHINE SHONE,SHOOT SHOT,SING SANG SUNG,SINK SANK SUNK,SIT SAT,
  SLEEP SLEPT,SLIDE SLID,SPEAK SPOKE SPOKEN,SPEED SPED,SPEND SPENT,SPIN SPUN,STAND STOOD,STEAL STOLE STOLEN,
  SWEAR SWORE SWORN,SWIM SWAM SWUM,TAKE TOOK TAKEN,TEACH TAUGHT,TEAR TORE TORN,TELL TOLD,THROW THREW THROWN,
  TIE TIED TIES TYING,TOOTH TEETH,WAKE WOKE,WEAR WORE WORN,WEEP WEPT,WIN WON,WOMAN WOMEN,WRITE WROTE WRITTEN`;

let baseForms: ReadonlyMap<string, string> | undefined;

function baseForm(word: string): string | undefined {
  baseForms ??= new Map(
    IRREGULAR.split(",").flatMap((line) => {
      const [base, ...forms] = line.trim().split(" ");
      return forms.map((form) => [form, base] as const);
    }),
  );
  return baseForms.get(word);
}

/** One syllable with a short vowel, as in HOP: here a final E makes another word. */
const isShort = (stem: string): boolean => /^(QU|[^AEIOU])*[AEIOU][^AEIOUWXY]$/.test(stem);

/** Takes off an ending that starts with a vowel, and undoes the doubling or the lost E that came with it. */
function without(word: string, ending: RegExp): string {
  const stem = word.replace(ending, "");
  if (stem === word || !/[AEIOUY]/.test(stem)) return word;
  if (isShort(stem) || (stem.length === 2 && /[UWXY]$/.test(stem))) return `${stem}E`;
  if (stem.length < 3) return word;
  return stem.length > 3 && /([BDGMNPRT])\1$/.test(stem) ? stem.slice(0, -1) : stem;
}

function uninflected(word: string): string {
  const irregular = baseForm(word);
  if (irregular !== undefined) return irregular;
  const singular =
    word.length > 3 && /[^S]S$/.test(word) && !/(.{3}[IU]S|^NEWS)$/.test(word) ? word.slice(0, -1) : word;
  if (/^(T|P|FR|AGR|DECR|KN)EED$|OED$/.test(singular)) return singular.slice(0, -1);
  return singular.endsWith("EED") ? singular : without(singular, /(ED|ING)$/);
}

/** Evens out the spellings that a stem has before different endings: TRY and TRIE, ERASE and ERAS. */
function evened(stem: string): string {
  const bare = stem.slice(0, -1);
  const dropsE = stem.length > 3 && stem.endsWith("E") && !isShort(bare) && !/([^S]S|E)$/.test(bare);
  const even = (dropsE ? bare : stem).replace(/(?<=[^AEIOU])Y$/, "I");
  // ERAS, from ERASED, must meet ERASE and not ERA.
  return /[^S]S$/.test(even) && even.length > 3 && !/[IU]S$/.test(even)
    ? `${even}E`
    : even.replace(/(?<=.{2}[IU]S)E$/, "");
}

/** What a word in capitals shares with its inflections: EAT, EATS, EATING and ATE have one stem. */
export function stemOf(word: string): string {
  return /^[A-Z]+$/.test(word) ? evened(uninflected(word)) : word;
}

/**
 * Like `stemOf`, but EATER, ATEUP and SADLY also join EAT and SAD. So does CORNER join CORN, which costs a filler
 * little but would make a poor warning.
 */
export function familyOf(word: string): string {
  if (!/^[A-Z]+$/.test(word)) return word;
  const verb = uninflected(word).replace(/(?<=.{3})(UP|OUT|OFF|IN|ON|AT|TO|OVER|AWAY|DOWN)$/, "");
  const plain = uninflected(verb).replace(/(?<=.{3})(LY|NESS|FUL|LESS)$/, "");
  return evened(without(plain, /(ER|(?<=.{3})EST)$/));
}
