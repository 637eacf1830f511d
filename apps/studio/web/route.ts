import { signal } from "@preact/signals";

const ROUTES = ["crossword", "word-list", "kakuro", "solver"] as const;
export type Route = (typeof ROUTES)[number];

const fromAddress = (): Route => ROUTES.find((name) => location.hash === `#${name}`) ?? ROUTES[0];

/** The view in the address, so that a reload and the Back button keep it. */
export const route = signal(fromAddress());

addEventListener("hashchange", () => {
  route.value = fromAddress();
});

export function goTo(name: Route): void {
  location.hash = name;
}
