import { decodeText, withFile } from "@gridwright/lexicon";
import { FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { bytesOf } from "../work/data.js";
import { FileButton } from "./button.js";

/** A text box with more than this in it would stall the page. */
const LARGEST_TEXT = 2 ** 20;

interface TextFileProps {
  /** It may throw to refuse the text. */
  readonly onText: (text: string, file: string) => void | Promise<void>;
  readonly onFailure: (error: unknown) => void;
}

/** Opens a text file, in any encoding that the commands read. */
export function TextFileButton({ onText, onFailure }: TextFileProps): VNode {
  const open = async (file: File): Promise<void> => {
    const bytes = await bytesOf(file, LARGEST_TEXT);
    await onText(
      withFile(file.name, () => decodeText(bytes)),
      file.name,
    );
  };
  return (
    <FileButton icon={FolderOpen} onFile={(file) => open(file).catch(onFailure)}>
      Open
    </FileButton>
  );
}
