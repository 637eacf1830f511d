import { type Clue, type Entry, slotName } from "@gridwright/crossword";
import { Unlink } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { SelectField, TextField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { Working } from "../ui/working.js";
import { useLive } from "../work/hooks.js";
import { goToSlot } from "./actions.js";
import { isEnglish, isFinished, keyOf, ownEntries } from "./draft.js";
import { clueLane } from "./lanes.js";
import { crossword, editClue, slots, source } from "./state.js";

interface EntryProps {
  readonly entry: Entry;
  readonly entries: readonly Entry[];
}

const shown = (parts: readonly Entry[]): string => parts.map(({ answer }) => answer.replaceAll(".", "·")).join(" ");

const partsOf = (entry: Entry, entries: readonly Entry[]): Entry[] => [
  entry,
  ...(entry.continued ?? []).flatMap((place) => entries.filter((other) => keyOf(other) === keyOf(place))),
];

function write(entry: Entry, change: Partial<Clue>, tag?: string): void {
  editClue({ ...entry, text: entry.clue, ...change }, tag && `${tag} ${keyOf(entry)}`);
}

/** An enumeration that was given for the old parts is given for the new ones, as one word each. */
function link(parts: readonly Entry[]): void {
  const [head, ...continued] = parts;
  write(head, { continued, enumeration: head.enumeration && parts.map(({ answer }) => answer.length).join() });
}

function LinkField({ entry, entries }: EntryProps): VNode {
  const parts = partsOf(entry, entries);
  const free = ownEntries(entries).filter((other) => other !== entry && !other.continued);
  const choices = {
    "": parts.slice(1).map(slotName).join(", ") || "No other entry",
    ...(parts.length > 1 && { none: "No other entry" }),
    ...Object.fromEntries(
      free.map((other) => [keyOf(other), `${parts.length > 1 ? "Then " : ""}${slotName(other)} ${shown([other])}`]),
    ),
  };
  return (
    <SelectField
      label="Continues in"
      value=""
      choices={choices}
      onChange={(key: string) =>
        link(key === "none" ? [entry] : [...parts, ...free.filter((other) => keyOf(other) === key)])
      }
    />
  );
}

function OwnClue({ entry, entries, doubts }: EntryProps & { readonly doubts: readonly string[] }): VNode {
  const parts = partsOf(entry, entries);
  const [answer, idiom] = [parts.map((part) => part.answer).join(""), source.value];
  const isAsked = isFinished({ answer }) && isEnglish(idiom);
  const request = useMemo(() => (isAsked ? { answer, source: idiom } : undefined), [isAsked, answer, idiom]);
  const { value, error, pending } = useLive(clueLane, "suggestions", request);
  const phrase = pending ? undefined : value?.enumeration;
  const british = idiom.british ? (phrase ?? parts.map((part) => part.answer.length).join()) : undefined;

  // An enumeration that is typed after the clue is stored apart, but stays in the box until the user moves on.
  const [typed, setTyped] = useState<{ readonly text: string; readonly into: unknown }>();
  const type = (text: string): void => {
    write(entry, { text, enumeration: entry.enumeration ?? (entry.clue ? undefined : british) }, "clue");
    setTyped({ text, into: crossword.value });
  };
  const choose = (text: string): void => {
    const enumeration = doubts.length > 0 ? undefined : entry.enumeration;
    if (!pending) write(entry, { text, enumeration: enumeration ?? phrase ?? british });
  };
  return (
    <>
      <TextField
        label={`${slotName(entry)}: ${shown(parts)}`}
        placeholder="Type a clue, then Enter. Shift+Enter starts a new line."
        rows={2}
        value={typed?.into === crossword.value ? typed.text : entry.clue}
        onChange={type}
      />
      <div class="columns">
        <TextField
          label="Enumeration"
          placeholder="None"
          value={entry.enumeration ?? ""}
          onChange={(enumeration) => write(entry, { enumeration }, "enumeration")}
        />
        <LinkField entry={entry} entries={entries} />
      </div>
      <div class="suggestions">
        <Remarks tone="warning" lines={doubts.map((doubt) => `This clue ${doubt}`)}>
          <div class="row">
            <Button onClick={() => write(entry, {})}>Keep it</Button>
            <Button onClick={() => write(entry, { text: "", enumeration: "", theme: false })}>Clear it</Button>
          </div>
        </Remarks>
        <Remarks tone="error" lines={[error]} />
        {!isAsked && isEnglish(idiom) && <p class="hint">Clues are suggested once the answer is complete.</p>}
        {pending && !value && <Working label="Loading the clues" />}
        {value?.clues.length === 0 && <p class="hint">There is no built-in clue for this answer.</p>}
        <ul aria-label="Suggested clues">
          {value?.clues.map(({ text, source }) => (
            <li key={text}>
              <button type="button" onClick={() => choose(text)}>
                {text}
                {source === "dictionary" && <small class="muted"> dictionary</small>}
              </button>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

/** The current entry's clue, enumeration and links. A later part of a linked entry needs no clue. */
export function ClueEditor({ entry, entries, doubts }: EntryProps & { readonly doubts: readonly string[] }): VNode {
  const head = entries.find((other) => other.continued?.some((place) => keyOf(place) === keyOf(entry)));
  const goTo = (other: Entry): void => goToSlot(slots.value[entries.indexOf(other)]);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    if (!(event.target as Element).matches("input, textarea")) return;
    event.preventDefault();
    const own = ownEntries(entries);
    goTo(own.find((other) => entries.indexOf(other) > entries.indexOf(entry)) ?? own[0] ?? entry);
  };
  return (
    <form class="stack close clue-editor" onKeyDown={onKeyDown}>
      {head && (
        <div class="row">
          <p class="spacer">{`${slotName(entry)} continues ${slotName(head)}.`}</p>
          <Button onClick={() => goTo(head)}>Go there</Button>
          <Button icon={Unlink} onClick={() => link(partsOf(head, entries).filter((part) => part !== entry))}>
            Unlink
          </Button>
        </div>
      )}
      {(!head || entry.clue) && <OwnClue entry={entry} entries={entries} doubts={doubts} />}
    </form>
  );
}
