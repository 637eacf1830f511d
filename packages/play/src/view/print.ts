import { STYLES } from "./styles.generated.js";

/** Unlike a `<style>` element, a constructed sheet needs no leave from a site's Content Security Policy. */
export function adoptStyles(root: DocumentOrShadowRoot, view: typeof globalThis): void {
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets = [sheet];
}

/** Prints the player without the site around it, from a copy in a frame of its own. */
export function printPlayer(inside: Element): void {
  const root = inside.getRootNode() as ShadowRoot;
  const player = root.querySelector(".frame") as Element;
  root.querySelector("iframe")?.remove();
  const frame = root.appendChild(Object.assign(document.createElement("iframe"), { className: "unseen", inert: true }));
  const copy = frame.contentDocument;
  // In a sandbox the frame is out of reach, but there the player is all that the page holds.
  if (copy?.defaultView) {
    adoptStyles(copy, copy.defaultView);
    copy.title = document.title;
    copy.body.append(player.cloneNode(true));
  }
  (copy?.defaultView ?? window).print();
}
