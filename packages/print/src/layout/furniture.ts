// What stands in a page's margins: the running head and the footer.
import { withNumber } from "../labels.js";
import type { Drawing } from "../page.js";
import { shortened } from "./band.js";
import type { Sheet } from "./sheet.js";

/** The share of the footer on either side of the page number. */
const FOOTER_SIDE = 0.44;

const ink = ({ largePrint }: Sheet): number => (largePrint ? 0 : 0.25);

export function fitsFooter({ typesetter, type, width, least }: Sheet, text: string): boolean {
  return typesetter.line(text).width * Math.max(least.type, type.footer * 0.75) <= width * FOOTER_SIDE;
}

export function runningHead(sheet: Sheet, text: string): Drawing {
  const size = sheet.type.footer;
  return (canvas) => {
    const line = shortened(sheet, text, sheet.width / size, 1).text;
    canvas.text(line, sheet.width / 2, -12 - size * 0.35, { size, align: "center", fill: ink(sheet) });
  };
}

interface Footer {
  readonly credit: string;
  readonly number: number | undefined;
  readonly answerPage: number | undefined;
}

export function footer(sheet: Sheet, { credit, number, answerPage }: Footer): Drawing {
  const { width, labels, type } = sheet;
  const y = sheet.height + 14 + type.footer * 0.8;
  const style = { size: type.footer, maxWidth: width * FOOTER_SIDE, fill: ink(sheet) };
  return (canvas) => {
    if (fitsFooter(sheet, credit)) canvas.text(credit, 0, y, style);
    if (number) canvas.text(`${number}`, width / 2, y, { size: type.footer * 1.1, align: "center" });
    if (!answerPage || !labels.answerPage) return;
    const pointers = [withNumber(labels.answerPage, answerPage, "after"), `${labels.answers}: ${answerPage}`];
    canvas.text(pointers.find((text) => fitsFooter(sheet, text)) ?? "", width, y, { ...style, align: "right" });
  };
}
