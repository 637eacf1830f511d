import type { Random, TableProblem } from "@gridwright/csp-core";

/** Some cells to clear, and the slots that run through them. */
export interface Neighbourhood {
  readonly variables: readonly number[];
  readonly tables: readonly number[];
}

/** Picks patches of a grid. They spread along slots, so they stop at walls of blocks as a corner of a grid does. */
export class Neighbourhoods {
  private readonly neighbours: number[][];
  private readonly tablesOf: number[][];

  constructor(private readonly problem: TableProblem) {
    this.neighbours = Array.from({ length: problem.variableCount }, () => []);
    this.tablesOf = Array.from({ length: problem.variableCount }, () => []);
    problem.tables.forEach(({ scope }, table) => {
      scope.forEach((variable, at) => {
        this.tablesOf[variable].push(table);
        if (at > 0) this.neighbours[variable].push(scope[at - 1]);
        if (at + 1 < scope.length) this.neighbours[variable].push(scope[at + 1]);
      });
    });
  }

  everything(): Neighbourhood {
    return { variables: [...this.neighbours.keys()], tables: [...this.problem.tables.keys()] };
  }

  /** The other tables that hold each of a table's variables. */
  crossingsOf(table: number): { readonly table: number; readonly variable: number }[] {
    return this.problem.tables[table].scope.flatMap((variable) =>
      this.tablesOf[variable].filter((other) => other !== table).map((other) => ({ table: other, variable })),
    );
  }

  /** The tables through some variables, in groups that share none of those variables with each other. */
  areas(includes: (variable: number) => boolean): number[][] {
    const left = new Set(this.tablesOf.filter((_, variable) => includes(variable)).flat());
    const areas: number[][] = [];
    for (const first of left) {
      const area = [first];
      left.delete(first);
      for (const member of area) {
        for (const { table, variable } of this.crossingsOf(member)) {
          if (includes(variable) && left.delete(table)) area.push(table);
        }
      }
      areas.push(area);
    }
    return areas;
  }

  /** A table's own cells, and about `extra` more around them. */
  around(table: number, extra: number, random: Random): Neighbourhood {
    const { scope } = this.problem.tables[table];
    // Parts that do not touch still compete for words.
    if (scope.length + extra >= this.problem.variableCount) return this.everything();
    const variables = new Set(scope);
    const frontier = random.shuffle(scope.flatMap((variable) => this.neighbours[variable]));
    for (let next = 0; next < frontier.length && variables.size < scope.length + extra; next++) {
      // Mostly the nearest cell comes next, but not always, so that the same slot gets patches of many shapes.
      const chosen = next + random.int(frontier.length - next);
      const variable = frontier[chosen];
      frontier[chosen] = frontier[next];
      if (variables.has(variable)) continue;
      variables.add(variable);
      frontier.push(...this.neighbours[variable]);
    }
    const tables = new Set([...variables].flatMap((variable) => this.tablesOf[variable]));
    return { variables: [...variables], tables: [...tables] };
  }
}
