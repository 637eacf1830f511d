import type { VNode } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { BookView } from "./book/view.js";
import { CrosswordView } from "./crossword/view.js";
import { FinishedView } from "./finished/view.js";
import { HomeView } from "./home/view.js";
import { KakuroView } from "./kakuro/view.js";
import { PlayView } from "./play/view.js";
import { type Screen, screen } from "./route.js";
import { Masthead } from "./shell/masthead.js";
import { Nowhere, Unreadable } from "./shell/missing.js";
import { SolverView } from "./solver/view.js";
import { StoreAlerts } from "./store/alerts.js";
import { nameOf } from "./store/cards.js";
import type { Kind } from "./store/kinds.js";
import { cards } from "./store/library.js";
import { Message } from "./ui/message.js";
import { Notices } from "./ui/notices.js";
import { messageOf } from "./ui/text.js";
import { WordListView } from "./word-list/view.js";

const VIEWS: Readonly<Record<Kind, () => VNode>> = {
  crossword: CrosswordView,
  wordList: WordListView,
  kakuro: KakuroView,
  solver: SolverView,
  finished: FinishedView,
  book: BookView,
};

/** Keeps a fault in one view from blanking the page. */
function Guarded({ shown }: { readonly shown: Screen }): VNode {
  const [error] = useErrorBoundary();
  if (error) {
    return <Message tone="error">This page could not be drawn ({messageOf(error)}). Reload to try again.</Message>;
  }
  if (!("card" in shown)) return shown.at === "home" ? <HomeView /> : <Nowhere />;
  if (shown.at === "unreadable") return <Unreadable {...shown} />;
  if (shown.at === "play") return <PlayView kind={shown.card.kind} />;
  const View = VIEWS[shown.card.kind];
  return <View />;
}

/** It stands apart from `App`, since a card changes with every key. */
function Heading(): VNode {
  const shown = screen.value;
  const card = "card" in shown ? (cards.value.get(shown.card.id) ?? shown.card) : undefined;
  const name = card && nameOf(card);
  useEffect(() => {
    document.title = name ? `${name} · Gridwright` : "Gridwright studio";
  }, [name]);
  return <Masthead card={card} at={shown.at} />;
}

export function App(): VNode {
  const shown = screen.value;
  return (
    <>
      <Heading />
      <main>
        <StoreAlerts />
        <Guarded key={"card" in shown ? `${shown.at} ${shown.card.id}` : shown.at} shown={shown} />
        <Notices />
      </main>
    </>
  );
}
