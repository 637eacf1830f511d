// Pairs theme answers by length, so that they keep as much of their order as the symmetry allows.

import { InputError } from "@gridwright/lexicon";
import { type Answer, named } from "./answers.js";
import { type Frame, isAcross, LARGEST_DESIGN, placesFor } from "./frame.js";

/** Two answers that mirror each other, the earlier first, or one that is its own mirror image. */
export type Group = readonly Answer[];

/** Whether mirror images lie in opposite halves of the grid, so that pairs nest like brackets. */
const nests = ({ symmetry }: Frame): boolean => symmetry === "rotational" || symmetry === "up-down";

function pairUp(answers: readonly Answer[], frame: Frame): Group[] {
  const left = [...answers];
  const groups: Group[] = [];
  for (let answer = left.shift(); answer !== undefined; answer = left.shift()) {
    const { length } = answer.cells;
    const partner = left.filter(({ cells }) => cells.length === length).at(nests(frame) ? -1 : 0);
    // With a mirror, answers read across if they can: one over another, each centred.
    const isCentred = frame.symmetry === "left-right" && placesFor(frame, length, true).some(isAcross);
    const places = placesFor(frame, length, false);
    const isSideBySide = partner === left[0] && places.some(isAcross);
    if (partner === undefined || places.length === 0 || (isCentred && !isSideBySide)) groups.push([answer]);
    else groups.push([answer, ...left.splice(left.indexOf(partner), 1)]);
  }
  return groups;
}

/** The answers that have no partner, if they cannot each be their own mirror image. */
function unplaced(groups: readonly Group[], frame: Frame): Answer[] {
  const singles = groups.filter((group) => group.length === 1).flat();
  if (frame.symmetry === "rotational" && singles.length > 1) return singles;
  return singles.filter(({ cells }) => placesFor(frame, cells.length, true).length === 0);
}

const listed = (items: readonly string[], last: string): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items[0];

/** The other sizes and symmetries, close to the frame's, in which the answers would pair. */
function alternatives(answers: readonly Answer[], frame: Frame): string[] {
  const works = (other: Frame): boolean =>
    answers.every(({ cells }) => cells.length <= other.width) && unplaced(pairUp(answers, other), other).length === 0;
  const isResizable = frame.style === "american" && frame.symmetry !== "diagonal";
  const width = [frame.width + 1, frame.width - 1].find(
    (width) => isResizable && width <= LARGEST_DESIGN && works({ ...frame, width }),
  );
  const symmetry = (["rotational", "left-right"] as const).find((symmetry) => works({ ...frame, symmetry }));
  return [...(width ? [`a ${width}x${frame.height} grid`] : []), `--symmetry ${symmetry ?? "none"}`];
}

function refuse(singles: readonly Answer[], answers: readonly Answer[], frame: Frame): never {
  const { symmetry, width, height } = frame;
  const isMany = singles.length > 1;
  const fault = isMany ? "have no partners of the same length" : "has no partner of the same length";
  const limit =
    isMany && symmetry === "rotational"
      ? "only one answer can take the centre"
      : `cannot be centred in a ${width}x${height} grid`;
  const include = `--include for ${isMany ? "them" : "it"}, which takes any length`;
  throw new InputError(
    `the theme lengths cannot be paired for ${symmetry} symmetry: ${listed(singles.map(named), "and")} ${fault}, ` +
      `and ${limit}. Change or add an answer, or use ${listed([...alternatives(answers, frame), include], "or")}`,
  );
}

/**
 * The answers in their groups, and in the order that they will have from top to bottom.
 * @throws InputError if they cannot be placed symmetrically.
 */
export function pairTheme(answers: readonly Answer[], frame: Frame): { groups: Group[]; order: Answer[] } {
  const groups = pairUp(answers, frame);
  const singles = unplaced(groups, frame);
  if (singles.length > 0) refuse(singles, answers, frame);
  const reveals = (group: Group): number => Number(group.some(({ role }) => role === "revealer"));
  if (!nests(frame)) return { groups, order: groups.toSorted((a, b) => reveals(a) - reveals(b)).flat() };
  const outermostFirst = groups.toSorted((a, b) => b.length - a.length || reveals(b) - reveals(a));
  const lower = outermostFirst.flatMap((group) => group.slice(1)).reverse();
  return { groups, order: [...outermostFirst.map(([upper]) => upper), ...lower] };
}
