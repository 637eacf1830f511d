import { DICTIONARY_NAMES } from "@gridwright/dictionaries";
import { Download, Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { newId } from "../store/id.js";
import { deleteList, readList, writeList } from "../store/own-lists.js";
import { Button, FileButton } from "../ui/button.js";
import { download } from "../ui/download.js";
import { CheckField, NumberField, SelectField } from "../ui/fields.js";
import { Remarks } from "../ui/message.js";
import { notify, notifyFailure, offerUndo } from "../ui/notices.js";
import { counted, named } from "../ui/text.js";
import { Working } from "../ui/working.js";
import { Lane } from "../work/lane.js";
import { isEnglish } from "./draft.js";
import type { FileJobs } from "./file-worker.js";
import { createFileWorker } from "./lanes.js";
import { RescoreDialog } from "./rescore-dialog.js";
import { changeWords, language, source, words } from "./state.js";

const BUILT_IN = { ...named(DICTIONARY_NAMES), xlarge: "Extra large", none: "None" };

/** It outlives the tab, so that a long list goes on loading. */
const lane = new Lane<FileJobs>(createFileWorker);

async function addList(file: File): Promise<void> {
  const id = newId();
  const { size, remarks } = await lane.run("addList", { file, id, lang: language.value });
  lane.release();
  changeWords({ own: [...words.value.own, { id, name: file.name, size, used: true }] });
  notify(remarks.length > 0 ? "note" : "success", `Added ${counted(size, "word")} from ${file.name}`, ...remarks);
}

async function removeList(id: string): Promise<void> {
  const at = words.value.own.findIndex((list) => list.id === id);
  const list = words.value.own[at];
  changeWords({ own: words.value.own.toSpliced(at, 1) });
  const bytes = await readList(id);
  await deleteList(id);
  const putBack = async (): Promise<void> => {
    if (bytes) await writeList(id, bytes);
    changeWords({ own: words.value.own.toSpliced(at, 0, list) });
  };
  offerUndo(`Removed ${list.name}`, () => putBack().catch(notifyFailure));
}

function OwnLists(): VNode {
  const { own } = words.value;
  return (
    <div class="stack close ruled">
      <h2>Your lists</h2>
      <p class="hint">One WORD;SCORE on each line. Where lists share a word, the last list's score counts.</p>
      <ul>
        {own.map(({ id, name, size, used }) => (
          <li key={id} class="row">
            <div class="spacer">
              <CheckField
                label={`${name} (${counted(size, "word")})`}
                value={used}
                onChange={(used) =>
                  changeWords({ own: own.map((list) => (list.id === id ? { ...list, used } : list)) })
                }
              />
            </div>
            <Button
              icon={X}
              label={`Remove ${name}`}
              look="quiet"
              onClick={() => removeList(id).catch(notifyFailure)}
            />
          </li>
        ))}
      </ul>
      <div class="row">
        <FileButton icon={Plus} multiple onFile={(file) => addList(file).catch(notifyFailure)}>
          Add a list
        </FileButton>
        {lane.progress.value && <Working label="Reading" />}
      </div>
    </div>
  );
}

function OwnScores(): VNode {
  const { rescored } = words.value;
  const [adding, setAdding] = useState(false);
  const save = (): void => download("my-scores.txt", rescored.map(({ word, score }) => `${word};${score}\n`).join(""));
  return (
    <div class="stack close ruled">
      <h2>Your scores</h2>
      <p class="hint">These come before every list, in every puzzle.</p>
      <div class="row">
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Add a word
        </Button>
        <Button icon={Download} look="quiet" disabled={rescored.length === 0} onClick={save}>
          Save as a list
        </Button>
      </div>
      <ul aria-label="Your scores">
        {rescored.map(({ word, score }) => (
          <li key={word} class="row">
            <span class="spacer answer">{word}</span>
            <span class="muted">{score === 0 ? "banned" : score}</span>
            <Button
              icon={X}
              label={`Remove your score for ${word}`}
              look="quiet"
              onClick={() => changeWords({ rescored: rescored.filter((other) => other.word !== word) })}
            />
          </li>
        ))}
      </ul>
      {adding && <RescoreDialog onClose={() => setAdding(false)} />}
    </div>
  );
}

/** Which words the candidates and autofill draw on. */
export function Lists(): VNode {
  const { builtIn, minScore } = words.value;
  return (
    <>
      <div class="columns">
        <SelectField
          label="Built-in list"
          value={builtIn}
          choices={BUILT_IN}
          onChange={(builtIn) => changeWords({ builtIn })}
        />
        <NumberField
          label="Lowest score"
          min={0}
          max={1_000_000}
          value={minScore}
          onChange={(minScore) => changeWords({ minScore })}
        />
      </div>
      {builtIn !== "none" && !isEnglish(source.value) && (
        <Remarks
          tone="warning"
          lines={["The built-in list is English. Add a list in this puzzle's language, and choose None above"]}
        />
      )}
      <OwnLists />
      <OwnScores />
    </>
  );
}
