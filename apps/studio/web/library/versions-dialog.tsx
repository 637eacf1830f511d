import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addressOf, followAddress, goTo } from "../route.js";
import { describeRecord, nameOf } from "../store/cards.js";
import { type Card, readVersions, type Version } from "../store/database.js";
import { add, recordOf, saveAll, update } from "../store/library.js";
import { FAULTS, readRecord } from "../store/record.js";
import { Button } from "../ui/button.js";
import { type Closable, Dialog } from "../ui/dialog.js";
import { Remarks } from "../ui/message.js";
import { notify } from "../ui/notices.js";
import { whenOf } from "../ui/text.js";
import { useAttempt } from "../work/hooks.js";
import { Thumbnail } from "./picture.js";

export function VersionsDialog({ card, onClose }: Closable & { readonly card: Card }): VNode {
  const [versions, setVersions] = useState<readonly Version[]>();
  const [error, attempt] = useAttempt();
  useEffect(
    () => attempt(async () => setVersions((await saveAll().then(() => readVersions(card.id))).reverse())),
    [card.id],
  );
  const bringBack = ({ record, time }: Version, asCopy: boolean): void =>
    attempt(async () => {
      const reading = readRecord(card.kind, record);
      if ("fault" in reading) throw new Error(`that version ${FAULTS[reading.fault]}`);
      onClose();
      if (asCopy) return goTo(addressOf(add(card.kind, reading.value, { name: `${nameOf(card)} (earlier)` })));
      update(card, reading.value, { record: (await recordOf(card.id)) ?? "", before: "Restore" });
      await followAddress();
      notify("success", `Restored the version of ${whenOf(time, true)}. What it replaced is now an earlier version`);
    });
  return (
    <Dialog title="Earlier versions" onClose={onClose}>
      <p class="hint">
        {versions?.length === 0 && "There are none yet. "}A version is kept every few minutes as you work, and before
        any sweeping change.
      </p>
      <Remarks tone="error" lines={[error]} />
      <ol class="puzzle-rows">
        {versions?.map((version) => {
          const { picture, facts } = describeRecord(card.kind, version.record);
          return (
            <li key={version.time}>
              <Thumbnail picture={picture} />
              <div class="spacer">
                <b>{whenOf(version.time, true)}</b>
                <p class="hint">{[...facts, ...(version.before ? [`before ${version.before}`] : [])].join(" · ")}</p>
              </div>
              <Button look="quiet" onClick={() => bringBack(version, true)}>
                Open a copy
              </Button>
              <Button onClick={() => bringBack(version, false)}>Restore</Button>
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}
