import * as files from "@gridwright/dictionaries";
import { WordList } from "@gridwright/lexicon";

/** Gives the bytes of a file in the dictionaries' data folder, by its name. */
export type ReadData = (file: string) => Uint8Array | Promise<Uint8Array>;

/** The built-in words, each file read once and only if it is needed. */
export class WordData {
  private readonly decoded = new Map<string, Promise<unknown>>();

  constructor(private readonly read: ReadData) {}

  dictionary(british: boolean): Promise<WordList> {
    return this.list(british ? files.BRITISH_WORDS_FILE : files.dictionaryFile(files.DEFAULT_DICTIONARY));
  }

  cluedWords(): Promise<WordList> {
    return this.list(files.CLUED_WORDS_FILE);
  }

  everydayWords(): Promise<WordList> {
    return this.list(files.EVERYDAY_WORDS_FILE);
  }

  rudeWords(): Promise<string[]> {
    return this.once(files.RUDE_WORDS_FILE, files.decodeWords);
  }

  topics(): Promise<files.Topic[]> {
    return this.once(files.TOPICS_FILE, files.decodeTopics);
  }

  clues(): Promise<files.ClueBook> {
    return this.once(files.CLUES_FILE, (bytes) => files.ClueBook.fromBytes(bytes));
  }

  private list(file: string): Promise<WordList> {
    return this.once(file, (bytes) => WordList.fromBytes(bytes));
  }

  private once<T>(file: string, decode: (bytes: Uint8Array) => T): Promise<T> {
    if (!this.decoded.has(file)) this.decoded.set(file, Promise.resolve(this.read(file)).then(decode));
    return this.decoded.get(file) as Promise<T>;
  }
}
