import { ArrowDown, ArrowUp, Library, Plus, Shuffle, Sparkles, Trash2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Thumbnail } from "../library/picture.js";
import { addressOf } from "../route.js";
import { newSeed } from "../seed.js";
import { nameOf } from "../store/cards.js";
import { newId } from "../store/id.js";
import { cards } from "../store/library.js";
import { MOST_IN_SECTION } from "../store/schemas.js";
import { Button } from "../ui/button.js";
import { NumberField, SelectField, TextField } from "../ui/fields.js";
import { Menu, type MenuItem } from "../ui/menu.js";
import { Remarks } from "../ui/message.js";
import { named } from "../ui/text.js";
import { Working } from "../ui/working.js";
import { ChooseDialog } from "./choose-dialog.js";
import { MAKE_NAMES, type Recipe, type Section } from "./kind.js";
import { book, desk, makingLane, setSections, unmade, withSection } from "./state.js";

const LEVELS = { usual: "Mixed", ...named(["easy", "medium", "hard"] as const) };
const SIDES = [5, 7, 8, 9, 10, 11, 12, 13, 15, 17, 21].map((side) => [`${side}x`, `${side} × ${side}`]);
const SIZES: Readonly<Record<string, string>> = { usual: "To suit the page", ...Object.fromEntries(SIDES) };

const isThemed = (make: Recipe["make"]): boolean => make === "wordsearch" || make === "free-form" || make === "fill-in";
const movedUp = <T,>(items: readonly T[], at: number): T[] => items.toSpliced(at - 1, 2, items[at], items[at - 1]);
const takenIds = (): string[] => book.value.sections.flatMap((section) => ("ids" in section ? section.ids : []));

function Generated({ section }: { readonly section: Extract<Section, { recipe: unknown }> }): VNode {
  const { make, count, difficulty = "usual", side, topics } = section.recipe;
  const change = (changes: Partial<Recipe>): void => {
    const next = withSection({ ...section, recipe: { ...section.recipe, ...changes }, made: undefined });
    if (section.made) desk.replace(next, "a section was made again");
    else desk.commit(next, section.id);
  };
  return (
    <>
      <div class="columns">
        <SelectField label="Kind" value={make} choices={MAKE_NAMES} onChange={(make) => change({ make })} />
        <NumberField
          label="How many"
          min={1}
          max={MOST_IN_SECTION}
          value={count}
          onChange={(count) => change({ count })}
        />
        <SelectField
          label="Size"
          value={side ? `${side}x` : "usual"}
          choices={SIZES}
          onChange={(size) => change({ side: Number.parseInt(size, 10) || undefined })}
        />
        {make !== "codeword" && (
          <SelectField
            label="Level"
            value={difficulty}
            choices={LEVELS}
            onChange={(level) => change({ difficulty: level === "usual" ? undefined : level })}
          />
        )}
      </div>
      {isThemed(make) && (
        <TextField
          label="Topics"
          placeholder="Any, or such as: ocean, birds, history"
          value={topics}
          onChange={(topics) => change({ topics })}
        />
      )}
      {!section.made && (
        <Working
          label={section === unmade.value ? "Making" : "Waiting"}
          progress={section === unmade.value ? makingLane.progress.value : undefined}
        />
      )}
      <Remarks
        tone="warning"
        lines={section.made?.warnings.map((warning) => warning.replace(/^section 1: /, "")) ?? []}
      />
    </>
  );
}

function Chosen({ section }: { readonly section: Extract<Section, { ids: unknown }> }): VNode {
  const { ids } = section;
  const [choosing, setChoosing] = useState(false);
  const set = (ids: readonly string[]): void => desk.commit(withSection({ ...section, ids }));
  return (
    <>
      <ol class="puzzle-rows">
        {ids.map((id, at) => {
          const card = cards.value.get(id);
          const name = card ? nameOf(card) : "A deleted puzzle";
          return (
            <li key={id}>
              <Thumbnail picture={card?.picture} />
              <a class="spacer" dir="auto" href={addressOf(id)}>
                {name}
              </a>
              <div class="group">
                <Button
                  icon={ArrowUp}
                  label={`Move ${name} up`}
                  look="quiet"
                  disabled={at === 0}
                  onClick={() => set(movedUp(ids, at))}
                />
                <Button icon={X} label={`Take ${name} out`} look="quiet" onClick={() => set(ids.toSpliced(at, 1))} />
              </div>
            </li>
          );
        })}
      </ol>
      <div class="row">
        <Button icon={Plus} look="quiet" onClick={() => setChoosing(true)}>
          Add puzzles
        </Button>
      </div>
      {choosing && (
        <ChooseDialog
          taken={takenIds()}
          onChoose={(more) => set([...ids, ...more])}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}

function actionsFor(section: Section, at: number): MenuItem[] {
  const { sections } = book.value;
  const actions: MenuItem[] = [];
  if ("recipe" in section) {
    const shuffled = (): Section => ({ ...section, recipe: { ...section.recipe, seed: newSeed() }, made: undefined });
    actions.push(["Other puzzles", Shuffle, () => desk.replace(withSection(shuffled()), "Other puzzles")]);
  }
  if (at > 0) actions.push(["Move up", ArrowUp, () => setSections(movedUp(sections, at))]);
  if (at + 1 < sections.length) actions.push(["Move down", ArrowDown, () => setSections(movedUp(sections, at + 1))]);
  const remove = (): void =>
    desk.replace({ ...book.value, sections: sections.toSpliced(at, 1) }, "a section was removed");
  return [...actions, ["Remove", Trash2, remove]];
}

export function Sections(): VNode {
  const { sections } = book.value;
  const [choosing, setChoosing] = useState(false);
  const add = (content: { ids: readonly string[] } | { recipe: Recipe }): void =>
    setSections([...sections, { id: newId(), title: "", ...content }]);
  return (
    <>
      {sections.map((section, at) => (
        <fieldset key={section.id} class="stack close section" aria-label={`Section ${at + 1}`}>
          <div class="row level">
            <div class="spacer">
              <TextField
                label={`Heading of section ${at + 1}`}
                placeholder="Named after its puzzles"
                value={section.title}
                onChange={(title) => desk.commit(withSection({ ...section, title }), `title ${section.id}`)}
              />
            </div>
            <Menu label={`More for section ${at + 1}`} items={actionsFor(section, at)} />
          </div>
          {"ids" in section ? <Chosen section={section} /> : <Generated section={section} />}
        </fieldset>
      ))}
      <div class="stack close">
        <h2 class="hint">Add a section</h2>
        <div class="row">
          <Button icon={Library} onClick={() => setChoosing(true)}>
            From the library
          </Button>
          <Button
            icon={Sparkles}
            onClick={() => add({ recipe: { make: "wordsearch", count: 6, topics: "", seed: newSeed() } })}
          >
            New puzzles
          </Button>
        </div>
      </div>
      {choosing && (
        <ChooseDialog taken={takenIds()} onChoose={(ids) => add({ ids })} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}
