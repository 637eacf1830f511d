// Where the reading of a list was a guess, the user is shown it, with a way to choose otherwise.
import { type Language, languageHint, type ParsedAnswerList } from "@gridwright/lexicon";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../ui/button.js";
import { SelectField } from "../ui/fields.js";
import { LANGUAGE_NAMES } from "../ui/languages.js";
import { Remarks } from "../ui/message.js";
import { capitalised } from "../ui/text.js";
import { ENCODINGS, type Source, textIn } from "./list-file.js";
import { change, relabel, replace, settings } from "./state.js";

export const encodingDoubt = ({ file }: Source): string =>
  `${file}: the file is not UTF-8, so its accented letters are a guess`;

/** Each encoding is offered as what it makes of the first words that are in doubt. */
function readingsOf({ bytes }: Source): Record<string, string> {
  const sample =
    bytes
      .match(/[^\t\n\r ,;"]*[\x80-\xff][^\t\n\r ,;"]*/g)
      ?.slice(0, 2)
      .join(", ") ?? "";
  return Object.fromEntries(
    Object.entries(ENCODINGS).flatMap(([encoding, name]) =>
      textIn({ bytes }, encoding) === undefined ? [] : [[encoding, `${textIn({ bytes: sample }, encoding)} (${name})`]],
    ),
  );
}

function EncodingDoubt({ source }: { readonly source: Source }): VNode {
  const choices = useMemo(() => readingsOf(source), [source.bytes]);
  const reread = (encoding: string): void =>
    replace(
      { text: textIn(source, encoding), source: { ...source, encoding }, reading: undefined },
      "a change of encoding",
    );
  return (
    <Remarks tone="warning" lines={[encodingDoubt(source)]}>
      <div class="row level">
        <div class="spacer">
          <SelectField label="Read it as" value={source.encoding} choices={choices} onChange={reread} />
        </div>
        <Button onClick={() => relabel({ source: undefined })}>That is right</Button>
      </div>
    </Remarks>
  );
}

function LanguageDoubt({ read }: { readonly read: ParsedAnswerList }): VNode {
  const hint = languageHint(read.entries.map(({ text }) => text));
  const codes = [...(hint?.matchAll(/--lang (\w+)/g) ?? [])].map(([, code]) => code as Language);
  return (
    <Remarks tone="note" lines={[hint?.replace(/--lang.* --lang \w+|--lang \w+/, "saying so")]}>
      <div class="row">
        {codes.map((lang) => (
          <Button key={lang} onClick={() => change({ lang })}>
            It is {LANGUAGE_NAMES[lang]}
          </Button>
        ))}
      </div>
    </Remarks>
  );
}

export function Doubts({ read }: { readonly read: ParsedAnswerList | undefined }): VNode {
  const { source, reading, lang, foldAccents } = settings.value;
  return (
    <>
      {source && <EncodingDoubt source={source} />}
      {read?.table?.doubts.map(({ taken, other, options }) => (
        <Remarks key={taken} tone="note" lines={[taken]}>
          <div class="row">
            <Button onClick={() => change({ reading: { ...reading, ...options } })}>{capitalised(other)}</Button>
          </div>
        </Remarks>
      ))}
      {read && !source && !lang && !foldAccents && <LanguageDoubt read={read} />}
    </>
  );
}
