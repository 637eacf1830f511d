import { CLUE_LEVELS } from "@gridwright/dictionaries";
import type { VNode } from "preact";
import { SelectField } from "../ui/fields.js";
import { LANGUAGE_NAMES } from "../ui/languages.js";
import { named } from "../ui/text.js";
import { type Idiom, isEnglish, languageOfDraft } from "./draft.js";

const { en: _english, ...OTHERS } = LANGUAGE_NAMES;
const LANGUAGES = { en: "American English", british: "British English", ...OTHERS };
const LEVELS = { mixed: "Mixed", ...named(CLUE_LEVELS) };

interface IdiomProps {
  readonly value: Idiom;
  readonly onChange: (change: Idiom) => void;
}

export function ClueLevelField({ value, onChange }: IdiomProps): VNode {
  return (
    <SelectField
      label="Clue level"
      value={value.clueLevel ?? "mixed"}
      choices={LEVELS}
      onChange={(level) => onChange({ clueLevel: level === "mixed" ? undefined : level })}
    />
  );
}

export function LanguageFields({ value, onChange }: IdiomProps): VNode {
  return (
    <div class="columns">
      <SelectField
        label="Language"
        value={value.british ? "british" : (languageOfDraft(value) ?? "en")}
        choices={LANGUAGES}
        onChange={(choice) => onChange({ lang: choice === "british" ? "en" : choice, british: choice === "british" })}
      />
      {isEnglish(value) ? (
        <ClueLevelField value={value} onChange={onChange} />
      ) : (
        <p class="hint">The built-in words and clues are English. Add your own words under Lists.</p>
      )}
    </div>
  );
}
