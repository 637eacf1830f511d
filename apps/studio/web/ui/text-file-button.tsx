import { decodeText } from "@gridwright/lexicon";
import { FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { bytesOf, LARGEST_TEXT } from "../work/data.js";
import { FileButton } from "./button.js";
import { notify } from "./notices.js";

interface TextFileProps {
  /** It may throw to refuse the text. */
  readonly onText: (text: string, file: string) => void | Promise<void>;
  readonly onFailure: (error: unknown) => void;
}

/** Opens a text file, in any encoding that the commands read. */
export function TextFileButton({ onText, onFailure }: TextFileProps): VNode {
  const open = async (file: File): Promise<void> => {
    const bytes = await bytesOf(file, LARGEST_TEXT);
    const doubts: string[] = [];
    await onText(decodeText(bytes, { file: file.name, onDoubt: (doubt) => doubts.push(doubt) }), file.name);
    if (doubts.length > 0) notify("warning", ...doubts);
  };
  return (
    <FileButton icon={FolderOpen} onFile={(file) => open(file).catch(onFailure)}>
      Open
    </FileButton>
  );
}
