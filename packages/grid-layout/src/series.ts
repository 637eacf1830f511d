import type { Random } from "@gridwright/csp-core";
import { LIMITS } from "@gridwright/lexicon";
import { type Answer, type Sifted, type Unplaced, unplaced } from "./answers.js";
import { type Arrangement, fitsIn, type Size, transposed } from "./arrangement.js";
import { boardWith } from "./board.js";
import { crosswordOf, type Layout } from "./layout.js";
import type { Plan } from "./options.js";
import { boardPoints } from "./points.js";
import { search, stepsFor } from "./search.js";
import type { Task } from "./task.js";
import { type Crossings, crossingsOf, likeness } from "./variety.js";
import { Words } from "./words.js";

/** The share of its crossings that a layout may have in common with an earlier one, and still be plainly different. */
const DIFFERENT = 0.5;
/** How many quick searches may follow one that found nothing plainly different, and their share of its effort. */
const RETRIES = 30;
const RETRY_EFFORT = 0.02;

/** Cells for each letter that scored placement needs, with some to spare. */
const ROOM_PER_LETTER = 2.6;

interface Candidate {
  readonly arrangement: Arrangement;
  readonly crossings: Crossings;
  readonly likeness: number;
}

/** Makes layouts one after another, each unlike those before it. */
export class Series {
  private readonly earlier: Crossings[] = [];

  constructor(
    private readonly plan: Plan,
    private readonly count: number,
    private readonly random: Random,
  ) {}

  /** Undefined when every layout found is a copy of an earlier one. */
  next({ kept: answers, unplaced: dropped }: Sifted): Layout | undefined {
    const { plan } = this;
    const task = this.taskFor(answers);
    const choice = this.choose(task, answers);
    if (choice.likeness === 1) return undefined;
    this.earlier.push(choice.crossings);

    // A wide grid leaves more of a page for the clues.
    const turned = transposed(choice.arrangement);
    const arrangement = turned.width > turned.height && fitsIn(turned, task.room) ? turned : choice.arrangement;
    const board = boardWith(task.words, arrangement, arrangement.placements);
    const placed = new Set(arrangement.placements.map(({ word }) => answers[word]));
    const missed = answers.filter((answer) => !placed.has(answer)).slice(0, task.goal - placed.size);
    const shortfall = plan.budget.exhausted ? "out-of-budget" : "gave-up";
    return {
      outcome: missed.length > 0 ? shortfall : dropped.length > 0 ? "impossible" : "done",
      crossword: crosswordOf(arrangement, answers, plan),
      words: answers.filter((answer) => placed.has(answer)).map(({ text }) => text),
      unplaced: [...dropped, ...missed.map((answer) => this.excuse(answer))],
      points: boardPoints(board, plan.weights),
      crossings: board.crossings,
      interrupted: plan.budget.interrupted,
    };
  }

  private taskFor(answers: readonly Answer[]): Task {
    const { plan, count, earlier } = this;
    const { weights, budget } = plan;
    const words = new Words(answers.map(({ cells }) => cells));
    const goal = Math.min(words.count, plan.pick ?? words.count);
    const stepsBefore = budget.steps;
    const report = (note: string): void => {
      const done = Math.min(1, (budget.steps - stepsBefore) / stepsFor({ words, goal }, plan.effort));
      budget.report((earlier.length + done) / count, count > 1 ? `puzzle ${earlier.length + 1} of ${count}` : note);
    };
    const room = plan.size ?? roomFor(answers.slice(0, goal));
    return { words, goal, room, weights, random: this.random.fork(), budget, report };
  }

  /** The best layout that is plainly different, or else the least like an earlier one. */
  private choose(task: Task, answers: readonly Answer[]): Candidate {
    const { plan } = this;
    const judge = (arrangement: Arrangement): Candidate => {
      const crossings = crossingsOf(arrangement, answers);
      return { arrangement, crossings, likeness: likeness(crossings, this.earlier) };
    };
    let found = search(task, plan, stepsFor(task, plan.effort));
    let best = judge(found[found.length - 1]);
    for (let retry = 0; best.likeness > DIFFERENT; retry++) {
      for (const arrangement of found.reverse()) {
        if (best.likeness <= DIFFERENT || arrangement.placements.length < best.arrangement.placements.length) break;
        const candidate = judge(arrangement);
        if (candidate.likeness < best.likeness) best = candidate;
      }
      if (best.likeness <= DIFFERENT || retry === RETRIES || task.budget.exhausted) break;
      found = search(task, { ...plan, tries: 1 }, stepsFor(task, RETRY_EFFORT * plan.effort));
    }
    return best;
  }

  private excuse(answer: Answer): Unplaced {
    const { size, budget } = this.plan;
    if (budget.interrupted) return unplaced(answer, "interrupted", "the search was stopped before it had a place");
    const reason = size
      ? `no place was found for it in ${size.width}x${size.height}`
      : "the letters that it could cross are all taken or crowded";
    return unplaced(answer, "no-place", reason);
  }
}

function roomFor(answers: readonly Answer[]): Size {
  const letters = answers.reduce((sum, { cells }) => sum + cells.length, 0);
  const side = Math.min(LIMITS.layoutSide, Math.max(LIMITS.gridSide, Math.ceil(Math.sqrt(ROOM_PER_LETTER * letters))));
  return { width: side, height: side };
}
