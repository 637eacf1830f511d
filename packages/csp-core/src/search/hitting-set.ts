import { Budget } from "../budget.js";

type Sets = readonly (readonly number[])[];

/**
 * The fewest elements such that every set has one, or undefined if the budget ends first. A puzzle's fewest givens are
 * such a choice, where each set is the places in which a wrong solution differs from the right one.
 */
export function smallestHittingSet(sets: Sets, budget: Budget = new Budget()): number[] | undefined {
  if (sets.some((set) => set.length === 0)) throw new RangeError("an empty set has no element to choose");
  const chosen: number[] = [];
  for (const group of connectedGroups(withoutDominated(sets))) {
    let found: number[] | undefined;
    for (let most = 1; found === undefined; most++) {
      found = hit(group, most, budget);
      if (budget.exhausted) return undefined;
    }
    chosen.push(...found);
  }
  return chosen.sort((a, b) => a - b);
}

/** For each element, the numbers of the sets that have it. */
function holdersOf(sets: Sets): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  for (const [index, set] of sets.entries()) {
    for (const element of set) holders.set(element, [...(holders.get(element) ?? []), index]);
  }
  return holders;
}

/** Drops each element that another can stand in for, by being in all of its sets. */
function withoutDominated(sets: Sets): Sets {
  const holders = holdersOf(sets);
  for (const [element, own] of [...holders].reverse()) {
    const covers = (other: number): boolean =>
      other !== element && holders.has(other) && own.every((index) => sets[index].includes(other));
    if (sets[own[0]].some(covers)) holders.delete(element);
  }
  return sets.map((set) => set.filter((element) => holders.has(element)));
}

/** Sets that share no element, even by way of others, are hit apart. */
function connectedGroups(sets: Sets): Sets[] {
  const holders = holdersOf(sets);
  const unseen = new Set(sets.keys());
  return Array.from(unseen, (first) => {
    const group = new Set([first]);
    for (const index of group) {
      unseen.delete(index);
      for (const element of sets[index]) for (const other of holders.get(element) ?? []) group.add(other);
    }
    return Array.from(group, (index) => sets[index]);
  });
}

/** Each of some sets that share nothing needs an element of its own. */
function leastNeeded(sets: Sets): number {
  const used = new Set<number>();
  return sets.filter((set) => !set.some((element) => used.has(element)) && set.map((one) => used.add(one))).length;
}

function hit(unsorted: Sets, most: number, budget: Budget): number[] | undefined {
  if (unsorted.length === 0) return [];
  let sets = [...unsorted].sort((a, b) => a.length - b.length);
  if (!budget.spend(sets.length) || leastNeeded(sets) > most) return undefined;
  for (const element of sets[0]) {
    const missed = sets.filter((set) => !set.includes(element));
    const rest = hit(missed, most - 1, budget);
    if (rest !== undefined) return [element, ...rest];
    sets = sets.map((set) => set.filter((other) => other !== element));
  }
  return undefined;
}
