import type { VNode } from "preact";
import { type Closable, Dialog } from "./dialog.js";

export type KeyGuide = readonly (readonly [keys: string, action: string])[];

export function KeysDialog({ guide, onClose }: Closable & { readonly guide: KeyGuide }): VNode {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl class="keys">
        {guide.map(([keys, action]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
