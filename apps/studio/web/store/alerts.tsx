import type { VNode } from "preact";
import { Button } from "../ui/button.js";
import { download } from "../ui/download.js";
import { Message } from "../ui/message.js";
import { type Setting, type Trouble, troubles } from "./kept.js";
import { isRefused, saveAll } from "./library.js";
import { FAULTS } from "./record.js";

const NAMES: Readonly<Record<Setting, string>> = {
  words: "choice of lists and scores",
  print: "page setup",
};

function Alert({ part, trouble }: { readonly part: Setting; readonly trouble: Trouble }): VNode {
  if (trouble.fault === "refused") {
    return (
      <Message tone="error">
        Your {NAMES[part]} is not being saved, because the browser's storage is full or turned off. Download what you
        want to keep.
      </Message>
    );
  }
  return (
    <Message tone="error">
      <p>
        Your saved {NAMES[part]} {FAULTS[trouble.fault]}. It has been left as it is, and changes to the {NAMES[part]}{" "}
        will not be saved until you replace it.
      </p>
      <div class="row">
        <Button onClick={() => download(`gridwright-${part}.json`, trouble.stored)}>Download the saved data</Button>
        <Button onClick={trouble.replace}>Replace it</Button>
      </div>
    </Message>
  );
}

/** Says which work is not being saved, for as long as that is so. */
export function StoreAlerts(): VNode {
  return (
    <div class="store-alerts">
      {isRefused.value && (
        <Message tone="error">
          <p>
            Your latest changes are not being saved, because the browser's storage is full or turned off. Download what
            you want to keep.
          </p>
          <div class="row">
            <Button onClick={saveAll}>Try again</Button>
          </div>
        </Message>
      )}
      {Object.entries(troubles.value).map(
        ([part, trouble]) => trouble && <Alert key={part} part={part as Setting} trouble={trouble} />,
      )}
    </div>
  );
}
