// What an address shows when its puzzle cannot be opened.
import type { VNode } from "preact";
import { HOME, type Screen } from "../route.js";
import { nameOf } from "../store/cards.js";
import { FAULTS } from "../store/record.js";
import { Button } from "../ui/button.js";
import { download, fileStem } from "../ui/download.js";

export function Nowhere(): VNode {
  return (
    <div class="stack dead-end">
      <h1>There is no such puzzle here</h1>
      <p class="muted">
        A puzzle's address works only in the browser that holds it. To move puzzles, export the library there and import
        it here.
      </p>
      <a class="button" href={HOME}>
        Go to the library
      </a>
    </div>
  );
}

export function Unreadable({ card, fault, record }: Extract<Screen, { at: "unreadable" }>): VNode {
  return (
    <div class="stack dead-end">
      <h2>This puzzle {FAULTS[fault]}</h2>
      <p class="muted">It has been left as it is. If it has earlier versions, they are in the menu above.</p>
      <Button onClick={() => download(`${fileStem(nameOf(card), "puzzle")}.json`, record)}>
        Download the saved data
      </Button>
    </div>
  );
}
