import { COLUMNS, type Column, InputError, LANGUAGES, type ListOptions, languageOf } from "@gridwright/lexicon";
import { type Command, InvalidArgumentError } from "./commander.js";
import { oneOf } from "./values.js";

/** What the options of `addListOptions` parse to, with --fold-accents. */
export type ListFlags = Pick<ListOptions, "columns" | "header" | "encoding" | "lang" | "dropArticles" | "foldAccents">;

/** Adds --lang, unless the command has it. */
export function addLanguageOption(command: Command): Command {
  if (command.options.some(({ long }) => long === "--lang")) return command;
  return command.option(
    "--lang <CODE>",
    `spell answers and word pages in a language: ${LANGUAGES.join(" ")}`,
    language,
  );
}

/** Adds the options that say how a list is written. */
export function addListOptions(command: Command): Command {
  return addLanguageOption(command)
    .option("--drop-articles", 'with --lang: "el león" is LEON in the grid')
    .option("--columns <NAMES>", `a list's columns in order, each one of ${COLUMNS.join(", ")}`, columns)
    .option("--header", "a list's first row is a header")
    .option("--no-header", "a list's first row is an entry")
    .option("--encoding <NAME>", "a list's encoding, such as windows-1251 or shift_jis", encoding)
    .hook("preAction", (_, acting) => {
      const { dropArticles, lang } = acting.opts<ListFlags>();
      if (dropArticles && lang === undefined) throw new InputError("--drop-articles needs --lang, as in --lang es");
    });
}

function language(text: string): string {
  try {
    return languageOf(text.trim());
  } catch {
    throw new InvalidArgumentError(`Choose from ${LANGUAGES.join(", ")}.`);
  }
}

function columns(text: string): Column[] {
  const named = text.split(",").map(oneOf(COLUMNS));
  if (!named.includes("answer")) throw new InvalidArgumentError("One of the columns must be answer.");
  return named;
}

function encoding(text: string): string {
  try {
    return new TextDecoder(text).encoding;
  } catch {
    throw new InvalidArgumentError("Give a name such as utf-8, windows-1250, koi8-r, macintosh or shift_jis.");
  }
}
