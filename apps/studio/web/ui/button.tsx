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
  readonly disabled?: boolean;
  /** A click leaves the focus, and so a tablet's keyboard, where it is. */
  readonly keepsFocus?: boolean;
  /** Without this, the button submits its form. */
  readonly onClick?: () => void;
}

export function Button(props: ButtonProps): VNode {
  const { children, icon: Icon, label, keys, look, pressed, disabled, keepsFocus, onClick } = props;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classes({ button: true, [look ?? "plain"]: true, square: children === undefined })}
      aria-label={label}
      title={keys ? `${label ?? children} (${keys})` : label}
      aria-pressed={pressed}
      disabled={disabled}
      onMouseDown={(event) => keepsFocus && event.preventDefault()}
      onClick={() => onClick?.()}
    >
      {Icon && <Icon size={17} aria-hidden="true" />}
      {children}
    </button>
  );
}

export function FileButton({
  onFile,
  ...button
}: Omit<ButtonProps, "onClick"> & { readonly onFile: (file: File) => void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Otherwise the same file, once mended, could not be chosen again.
          currentTarget.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}
