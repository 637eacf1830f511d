import { WordList } from "@gridwright/lexicon";
import { WordStock } from "./candidates.js";
import { checkOptions, type QualityOptions, usableWords } from "./options.js";

type Words = WordList | Iterable<string> | undefined;

/** Each list's last stock, and the options that it was made for. An editor calls again and again with the same. */
const lastStocks = new WeakMap<WordList, { readonly key: readonly unknown[]; readonly stock: WordStock }>();

/** Words in a form that can be read twice, or undefined for none. */
function settle(words: Words): WordList | string[] | undefined {
  if (typeof words === "string") throw new TypeError(`expected a list of words, got the string "${words}"`);
  if (words instanceof WordList) return words.size > 0 ? words : undefined;
  const list = [...(words ?? [])];
  return list.length > 0 ? list : undefined;
}

function createStock(usable: WordList, prefer: Words, exclude: Words): WordStock {
  const plain = new WordStock(usable);
  if (prefer === undefined) return plain;
  const wanted = (prefer instanceof WordList ? prefer : WordList.from(prefer)).filter({ exclude });
  const { alphabet, groups } = wanted.toData();
  const best = usable.size > 0 ? plain.bestScore : 1;
  const preferred = WordList.fromData({
    alphabet,
    groups: groups.map((group) => ({ ...group, scores: new Float64Array(group.count).fill(best) })),
  });
  return new WordStock(WordList.merge([usable, preferred]), preferred);
}

/** The stock of the words that these options allow. Use it at once: any later search may take its workspace. */
export function stockFor(words: WordList, options: QualityOptions): WordStock {
  checkOptions(options);
  const { minScore } = options;
  const [exclude, prefer] = [settle(options.exclude), settle(options.prefer)];
  const key = [minScore, ...[exclude, prefer].map((list) => (Array.isArray(list) ? list.join("\n") : list))];
  const last = lastStocks.get(words);
  if (last?.key.every((part, index) => part === key[index])) return last.stock;
  const stock = createStock(usableWords(words, { minScore, exclude }), prefer, exclude);
  lastStocks.set(words, { key, stock });
  return stock;
}
