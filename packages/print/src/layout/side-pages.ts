// The pages of one puzzle, or of one answer that has pages to itself.
import { InputError, isRightToLeft } from "@gridwright/lexicon";
import type { Drawing } from "../page.js";
import type { Section, Side } from "../puzzles/content.js";
import { type Range, View } from "../puzzles/view.js";
import { arrange, centeredGrid, columnCounts, GRID_GAP, type Job } from "./arrange.js";
import { type Band, paragraphBand, shortened, space, stack } from "./band.js";
import { codeKeyBand } from "./code-key.js";
import { balance, columnsAcross, flowDrawing, pour, released } from "./columns.js";
import { headingBand } from "./heading.js";
import { listRows, measureLists } from "./rows.js";
import { cellSizes, cellWithin, type Sheet } from "./sheet.js";
import { wordBankBand } from "./word-bank.js";

interface Titles {
  readonly title: string;
  readonly subtitle: string;
  readonly nameLines: boolean;
  /** Text that has no other place on the page. */
  readonly smallPrint: readonly string[];
}

export interface SidePages {
  readonly pages: readonly (readonly Drawing[])[];
  readonly cell: number;
  /** The size of the lists' type, when it was chosen to fit them on the grid's page. */
  readonly size?: number;
  /** How many pages the grid is split over. */
  readonly parts: number;
}

/** A side that is measured and can be laid out with any cap on the size of its type. */
export class SideLayout {
  private readonly job: Job;
  private readonly heading: Band;
  private readonly bank: Band | undefined;

  constructor(
    private readonly sheet: Sheet,
    side: Side,
    private readonly titles: Titles,
  ) {
    const { labels } = sheet;
    const listed = side.sections.flatMap((section) => section.items.map((item) => item.text));
    const rightToLeft = isRightToLeft(listed.join(" ") || titles.title);
    const heading = headingBand(sheet, { ...titles, rightToLeft }, side.notes);
    const words = side.wordBank ?? [];
    const box = words.length > 0 ? wordBankBand(sheet, words, rightToLeft) : undefined;
    const section = (title: string, texts: readonly string[]): Section => {
      return { heading: title, items: texts.map((text) => ({ text })) };
    };
    const notes = section(labels.notes, [...heading.overflow, ...titles.smallPrint]);
    const sections = [notes, ...side.sections, section(labels.wordBank, box ? [] : words)];
    this.heading = heading;
    const below = side.codeKey ? codeKeyBand(sheet, side.codeKey) : box;
    this.bank = below && stack([space(sheet.type.note * 1.2), below]);
    this.job = {
      sheet,
      rightToLeft,
      figure: side.figure,
      listing: notes.items.length > 0 ? "clues" : side.listing,
      lists: measureLists(sections, sheet.typesetter, labels.continued),
      top: heading.height,
      bottom: sheet.height - (this.bank?.height ?? 0),
    };
  }

  pages(largest?: number): SidePages {
    return this.onePage(largest) ?? this.severalPages();
  }

  onePage(largest = Number.POSITIVE_INFINITY): SidePages | undefined {
    const single = arrange(this.job, largest);
    if (!single) return undefined;
    const page = [this.heading.at(0), ...single.drawings];
    if (this.bank) page.push(this.bank.at(single.bottom));
    return { pages: [page], cell: single.cell, size: single.size, parts: 1 };
  }

  /** The grid as large as it can be, then the lists for as many pages as they take. */
  severalPages(): SidePages {
    const { sheet, job } = this;
    const cell = cellWithin(job.figure, sheet.width, job.bottom - job.top, sheet);
    const grid =
      cell >= cellSizes(job.figure, sheet).least
        ? { cell, pages: [[centeredGrid(job, cell)]], bottom: job.top + cell * job.figure.rows }
        : this.splitGrid();
    const { pages } = grid;
    const parts = pages.length;
    pages[0].unshift(this.heading.at(0));
    if (this.bank) pages[0].push(this.bank.at(job.bottom));
    if (job.lists.length === 0) return { pages, cell: grid.cell, parts };
    // The largest type that takes no more pages than a middling size does. Lists start on a new page if that is free.
    const sizes = sheet.type[job.listing];
    const usable = sizes.slice(0, Math.max(2, sizes.length - 1));
    const starts = parts > 1 ? [sheet.height] : [sheet.height, grid.bottom];
    const plans = usable.flatMap((size) => {
      const counts = columnCounts(job, size);
      const usual = job.listing === "words" ? counts.length - 1 : Math.floor((counts.length - 1) / 2);
      return starts.flatMap((top) =>
        counts.slice(usual).map((count) => this.listPages(size, count, top + size * GRID_GAP)),
      );
    });
    const [shared, ...more] = plans.reduce((best, plan) => (plan.length < best.length ? plan : best));
    pages[0].push(...shared);
    return { pages: [...pages, ...more], cell: grid.cell, parts };
  }

  /** The first page returned is the grid's own, where the lists may start at `start`. */
  private listPages(size: number, count: number, start: number): Drawing[][] {
    const { sheet, job } = this;
    const across = columnsAcross(sheet.width, count, size, job.rightToLeft);
    const header = this.runningHeading(sheet.labels.continued);
    const pages: Drawing[][] = [];
    let rows = job.lists.flatMap((list) => listRows(list, size, across[0].width));
    while (rows.length > 0) {
      const first = pages.length === 0;
      const [top, limit] = first ? [start, job.bottom] : [header.height, sheet.height];
      const reminder = rows[0].reminder ?? [];
      // A heading too tall to repeat is dropped, and a row that fits nowhere is let go of, so that every page gains.
      const repeated = first || reminder.length > 3 ? [] : reminder;
      const columns = across.map((column) => ({ ...column, top }));
      const waiting = [...repeated, ...rows];
      let flow = balance(waiting, columns, limit) ?? pour(waiting, columns, limit);
      if (first && limit - top < size * 6) flow = { placed: [], bottom: top };
      if (!first && flow.placed.length <= repeated.length) flow = pour(released(waiting), columns, limit);
      pages.push([...(first ? [] : [header.at(0)]), flowDrawing(flow, 0, job.rightToLeft)]);
      rows = waiting.slice(flow.placed.length);
    }
    return pages;
  }

  /** A grid too large for the paper, in equal parts that can be laid side by side. */
  private splitGrid(): { cell: number; pages: Drawing[][]; bottom: number } {
    const { sheet, job } = this;
    const { figure } = job;
    const captionHeight = sheet.type.note * 2;
    const top = Math.max(job.top, this.runningHeading(sheet.labels.continued).height) + captionHeight;
    const { least, good, legible } = cellSizes(figure, sheet);
    const wanted = sheet.largePrint ? good : Math.max(legible, least * 1.15);
    if (job.bottom - top < wanted)
      throw new InputError("the paper is too small: the heading leaves no room for a grid");
    const share = (count: number, room: number): number =>
      Math.ceil(count / Math.ceil(count / Math.max(1, Math.floor(room / wanted))));
    const [rows, cols] = [share(figure.rows, job.bottom - top), share(figure.cols, sheet.width)];
    const cell = cellWithin({ ...figure, rows, cols }, sheet.width, job.bottom - top, sheet);
    const pages: Drawing[][] = [];
    for (let row = 0; row < figure.rows; row += rows) {
      for (let col = 0; col < figure.cols; col += cols) {
        const range = { row, col, rows: Math.min(rows, figure.rows - row), cols: Math.min(cols, figure.cols - col) };
        const view = new View(range, (sheet.width - range.cols * cell) / 2, top, cell, figure.mirrored);
        const header = pages.length > 0 ? [this.runningHeading(sheet.labels.continued).at(0)] : [];
        pages.push([...header, this.caption(range, top - captionHeight / 2), (canvas) => figure.draw(canvas, view)]);
      }
    }
    return { cell, pages, bottom: sheet.height };
  }

  private caption({ row, col, rows, cols }: Range, y: number): Drawing {
    const { labels, type, width } = this.sheet;
    const text = `${labels.rows} ${row + 1}–${row + rows}, ${labels.columns} ${col + 1}–${col + cols}`;
    return (canvas) => canvas.centered(text, width / 2, y, { size: type.note, maxWidth: width });
  }

  private runningHeading(continued: string): Band {
    const { sheet } = this;
    const size = sheet.type.note * 1.15;
    const room = sheet.width / size;
    const title = shortened(sheet, this.titles.title, Math.max(room / 2, room - 8), 1, true).text;
    const text = shortened(sheet, continued ? `${title} (${continued})` : title, room, 2, true);
    return stack([paragraphBand(text, size, sheet.width, this.job.rightToLeft), space(size)]);
  }
}
