import { cellName, type Explanation, TECHNIQUES } from "@gridwright/kakuro";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { Remarks } from "../ui/message.js";
import { type Game, withEntries } from "./game.js";
import { moves, player, spotlight } from "./state.js";

interface HintProps {
  readonly played: Game;
  readonly hint: Explanation;
}

/** The steps to the next digit. The board shows the cells of the step that is chosen. */
export function Hint({ played, hint }: HintProps): VNode {
  const { steps } = hint;
  const [shown, setShown] = useState(steps.length - 1);
  useLayoutEffect(() => {
    const step = steps[shown];
    spotlight.value =
      hint.status === "mistake"
        ? { wrong: hint.conflict.wrong.length > 0 ? hint.conflict.wrong : hint.conflict.cells }
        : { reason: step?.cells, target: step && [...step.placements, ...step.eliminations].map(({ cell }) => cell) };
    if (player.current) player.current.cursor = (spotlight.value.target ?? spotlight.value.wrong)?.[0];
    return () => {
      spotlight.value = {};
    };
  }, [hint, shown]);

  if (hint.status === "mistake") return <Remarks tone="warning" lines={[hint.conflict.reason]} />;
  const placements = steps.flatMap((step) => step.placements);
  if (placements.length === 0) {
    const line =
      hint.status === "ambiguous"
        ? "This puzzle has several solutions, and no further digit is certain"
        : "There is no cell left to fill";
    return <Remarks tone="note" lines={[line]} />;
  }
  const take = (): void => {
    moves.commit(
      withEntries(
        played,
        placements.reduce((now, { cell, digit }) => now.with(cell, digit), played.entries),
      ),
    );

    player.current?.focus();
  };
  return (
    <div class="stack close">
      <ol class="steps">
        {steps.map(({ technique, sentence, consequences }, index) => (
          <li key={index}>
            <button type="button" aria-pressed={index === shown} onClick={() => setShown(index)}>
              <b>{TECHNIQUES[technique].name}</b> {sentence}
            </button>
            {index === shown && consequences && (
              <ol>
                {consequences.map((step, at) => (
                  <li key={at}>{step.sentence}</li>
                ))}
              </ol>
            )}
          </li>
        ))}
      </ol>
      <div class="row">
        <Button onClick={take}>
          Write {placements.map(({ cell, digit }) => `${digit} in ${cellName(played.puzzle, cell)}`).join(", ")}
        </Button>
      </div>
    </div>
  );
}
