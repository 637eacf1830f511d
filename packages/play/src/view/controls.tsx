import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

/** Strokes on a square of 24. */
const ICONS = {
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  redo: "m16 5 4 4-4 4m4-4H9.5a5 5 0 0 0 0 10H14",
  check: "m5 12.5 4.5 4.5L19 7.5",
  reveal: "M2.5 12Q6 5.5 12 5.5T21.5 12Q18 18.5 12 18.5T2.5 12M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  more: "M4 12h2m5 0h2m5 0h2",
  print: "M7 8V4h10v4M7 16H4V8h16v8h-3M7 13h10v7H7z",
  pause: "M9 7v10m6-10v10",
  resume: "m8 6 10 6-10 6z",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  erase: "M9 5h12v14H9l-6.5-7zm3 4.5 5 5m0-5-5 5",
  keyboard: "M2.5 6h19v12h-19zM8 14.5h8M7 10h.1M12 10h.1M17 10h.1",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  previous: "m14.5 6-6 6 6 6",
  next: "m9.5 6 6 6-6 6",
  down: "m6 9.5 6 6 6-6",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  zoom: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20M8 10.5h5M10.5 8v5",
  theme: "M20 14A8.2 8.2 0 1 1 10 4a7 7 0 0 0 10 10",
  rebus: "M4 4h16v16H4zM8 12h.1M12 12h.1M16 12h.1",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2Q12 12.5 12 14.5M12 19h.1",
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** The names whose values are truthy, as a class attribute. */
export function classes(names: Readonly<Record<string, unknown>>): string {
  let list = "";
  for (const name in names) if (names[name]) list += list ? ` ${name}` : name;
  return list;
}

/** Preact skips a node that it has drawn before, so this makes each item of a long list anew only when its `look` changes. */
export function useDrawn(owner: object): (index: number, look: string, draw: () => VNode) => VNode {
  const drawn = useMemo((): { look: string; node: VNode }[] => [], [owner]);
  return (index, look, draw) => {
    if (drawn[index]?.look !== look) drawn[index] = { look, node: draw() };
    return drawn[index].node;
  };
}

interface ButtonProps {
  readonly icon?: IconName | undefined;
  /** The name of a button that shows only an icon, or may. */
  readonly label?: string | undefined;
  readonly class?: string | undefined;
  readonly pressed?: boolean | undefined;
  readonly disabled?: boolean | undefined;
  /** Left out of the Tab order, because a key does the same. */
  readonly skipped?: boolean | undefined;
  readonly onClick: (event: MouseEvent) => void;
  readonly children?: ComponentChildren;
}

/** A button that leaves the focus, and so a phone's keyboard, where it is. */
export function Button({ icon, label, pressed, skipped, children, ...rest }: ButtonProps): VNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      tabIndex={skipped ? -1 : undefined}
      onMouseDown={(event) => event.preventDefault()}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface MenuProps {
  readonly icon: IconName;
  readonly label: string;
  /** Called when an item has been chosen. */
  readonly onChosen: () => void;
  readonly children: ComponentChildren;
}

/** Buttons that drop down. It closes on a choice, on Escape, and when the pointer or the focus goes elsewhere. */
export function Menu({ icon, label, onChosen, children }: MenuProps): VNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => menu.current?.removeAttribute("open");
  useLayoutEffect(() => {
    const element = menu.current as HTMLDetailsElement;
    const listening = new AbortController();
    const { signal } = listening;
    const closeIfOutside = (event: Event): unknown => event.composedPath().includes(element) || close();
    addEventListener("pointerdown", closeIfOutside, { signal });
    element.getRootNode().addEventListener("focusin", closeIfOutside, { signal });
    return () => listening.abort();
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    const stops = [...(menu.current?.querySelectorAll<HTMLElement>("summary, button:enabled") ?? [])];
    const shown = stops.filter((stop) => stop.offsetWidth > 0);
    const at = shown.indexOf(event.target as HTMLElement);
    const target = { Escape: 0, ArrowDown: (at + 1) % shown.length, ArrowUp: at - 1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    menu.current?.toggleAttribute("open", event.key !== "Escape");
    shown.at(target)?.focus();
  };
  const chosen = (): void => {
    close();
    onChosen();
  };
  return (
    <details ref={menu} class={`menu ${icon}`} onKeyDown={onKeyDown}>
      <summary aria-label={label} title={label}>
        <Icon name={icon} />
        <span>{label}</span>
      </summary>
      <div onClickCapture={chosen}>{children}</div>
    </details>
  );
}

/** Keeps the element that matches a selector in view within a scrolling box, without moving the page. */
export function useInView<Box extends HTMLElement>(
  selector: string,
  when: readonly unknown[],
): { current: Box | null } {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const follow = (): void => {
      const item = ref.current?.querySelector(selector)?.getBoundingClientRect();
      const box = ref.current?.getBoundingClientRect();
      if (!item || !box) return;
      const shift = (start: "left" | "top", end: "right" | "bottom"): number => {
        const margin = Math.max(0, Math.min(40, (box[end] - box[start] - item[end] + item[start]) / 2));
        return Math.min(item[start] - margin - box[start], Math.max(0, item[end] + margin - box[end]));
      };
      ref.current?.scrollBy(shift("left", "right"), shift("top", "bottom"));
    };
    // An observer reports once after the next layout, so no key press waits for one, and again if the box is resized.
    const observer = new ResizeObserver(follow);
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, when);
  return ref;
}
