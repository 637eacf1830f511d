import { Ellipsis, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button.js";
import { moveInList } from "./roving.js";

export type MenuItem = readonly [name: string, icon: LucideIcon, action: () => void];

/** A button that opens a short list of actions. */
export function Menu({ label, items }: { readonly label: string; readonly items: readonly MenuItem[] }): VNode {
  const [isOpen, setOpen] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const focus = (selector: string): void => box.current?.querySelector<HTMLElement>(selector)?.focus();
  const close = (): void => {
    focus("button");
    setOpen(false);
  };
  useLayoutEffect(() => {
    focus("li button");
    box.current?.querySelector("ul")?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  return (
    <div
      ref={box}
      class="menu"
      onFocusOut={({ relatedTarget }) => box.current?.contains(relatedTarget as Node) || setOpen(false)}
    >
      <Button
        icon={Ellipsis}
        label={label}
        look="quiet"
        expanded={isOpen}
        keepsFocus
        onClick={isOpen ? close : () => setOpen(true)}
      />
      {isOpen && (
        <ul onKeyDown={(event) => (event.key === "Escape" ? close() : moveInList(event))}>
          {items.map(([name, icon, action]) => (
            <li key={name}>
              <Button
                icon={icon}
                look="quiet"
                keepsFocus
                onClick={() => {
                  close();
                  action();
                }}
              >
                {name}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
