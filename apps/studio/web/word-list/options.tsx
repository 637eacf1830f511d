import { MASKS } from "@gridwright/wordsearch";
import type { VNode } from "preact";
import { CheckField, SelectField, TextField } from "../ui/fields.js";
import { SizeFields } from "../ui/size-fields.js";
import { named } from "../ui/text.js";
import { change, settings } from "./state.js";

const LEVELS = { easy: "Across and down", medium: "Diagonals too", hard: "Backwards too" };
const SHAPES = { none: "Rectangle", ...named(MASKS) };
const SIZES = { roomy: "Comfortable", tight: "As small as possible", fixed: "Chosen by me" };

function WordSearchOptions(): VNode {
  const { level, mask, fixedSize, tight, message, lowerCase } = settings.value;
  return (
    <>
      <div class="columns">
        <SelectField label="Directions" value={level} choices={LEVELS} onChange={(level) => change({ level })} />
        <SelectField label="Shape" value={mask} choices={SHAPES} onChange={(mask) => change({ mask })} />
      </div>
      <SelectField
        label="Size"
        value={fixedSize ? "fixed" : tight ? "tight" : "roomy"}
        choices={SIZES}
        onChange={(size) => change({ fixedSize: size === "fixed", tight: size === "tight" })}
      />
      {fixedSize && <SizeFields size={settings.value} min={2} onChange={change} />}
      <TextField
        label="Hidden message"
        hint="The unused letters spell it."
        value={message}
        onChange={(message) => change({ message })}
      />
      <CheckField label="Small letters" value={lowerCase} onChange={(lowerCase) => change({ lowerCase })} />
    </>
  );
}

function CrosswordOptions(): VNode {
  const { fixedSize, lookUpClues } = settings.value;
  return (
    <>
      <CheckField
        label="Look up missing clues (English)"
        value={lookUpClues}
        onChange={(lookUpClues) => change({ lookUpClues })}
      />
      <CheckField label="Limit the size" value={fixedSize} onChange={(fixedSize) => change({ fixedSize })} />
      {fixedSize && <SizeFields size={settings.value} min={2} onChange={change} />}
    </>
  );
}

export function Options(): VNode {
  const { kind, foldAccents } = settings.value;
  return (
    <div class="stack close">
      {kind === "crossword" ? <CrosswordOptions /> : <WordSearchOptions />}
      <CheckField
        label="Drop accents (É becomes E)"
        value={foldAccents}
        onChange={(foldAccents) => change({ foldAccents })}
      />
    </div>
  );
}
