import type { VNode } from "preact";
import { CodewordGame } from "../game/codeword-game.js";
import type { LetterGame } from "../game/letter-game.js";
import { Button, classes } from "./controls.js";
import type { Session } from "./session.js";

const LAYOUTS: Readonly<Record<string, string>> = {
  de: "QWERTZUIOP ASDFGHJKL YXCVBNM",
  fr: "AZERTYUIOP QSDFGHJKLM WXCVBN",
  en: "QWERTYUIOP ASDFGHJKL ZXCVBNM",
};
const MOST_EXTRA_KEYS = 10;

/** The rows of keys: A to Z, and the grid's few other letters. Another script has none, and takes the device's. */
export function keyRows({ alphabet, words }: LetterGame): string[][] | undefined {
  const { compare } = new Intl.Collator(words.lang);
  const extra = [...alphabet].filter((letter) => !/^[A-Z/]$/.test(letter)).sort(compare);
  if (extra.length > Math.min(MOST_EXTRA_KEYS, alphabet.size / 2)) return undefined;
  const rows = (LAYOUTS[words.lang] ?? LAYOUTS.en).split(" ").map((row) => [...row]);
  return extra.length > 0 ? [extra, ...rows] : rows;
}

interface LetterKeysProps {
  readonly session: Session<LetterGame>;
  readonly rows: readonly (readonly string[])[];
}

/** Keys for a touch screen. They take half the height of a phone's own keyboard. */
export function LetterKeys({ session, rows }: LetterKeysProps): VNode {
  const { game, settings } = session;
  const used = game instanceof CodewordGame ? game.sheet.entries : [];
  const switchKeyboard = (): void => {
    session.input.current?.blur();
    session.set({ deviceKeyboard: !settings.deviceKeyboard });
    session.focus();
  };
  const switcher = (
    <Button
      icon="keyboard"
      class="side"
      label={game.words.keyboard}
      pressed={settings.deviceKeyboard}
      skipped
      onClick={switchKeyboard}
    />
  );
  const rebusEnder = (
    <Button
      icon="rebus"
      class="side"
      label={game.words.rebus}
      pressed
      skipped
      onClick={() => session.act(() => game.toggleRebus())}
    />
  );
  if (settings.deviceKeyboard) return <div class="folded">{switcher}</div>;
  return (
    <>
      {rows.map((row, at) => (
        <div key={at}>
          {at === rows.length - 1 && (game.rebus ? rebusEnder : switcher)}
          {row.map((letter) => (
            <Button
              key={letter}
              class={classes({ used: used.includes(letter) })}
              skipped
              onClick={() => session.act(() => game.type(letter))}
            >
              {letter}
            </Button>
          ))}
          {at === rows.length - 1 && (
            <Button
              icon="erase"
              class="side"
              label={game.words.erase}
              skipped
              onClick={() => session.act(() => game.erase())}
            />
          )}
        </div>
      ))}
    </>
  );
}
