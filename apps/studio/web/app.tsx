import type { VNode } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { CrosswordView } from "./crossword/view.js";
import { KakuroView } from "./kakuro/view.js";
import { type Route, route } from "./route.js";
import { SolverView } from "./solver/view.js";
import { StoreAlerts } from "./store/alerts.js";
import { Message } from "./ui/message.js";
import { dismiss, Notices } from "./ui/notices.js";
import { messageOf } from "./ui/text.js";
import { WordListView } from "./word-list/view.js";

const VIEWS: Readonly<Record<Route, { readonly title: string; readonly View: () => VNode }>> = {
  crossword: { title: "Crossword", View: CrosswordView },
  "word-list": { title: "From a word list", View: WordListView },
  kakuro: { title: "Kakuro", View: KakuroView },
  solver: { title: "Word-search solver", View: SolverView },
};

/** Keeps a fault in one view from blanking the page. */
function Guarded({ View }: { readonly View: () => VNode }): VNode {
  const [error] = useErrorBoundary();
  if (!error) return <View />;
  return <Message tone="error">This page could not be drawn ({messageOf(error)}). Reload to try again.</Message>;
}

export function App(): VNode {
  const { title, View } = VIEWS[route.value];
  useEffect(() => {
    document.title = `${title} · Gridwright studio`;
    return dismiss;
  }, [title]);
  return (
    <>
      <header class="masthead">
        <span class="brand">
          <img src="icon.svg" alt="" width={26} height={26} />
          Gridwright
        </span>
        <nav aria-label="Puzzles">
          {Object.entries(VIEWS).map(([name, view]) => (
            <a key={name} href={`#${name}`} aria-current={name === route.value ? "page" : undefined}>
              {view.title}
            </a>
          ))}
        </nav>
        <a class="small-print" href="licences.txt" target="_blank" rel="noreferrer">
          Licences
        </a>
      </header>
      <main>
        <h1 class="spoken">{title}</h1>
        <StoreAlerts />
        <Guarded key={route.value} View={View} />
        <Notices />
      </main>
    </>
  );
}
