/** Text that is already HTML. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function textOf(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(textOf).join("");
  return part === false ? "" : String(part ?? "").replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A template whose values stay text, in an element or a double-quoted attribute, unless they are `Markup`. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.reduce((all, string, at) => all + textOf(parts[at - 1]) + string));
}
