// The rules of a fill, from the grid's picture alone. It shares no code with the engine.

export type Picture = string[][];

/** The cells of every run of two or more, as [row, col]. */
export function runs(picture: Picture): number[][][] {
  const across = picture.map((row, r) => row.map((_, c) => [r, c]));
  const down = picture[0].map((_, c) => picture.map((_, r) => [r, c]));
  return [...across, ...down].flatMap((line) => {
    const found: number[][][] = [[]];
    for (const [r, c] of line) picture[r][c] === "#" ? found.push([]) : found[found.length - 1].push([r, c]);
    return found.filter((run) => run.length > 1);
  });
}

export const flat = (picture: Picture) => picture.map((row) => row.join("")).join("/");

/** Every fill, by trying every letter in every open cell that is in a run. */
export function allFills(picture: Picture, words: string[], alphabet: string[]): string[] {
  const slots = runs(picture);
  const isOpen = ([r, c]: number[]) => picture[r][c] === "." || picture[r][c].startsWith("[");
  const open = [
    ...new Map(
      slots
        .flat()
        .filter(isOpen)
        .map((cell) => [String(cell), cell]),
    ).values(),
  ];
  const work = picture.map((row) => [...row]);
  const fills: string[] = [];

  function isFill() {
    const answers: string[] = [];
    for (const slot of slots) {
      const text = slot.map(([r, c]) => work[r][c]).join("");
      if (text.includes("*")) {
        if (!words.some((word) => word.length === text.length && [...text].every((x, i) => x === "*" || x === word[i])))
          return false;
      } else if (slot.some(isOpen) && !words.includes(text)) return false;
      else answers.push(text);
    }
    return new Set(answers).size === answers.length;
  }
  function extend(index: number) {
    if (index === open.length) return void (isFill() && fills.push(flat(work)));
    const [r, c] = open[index];
    for (const letter of alphabet.filter((x) => picture[r][c] === "." || picture[r][c].includes(x))) {
      work[r][c] = letter;
      extend(index + 1);
    }
  }
  extend(0);
  return fills.sort();
}
