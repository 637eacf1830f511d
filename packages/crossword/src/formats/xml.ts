import { InputError } from "@gridwright/lexicon";
import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import { decodeHTMLStrict } from "entities/decode";
import { scripted } from "./markup.js";

/** Deeper than any puzzle nests, and shallow enough to walk by recursion. */
const DEEPEST = 64;

function checkDepth(element: XmlElement, depth: number): void {
  if (depth > DEEPEST) throw new RangeError();
  for (const child of element.children) if (child instanceof XmlElement) checkDepth(child, depth + 1);
}

/** Real files use HTML's entities. Those that a document declares are never expanded, so they cannot multiply. */
function htmlEntity(reference: string): string | undefined {
  const text = decodeHTMLStrict(reference);
  return text === reference ? undefined : text;
}

/** The root element of a document. */
export function parseDocument(text: string): XmlElement {
  // Some programs forget to escape the ampersand in "R&B".
  const mended = text.includes("<![CDATA[") ? text : text.replace(/&(?!#?\w{1,40};)/g, "&amp;");
  try {
    const root = parseXml(mended.trimStart(), { resolveUndefinedEntity: htmlEntity }).root as XmlElement;
    checkDepth(root, 0);
    return root;
  } catch (error) {
    if (error instanceof RangeError) throw new InputError("the XML is nested too deeply to be a crossword");
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(" (line ")[0].slice(0, 100);
    throw new InputError(`the file is not valid XML: ${cause}`, { line: error.line });
  }
}

const localName = (element: XmlElement): string => element.name.slice(element.name.indexOf(":") + 1);

/** The elements of a name within `parent`, outermost only, whatever their namespace. */
export function elementsIn(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).flatMap((child) => {
    if (!(child instanceof XmlElement)) return [];
    return localName(child) === name ? child : elementsIn(child, name);
  });
}

/** An element's text without its markup. Where it has markup, white space is layout and <br/> ends a line. */
export function textIn(element: XmlElement | undefined): string {
  if (!element?.children.some((child) => child instanceof XmlElement)) return element?.text ?? "";
  const flatten = (parent: XmlElement): string[] =>
    parent.children.flatMap((child) => {
      if (!(child instanceof XmlElement)) return child instanceof XmlText ? child.text.replaceAll("\n", " ") : [];
      const name = localName(child);
      if (name === "sup" || name === "sub") return scripted(name, flatten(child).join(""));
      return name === "br" ? "\n" : flatten(child);
    });
  return flatten(element)
    .join("")
    .replace(/[ \t]+/g, " ")
    .replace(/ ?\n ?/g, "\n");
}
