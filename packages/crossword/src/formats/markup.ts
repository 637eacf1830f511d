import { decodeHTMLStrict } from "entities/decode";
import { withoutControls } from "./losses.js";

/** Only tags that clues really use, so that an unescaped "a <b and c> d" or "<grin>" mostly stays text. */
const TAG =
  /<\/?(?:a|b|big|cite|code|del|div|em|font|i|img|mark|p|s|small|span|strike|strong|sub|sup|tt|u)(?:\s+[\w-]+=[^<>]*)?\s?\/?>/gi;

/** The plain text of a piece of HTML. */
export function htmlToText(html: string): string {
  return decodeHTMLStrict(html.replace(/<br\s?\/?>|<\/(?:p|div)>/gi, "\n").replace(TAG, ""));
}

/** A text as the content of an HTML or XML element. */
export function escapeText(text: string | undefined): string {
  return withoutControls(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Whether a background colour, as hexadecimal digits or a name, shows against white paper. */
export function isShade(colour: string | undefined): boolean {
  return colour !== undefined && !/^(?:#?f{3}|#?f{6}|white|transparent|none|0|)$/i.test(colour);
}

/** The grey written for a shaded cell. */
export const SHADE = "DCDCDC";
