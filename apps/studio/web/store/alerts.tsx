import type { VNode } from "preact";
import { Button } from "../ui/button.js";
import { download } from "../ui/download.js";
import { Message } from "../ui/message.js";
import { type Trouble, troubles } from "./kept.js";
import type { Part } from "./schemas.js";

const NAMES: Readonly<Record<Part, string>> = {
  crossword: "crossword",
  words: "choice of lists and scores",
  wordList: "word list",
  kakuro: "kakuro",
  solver: "word search",
  print: "page setup",
};

function Alert({ part, trouble }: { readonly part: Part; readonly trouble: Trouble }): VNode {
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
        Your saved {NAMES[part]}{" "}
        {trouble.fault === "newer" ? "is from a newer version of the studio" : "cannot be read"}. It has been left as it
        is, and changes to the {NAMES[part]} will not be saved until you replace it.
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
      {Object.entries(troubles.value).map(
        ([part, trouble]) => trouble && <Alert key={part} part={part as Part} trouble={trouble} />,
      )}
    </div>
  );
}
