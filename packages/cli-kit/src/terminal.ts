import { fstatSync } from "node:fs";
import { load } from "./lazy.js";

export const STDOUT = 1;
export const STDERR = 2;

const terminals: (boolean | undefined)[] = [];

/** Whether standard input (0), output (1) or error (2) is a terminal. Unlike `process.stdout`, this loads no streams. */
export function isTerminal(descriptor: 0 | 1 | 2 = STDOUT): boolean {
  terminals[descriptor] ??=
    fstatSync(descriptor).isCharacterDevice() && load<typeof import("node:tty")>("node:tty").isatty(descriptor);
  return terminals[descriptor];
}

/** The width to wrap text at: the terminal's, or 80 when output is piped. */
export function terminalWidth(): number {
  return (isTerminal() && process.stdout.columns) || 80;
}

/** Whether to colour standard output: only on a terminal, and never when NO_COLOR is set. */
export function hasColour(descriptor: 1 | 2 = STDOUT): boolean {
  return !process.env.NO_COLOR && process.env.TERM !== "dumb" && isTerminal(descriptor);
}

const STYLES = {
  bold: 1,
  dim: 2,
  underline: 4,
  inverse: 7,
  red: 31,
  green: 32,
  yellow: 33,
  blue: 34,
  magenta: 35,
  cyan: 36,
};
export type Style = keyof typeof STYLES;

export function styled(text: string, styles: readonly Style[]): string {
  return styles.length === 0 ? text : `\x1b[${styles.map((style) => STYLES[style]).join(";")}m${text}\x1b[0m`;
}

/** The text in the given styles when standard output has colour, and otherwise as it is. */
export function paint(text: string, ...styles: Style[]): string {
  return hasColour() ? styled(text, styles) : text;
}
