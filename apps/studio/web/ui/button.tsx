import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "./text.js";

interface ButtonProps {
  readonly children?: ComponentChildren;
  readonly icon?: LucideIcon;
  /** The name of a button that shows only an icon, or a fuller name than its text. */
  readonly label?: string;
  /** Keys that do the same, for the tooltip. */
  readonly keys?: string;
  readonly look?: "primary" | "quiet";
  readonly pressed?: boolean;
  readonly expanded?: boolean;
  readonly disabled?: boolean;
  /** A click leaves the focus, and so a tablet's keyboard, where it is. */
  readonly keepsFocus?: boolean;
  /** Without this, the button submits its form. */
  readonly onClick?: () => void;
}

let lastClicked: string | undefined;

/** Whether this is the rest of a double click on another button, whose place this one has taken. */
function isStray({ detail, currentTarget }: MouseEvent): boolean {
  const { ariaLabel, textContent } = currentTarget as HTMLElement;
  const name = `${ariaLabel} ${textContent}`;
  if (detail <= 1) lastClicked = name;
  return name !== lastClicked;
}

export function Button(props: ButtonProps): VNode {
  const { children, icon: Icon, label, keys, look, pressed, expanded, disabled, keepsFocus, onClick } = props;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classes({ button: true, [look ?? "plain"]: true, square: children === undefined })}
      aria-label={label}
      title={keys ? `${label ?? children} (${keys})` : label}
      aria-pressed={pressed}
      aria-expanded={expanded}
      disabled={disabled}
      onMouseDown={(event) => keepsFocus && event.preventDefault()}
      onClick={(event) => (isStray(event) ? event.preventDefault() : onClick?.())}
    >
      {Icon && <Icon size={17} aria-hidden="true" />}
      {children !== undefined && <span>{children}</span>}
    </button>
  );
}

export function FileButton({
  onFile,
  multiple,
  ...button
}: Omit<ButtonProps, "onClick"> & { readonly onFile: (file: File) => void; readonly multiple?: boolean }): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Otherwise the same file, once mended, could not be chosen again.
          currentTarget.value = "";
          for (const file of files) onFile(file);
        }}
      />
    </>
  );
}
