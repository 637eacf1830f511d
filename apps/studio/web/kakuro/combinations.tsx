import { combinations, type Run } from "@gridwright/kakuro";
import type { VNode } from "preact";
import { capitalised, counted } from "../ui/text.js";
import { type Game, setsLeft } from "./game.js";
import { cursorRuns } from "./state.js";

function RunSets({ played, run }: { readonly played: Game; readonly run: Run }): VNode {
  const { sum, cells, direction = "across" } = run;
  const left = new Set(setsLeft(played, run).sets.map((set) => set.join("+")));
  const all = sum ? combinations({ sum, length: cells.length }).sets.map((set) => set.join("+")) : [];
  return (
    <div class="stack close">
      <h3>
        {capitalised(direction)}{" "}
        <span class="muted">
          {sum || "no sum"} in {counted(cells.length, "cell")}
        </span>
      </h3>
      <ul class="sets">
        {all.map((set) => (
          <li key={set}>
            {left.has(set) ? (
              set
            ) : (
              <s>
                {set}
                <span class="spoken"> is ruled out</span>
              </s>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The ways to make the two sums at the cursor. Those that the digits written rule out are struck through. */
export function CombinationsPanel({ played }: { readonly played: Game }): VNode {
  return (
    <section class="stack ruled" aria-label="Combinations">
      <h2>Combinations</h2>
      {cursorRuns.value.map((run) => (
        <RunSets key={run.direction} played={played} run={run} />
      ))}
    </section>
  );
}
