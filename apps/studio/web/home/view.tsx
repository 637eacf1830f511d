import { ScanSearch } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BOOK_PICTURE } from "../book/kind.js";
import { NewCrosswordDialog } from "../crossword/new-dialog.js";
import { NewCodewordDialog } from "../finished/codeword-dialog.js";
import { NewKakuroDialog } from "../kakuro/dialogs.js";
import { OpenButton } from "../library/open.js";
import { Thumbnail } from "../library/picture.js";
import { Shelf } from "../library/shelf.js";
import { createBlank } from "../route.js";
import { Button } from "../ui/button.js";
import type { Closable } from "../ui/dialog.js";
import { type WordList, wordListKind } from "../word-list/kind.js";
import { TopicDialog } from "../word-list/topic-dialog.js";

type Start = { readonly Dialog: (props: Closable) => VNode } | { readonly begin: () => void };

const fromList = (kind: WordList["kind"]): Start => ({
  begin: () => createBlank("wordList", { ...wordListKind.blank, kind }),
});

/** Each has a name, a line about it, a picture's rows, and a way to begin. */
const STARTS: readonly (readonly [string, string, string, Start])[] = [
  ["From a topic", "Ready-made words and clues for a class", "CRAB /O    /REEF /A  I /L  N ", { Dialog: TopicDialog }],
  ["From your words", "A crossword shaped by your own list", " W   /YOURS/ R  U/ D  N/ S   ", fromList("crossword")],
  ["Word search", "Any shape, with a hidden message", "SKQLM/OEBTA/RNEVI/FINDK/UPCHW", fromList("wordsearch")],
  ["Fill-in", "Fit the listed words into the grid", "..F../. I ./..T../.   ./.    ", fromList("fill-in")],
  [
    "Newspaper crossword",
    "A full grid, with a theme and autofill",
    "#GRID/...../...../...../....#",
    { Dialog: NewCrosswordDialog },
  ],
  ["Codeword", "Each number stands for a letter", "C4DE9/2#1#6/85E73/6#9#4/E31C7", { Dialog: NewCodewordDialog }],
  ["Kakuro", "Cross sums, at any size and level", "#####/#13##/#.9../#..../###..", { Dialog: NewKakuroDialog }],
  ["Book", "Your puzzles or new ones, ready to print", BOOK_PICTURE, { begin: () => createBlank("book") }],
];

export function HomeView(): VNode {
  const [open, setOpen] = useState<Extract<Start, { Dialog: unknown }>>();
  const begin = (start: Start): void => ("begin" in start ? start.begin() : setOpen(start));
  return (
    <div class="home">
      <section class="stack" aria-labelledby="ask">
        <div class="row">
          <h1 id="ask" class="spacer">
            What would you like to make?
          </h1>
          <div class="row">
            <Button icon={ScanSearch} onClick={() => createBlank("solver")}>
              Solve a word search
            </Button>
            <OpenButton>Open a file</OpenButton>
          </div>
        </div>
        <ul class="starts">
          {STARTS.map(([name, line, rows, start]) => (
            <li key={name}>
              <Thumbnail picture={{ rows: rows.split("/"), ruled: name !== "Word search" }} />
              <button type="button" onClick={() => begin(start)}>
                {name}
              </button>
              <p class="hint">{line}</p>
            </li>
          ))}
        </ul>
      </section>
      <Shelf />
      {open && <open.Dialog onClose={() => setOpen(undefined)} />}
    </div>
  );
}
