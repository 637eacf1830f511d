import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../ui/download.js";
import { Remarks } from "../ui/message.js";
import { counted } from "../ui/text.js";
import { useAttempt } from "../work/hooks.js";
import type { SavedFile } from "./worker.js";

export type Making = Promise<Omit<SavedFile, "content"> & { readonly content: BlobPart | Uint8Array }>;

/** For a dialog of downloads: the function that saves a file once it is made, and the report of how that went. */
export function useSaving(): [save: (name: string, making: Making) => void, report: VNode] {
  const [error, attempt] = useAttempt();
  const [saved, setSaved] = useState<{ readonly summary: string; readonly warnings: readonly string[] }>();
  const save = (name: string, making: Making): void =>
    attempt(async () => {
      setSaved(undefined);
      const { content, pages, warnings } = await making;
      download(name, content);
      setSaved({ summary: `Downloaded ${name}${pages ? ` (${counted(pages, "page")})` : ""}`, warnings });
    });
  const report = (
    <>
      <Remarks tone="error" lines={[error]} />
      {saved && (
        <Remarks tone={saved.warnings.length ? "warning" : "success"} lines={[saved.summary, ...saved.warnings]} />
      )}
    </>
  );
  return [save, report];
}
