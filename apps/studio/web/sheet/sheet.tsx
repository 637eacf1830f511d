import type { ComponentChildren, VNode } from "preact";

interface SheetProps {
  readonly title?: string | undefined;
  readonly busy: boolean;
  /** Shown over the page. */
  readonly remarks: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The page on which a puzzle is previewed. */
export function Sheet({ title, busy, remarks, children }: SheetProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus
    <section class="sheet-space" aria-label="Puzzle" tabIndex={0}>
      {remarks}
      <div class="sheet" aria-busy={busy}>
        <h2 dir="auto" class={title ? undefined : "spoken"}>
          {title || "Puzzle"}
        </h2>
        {children}
      </div>
    </section>
  );
}
