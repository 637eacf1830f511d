// What a puzzle's pages and a book's have in common.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Saved } from "../store/schemas.js";
import { Button, FileButton } from "../ui/button.js";

export const PAPERS: Readonly<Record<Saved<"print">["paper"], string>> = {
  a4: "A4",
  letter: "US Letter",
  a5: "A5",
  "5.5x8.5in": "5.5 × 8.5 inch book",
  "6x9": "6 × 9 inch book",
  "7x10in": "7 × 10 inch book",
  "8x10in": "8 × 10 inch book",
};

/** The user's own font, until the page is closed. */
export const font = signal<File | undefined>();

export function FontButton(): VNode {
  const setFont = (file?: File): void => {
    font.value = file;
  };
  return font.value ? (
    <Button look="quiet" onClick={setFont}>
      Stop using {font.value.name}
    </Button>
  ) : (
    <FileButton look="quiet" onFile={setFont}>
      Add a font…
    </FileButton>
  );
}
