import { CLUE_LEVELS } from "@gridwright/dictionaries";
import { MASKS } from "@gridwright/wordsearch";
import type { VNode } from "preact";
import { CheckField, SelectField, TextField } from "../ui/fields.js";
import { LANGUAGE_NAMES } from "../ui/languages.js";
import { SizeFields } from "../ui/size-fields.js";
import { named } from "../ui/text.js";
import { change, settings } from "./state.js";

const LEVELS = { easy: "Across and down", medium: "Diagonals too", hard: "Backwards too" };
const SHAPES = { none: "Rectangle", ...named(MASKS) };
const SIZES = { roomy: "Comfortable", tight: "As small as possible", fixed: "Chosen by me" };
const CLUES = { ...named(CLUE_LEVELS), none: "Do not look them up" };
const SPELLINGS = { typed: "Spelled as typed", folded: "Without accents", ...LANGUAGE_NAMES };
const FIRST_SIZE = { width: 15, height: 15 };

function WordSearchOptions(): VNode {
  const { level, mask, size, message, lowerCase, listClues = false } = settings.value;
  return (
    <>
      <div class="columns">
        <SelectField label="Directions" value={level} choices={LEVELS} onChange={(level) => change({ level })} />
        <SelectField label="Shape" value={mask} choices={SHAPES} onChange={(mask) => change({ mask })} />
        <SelectField
          label="Size"
          value={typeof size === "string" ? size : "fixed"}
          choices={SIZES}
          onChange={(size) => change({ size: size === "fixed" ? FIRST_SIZE : size })}
        />
        <TextField
          label="Hidden message"
          placeholder="In the spare letters"
          value={message}
          onChange={(message) => change({ message })}
        />
      </div>
      {typeof size !== "string" && <SizeFields size={size} min={2} onChange={(size) => change({ size })} />}
      <CheckField label="Small letters" value={lowerCase} onChange={(lowerCase) => change({ lowerCase })} />
      <CheckField
        label="List clues in place of words"
        value={listClues}
        onChange={(listClues) => change({ listClues })}
      />
    </>
  );
}

function CrosswordOptions(): VNode {
  const { limit } = settings.value;
  return (
    <>
      <CheckField
        label="Limit the size"
        value={limit !== undefined}
        onChange={(isLimited) => change({ limit: isLimited ? FIRST_SIZE : undefined })}
      />
      {limit && <SizeFields size={limit} min={2} onChange={(limit) => change({ limit })} />}
    </>
  );
}

export function Options(): VNode {
  const { kind, foldAccents, lang, dropArticles = false, lookUpClues, clueLevel = "easy", listClues } = settings.value;
  const needsClues = kind === "crossword" || (kind === "wordsearch" && listClues);
  return (
    <div class="stack close">
      <div class="columns">
        <SelectField
          label="Language"
          value={lang ?? (foldAccents ? "folded" : "typed")}
          choices={SPELLINGS}
          onChange={(choice) =>
            change({
              lang: choice === "typed" || choice === "folded" ? undefined : choice,
              foldAccents: choice === "folded",
            })
          }
        />
        {needsClues && (lang ?? "en") === "en" && (
          <SelectField
            label="Missing clues"
            value={lookUpClues ? clueLevel : "none"}
            choices={CLUES}
            onChange={(level) =>
              change({ lookUpClues: level !== "none", clueLevel: level === "none" ? undefined : level })
            }
          />
        )}
      </div>
      {lang && (
        <CheckField
          label="Leave articles out of the grid"
          value={dropArticles}
          onChange={(dropArticles) => change({ dropArticles })}
        />
      )}
      {kind === "wordsearch" ? <WordSearchOptions /> : <CrosswordOptions />}
    </div>
  );
}
