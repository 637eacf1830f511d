import { type Clue, type Entry, findSlot, type Slot, slotName } from "@gridwright/crossword";
import { Unlink } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { TextField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { messageOf, sentence } from "../ui/text.js";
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

/** What was last typed into a box, for as long as the entry and the puzzle are as that left them. */
function useTyped(entry: Entry): [typed: string | undefined, keep: (text: string) => void] {
  const [last, setLast] = useState<{ readonly text: string; readonly key: string; readonly puzzle: unknown }>();
  const isCurrent = last?.key === keyOf(entry) && last.puzzle === crossword.value;
  return [isCurrent ? last.text : undefined, (text) => setLast({ text, key: keyOf(entry), puzzle: crossword.value })];
}

/** The slots that "5A, 3 Down" names, or why they cannot follow an entry. */
function readLinks(text: string, { entry, entries }: EntryProps): Slot[] | string {
  const others = entries.filter((other) => other !== entry && other.continued);
  const taken = new Set([entry, ...others.flatMap((other) => partsOf(other, entries))].map(keyOf));
  try {
    const named = (text.match(/\d+[^\d,]*|[^\s,]+/g) ?? []).map((name) => findSlot(crossword.value, name));
    const used = named.find((slot) => taken.has(keyOf(slot)) || !taken.add(keyOf(slot)));
    return used ? `${slotName(used)} is already part of an answer` : named;
  } catch (error) {
    return messageOf(error);
  }
}

function LinkField(props: EntryProps): VNode {
  const { entry, entries } = props;
  const [typed, keep] = useTyped(entry);
  const read = readLinks(typed ?? "", props);
  const link = (text: string): void => {
    const continued = readLinks(text, props);
    if (typeof continued !== "string") write(entry, { continued }, "link");
    keep(text);
  };
  return (
    <TextField
      label="Continues in"
      placeholder="Such as 5A, 3D"
      hint={typeof read === "string" ? sentence(read) : undefined}
      value={typed ?? partsOf(entry, entries).slice(1).map(slotName).join(", ")}
      onChange={link}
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
  const [typed, keep] = useTyped(entry);
  const type = (text: string): void => {
    write(entry, { text, enumeration: entry.enumeration ?? (entry.clue ? undefined : british) }, "clue");
    keep(text);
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
        value={typed ?? entry.clue}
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
          <Button
            icon={Unlink}
            onClick={() => write(head, { continued: head.continued?.filter((place) => keyOf(place) !== keyOf(entry)) })}
          >
            Unlink
          </Button>
        </div>
      )}
      {(!head || entry.clue) && <OwnClue entry={entry} entries={entries} doubts={doubts} />}
    </form>
  );
}
