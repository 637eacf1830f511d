const LONGEST_NAME = 60;
/** Some browsers read the file only after asking the user where to put it. */
const KEPT_FOR_MS = 60_000;

export function download(name: string, content: BlobPart | Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR_MS);
}

/** A file's name without its extension, from the words of a title. */
export function fileStem(title: string | undefined, fallback: string): string {
  const words = [title, fallback].map((text) => text?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)).find(Boolean) ?? [];
  return [...words.join("-")].slice(0, LONGEST_NAME).join("");
}
