import { decodeHTMLStrict } from "entities/decode";
import { withoutControls } from "./losses.js";

/** Only tags that clues really use, so that an unescaped "a <b and c> d" or "<grin>" mostly stays text. */
const NAME = "(?:a|b|big|cite|code|del|div|em|font|i|img|mark|p|s|small|span|strike|strong|sub|sup|tt|u)";
const ATTRIBUTES = String.raw`(?:\s+[\w-]+=[^<>]*)?\s?\/?`;
const TAG = new RegExp(`</?${NAME}${ATTRIBUTES}>`, "gi");
const OPENED = new RegExp(`<${NAME}${ATTRIBUTES}>\\S`, "i");
const CLOSED = new RegExp(`</${NAME}>`, "i");
const BREAK = /<br\s?\/?>/i;
const DEEPEST_SCRIPT = 3;
const INNERMOST_SCRIPT = /<(su[bp])(?:\s[^<>]*)?>((?:(?!<\/?su[bp]).)*)<\/\1>/gi;

const byPlainForm = (forms: string): Map<string, string> =>
  new Map(Array.from(forms, (form) => [form.normalize("NFKC").replace("−", "-"), form]));

const SCRIPTS = {
  sup: { sign: "^", forms: byPlainForm("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ") },
  sub: { sign: "_", forms: byPlainForm("₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ") },
};

/** A superscript or subscript in Unicode's own characters, or as "^(text)" or "_(text)" where it has none. */
export function scripted(script: keyof typeof SCRIPTS, text: string): string {
  if (/^(?:st|nd|rd|th|[®™©°*†]*)$/.test(text)) return text;
  const { sign, forms } = SCRIPTS[script];
  const small = Array.from(text.replaceAll("−", "-"), (character) => forms.get(character));
  return small.includes(undefined) ? sign + (small.length > 1 ? `(${text})` : text) : small.join("");
}

/** The plain text of a piece of HTML. */
export function htmlToText(html: string): string {
  let flat = html.replace(/<br\s?\/?>|<\/(?:p|div)>/gi, "\n");
  for (let depth = 0; depth < DEEPEST_SCRIPT; depth++) {
    flat = flat.replace(INNERMOST_SCRIPT, (_, tag: string, inner: string) =>
      escapeText(scripted(tag.toLowerCase() as "sup" | "sub", htmlToText(inner))),
    );
  }
  return decodeHTMLStrict(flat.replace(TAG, ""));
}

/** For a format of plain text, into which some programs put HTML. "<i> and </i>, say" is a clue about tags. */
export function withoutHtml(text: string): string {
  const hasTags = (OPENED.test(text) && CLOSED.test(text)) || BREAK.test(text);
  return hasTags ? htmlToText(text) : decodeHTMLStrict(text);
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
