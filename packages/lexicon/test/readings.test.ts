import { describe, expect, test } from "vitest";
import { parseAnswerList, parseWordList } from "../src/index.js";

/** The answers with bars between them, and each clue after "=". */
const read = (text, options) =>
  parseAnswerList(text, options)
    .entries.map(({ text, clue }) => (clue ? `${text}=${clue}` : text))
    .join("|");

test.each([
  [
    "initials",
    "C. S. Lewis,Narnia author\nJ. K. Rowling,Potter author",
    "C. S. Lewis=Narnia author|J. K. Rowling=Potter author",
  ],
  ["initials in order", "A. A. Milne\nB. B. King\nC. S. Lewis", "A. A. Milne|B. B. King|C. S. Lewis"],
  ["species", "E. coli,Gut germ\nC. elegans,Model worm", "E. coli=Gut germ|C. elegans=Model worm"],
  ["lettering", "a. cat\nb. dog\nc. hen", "cat|dog|hen"],
  ["languages as a header", "Spanish,English\nperro,dog\ngato,cat", "perro=dog|gato=cat"],
  [
    "languages as answers",
    "English,Spoken in Leeds\nFrench,Spoken in Lyon",
    "English=Spoken in Leeds|French=Spoken in Lyon",
  ],
  ["slashes", "Spanish/English\nperro/dog\ngato/cat", "perro=dog|gato=cat"],
  [
    "examples as clues",
    "Word\tExample\notter\tThe ___ swam\nheron\tA ___ stood",
    "otter=The ___ swam|heron=A ___ stood",
  ],
  ["names and descriptions", "Name,Description\nVenus,Hottest planet", "Venus=Hottest planet"],
  ["key terms", "Key Term,What it means\nrun,Move fast", "run=Move fast"],
  [
    "parts of speech",
    "run,verb,To move fast\ncat,noun,A small pet\nbig,adjective,Of great size",
    "run=To move fast|cat=A small pet|big=Of great size",
  ],
  ["numbered columns", "1. cat   3. hen\n2. dog   4. pig", "cat|hen|dog|pig"],
  ["a space before the clue", "otter A river animal.\nheron A tall bird.", "otter=A river animal.|heron=A tall bird."],
  [
    "phrases",
    "red blood cell\nwhite blood cell\ncentral nervous system",
    "red blood cell|white blood cell|central nervous system",
  ],
  ["a worksheet's blanks", "Name: ____\nDate: ____\ncat\ndog", "cat|dog"],
  ["a worksheet's labels", "Name:\nDate:\ncat\ndog\nhen", "cat|dog|hen"],
  ["a title above a blank line", "Farm Animals\n\ncat\ndog\nhen", "cat|dog|hen"],
  ["headings", "Pets:\ncat\ndog\n\nFarm:\ncow", "cat|dog|cow"],
  ["a first word that could name a column", "answer\nbuild\ncaught", "answer|build|caught"],
  [
    "first words with no clue",
    "cat\ndog\nhen,It lays\npig,It oinks\ncow,It moos",
    "cat|dog|hen=It lays|pig=It oinks|cow=It moos",
  ],
  ["a first name with no clue", "Monday\nfriend,A pal\npeople,Any folk", "Monday|friend=A pal|people=Any folk"],
])("reads %s", (_, text, expected) => expect(read(text)).toBe(expected));

test.each([
  ["cat dog hen\npig cow goat", "--columns answer,answer", "cat|dog|hen|pig|cow|goat"],
  ["cat,chat\ndog,chien", "--columns answer,answer", "cat|chat|dog|chien"],
  ["otter A river animal\nheron A tall bird", "--columns answer", "otter A river animal|heron A tall bird"],
  ["Animals\n\ncat\ndog\nhen", "--no-header", "Animals|cat|dog|hen"],
  ["PLANETS\nVenus\nEarth\nMars", "--header", "Venus|Earth|Mars"],
])("the options of a doubt give the other reading of %j", (text, flag, other) => {
  const { notes, table } = parseAnswerList(text);
  const [doubt] = table.doubts;
  expect(notes).toContain(doubt.note);
  expect(doubt.note.endsWith(`use ${flag}`)).toBe(true);
  expect(read(text, doubt.options)).toBe(other);
  expect(parseAnswerList(text, doubt.options).table.doubts).toEqual([]);
});

describe("options in place of guesses", () => {
  test.each([
    ["cat,chat\ndog,chien", { columns: ["clue", "answer"] }, "chat=cat|chien=dog"],
    ["x,cat,y,A pet\nz,dog,w,Barks", { columns: ["skip", "answer", "skip", "clue"] }, "cat=A pet|dog=Barks"],
    ["English,French\ncat,chat", { columns: ["clue", "answer"] }, "chat=cat"],
    ["cat,chat\ndog,chien", { columns: ["answer", "skip"] }, "cat|dog"],
    ["Word,Clue\ncat,A pet", { header: false }, "Word=Clue|cat=A pet"],
    ["beast,noise\ncat,mew\ndog,bark", { header: true }, "cat=mew|dog=bark"],
    ["pets\ncat\ndog", { title: true }, "cat|dog"],
  ])("%j with %j", (text, options, expected) => expect(read(text, options)).toBe(expected));

  test("a scored list takes them too", () => {
    const { list } = parseWordList("7,x,CAT\n9,y,DOG", { columns: ["score", "skip", "answer"] });
    expect([...list].map(({ word, score }) => `${word};${score}`)).toEqual(["CAT;7", "DOG;9"]);
  });

  test("columns need an answer", () => {
    expect(() => parseAnswerList("cat", { columns: ["clue"] })).toThrow(RangeError);
  });
});

test("the result holds the table that the file was taken for", () => {
  const { title, table } = parseAnswerList(
    Buffer.from("Treats\nNo.;Clue;Word\n1;Pastry;\xe9clair\n2;Music;R&B", "latin1"),
  );
  expect(title).toBe("Treats");
  expect(table).toMatchObject({
    header: ["No.", "Clue", "Word"],
    columns: ["skip", "clue", "answer"],
    rows: [
      { line: 3, cells: ["1", "Pastry", "éclair"] },
      { line: 4, cells: ["2", "Music", "R&B"] },
    ],
    encoding: "windows-1252",
  });
});

test("says when clues seem to stand on lines of their own", () => {
  expect(parseAnswerList("cat\nA small furry pet\ndog\nAn animal that barks").notes.join()).toContain("every second");
});

describe("a row that could be an answer", () => {
  const sums = "Answer,Clue\nWord,Meaning\nsum,What adding gives\nTotal, 7\nnoun,A naming word";
  const all = "Word=Meaning|sum=What adding gives|Total=7|noun=A naming word";

  test.each([
    [sums, { header: true }, all],
    [sums, { header: true, columns: ["answer", "clue"] }, all],
    [`Maths\n${sums}`, { header: true }, all],
    ["Grammar\nWord\nnoun\nverb", { header: true }, "Word|noun|verb"],
  ])("is kept when the layout is given: %j %j", (text, options, expected) => {
    expect(read(text, options)).toBe(expected);
  });

  test.each([
    ["cat,A pet\ndog,It barks\nhen,It clucks\nTotal,3", "a total"],
    ["1. cat\n2. dog\n3. hen\n\nSent from my phone", "an unnumbered sentence"],
  ])("is otherwise named, with the option that keeps it: %j", (text, kind) => {
    const { entries, notes } = parseAnswerList(text);
    expect(entries).toHaveLength(3);
    const [, columns] = new RegExp(`skipped ${kind}, which --columns (\\S+) would keep`).exec(notes.join());
    expect(parseAnswerList(text, { columns: columns.split(",") }).entries).toHaveLength(4);
  });
});

test("reads a checklist, and answers in brackets after their sentences", () => {
  expect(read("- [ ] apple\n- [x] passion fruit\n[ ] pear\n☑ plum")).toBe("apple|passion fruit|pear|plum");
  expect(read("1. Bees make ____. (honey)\n2. A ____ spins, and waits. (spider)\n3. What purrs? (cat)")).toBe(
    "honey=Bees make ____.|spider=A ____ spins, and waits.|cat=What purrs?",
  );
});

test.each([
  ["1️⃣ apple\n2️⃣ pear\n③plum", "apple|pear|plum"],
  ["✅ apple\n✔️ pear\n🍒 cherry", "apple|pear|cherry"],
  ["🍎,A red fruit\n🍐,A green fruit", "🍎=A red fruit|🍐=A green fruit"],
  [
    "cat (a pet that purrs)\ndog (it barks a lot)\nhen (lays eggs)",
    "cat=a pet that purrs|dog=it barks a lot|hen=lays eggs",
  ],
  ["run (verb)\nbank (of a river)\nsea\nhill", "run|bank|sea|hill"],
  ["cat......a pet\ndog.....it barks", "cat=a pet|dog=it barks"],
  ["honey,Bees make ......\nweb,Spiders spin a ......", "honey=Bees make ......|web=Spiders spin a ......"],
  [
    "Across\n1. Frozen water (3) - ICE\n4. Falls from clouds (4) - RAIN\nDown\n2. Bright star (3) - SUN",
    "ICE=Frozen water (3)|RAIN=Falls from clouds (4)|SUN=Bright star (3)",
  ],
])("reads a list typed on a phone or for a worksheet: %j", (text, expected) => {
  expect(read(text)).toBe(expected);
});
