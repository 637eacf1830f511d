import fc from "fast-check";
import { expect, test } from "vitest";
import { describeReading, parseAnswerList } from "../src/index.js";

const pairs = (input, options) =>
  parseAnswerList(input, options).entries.map(({ text, clue }) => (clue ? [text, clue] : text));

const CLUED = [
  ["ice cream", "Cold, sweet"],
  ["X-ray", "Shows bones"],
  ["cat", "A pet"],
];
const write = (row) => CLUED.map(([answer, clue], i) => row(answer, clue, i + 1)).join("\r\n");

test.each([
  ["bare commas", write((a, c) => `${a},${c}`)],
  ["typed commas", write((a, c) => `${a}, ${c}`)],
  ["quotes", write((a, c) => `"${a}","${c}"`)],
  ["semicolons", write((a, c) => `${a};${c}`)],
  ["tabs", write((a, c) => `${a}\t${c}`)],
  ["aligning tabs", write((a, c, n) => `${a}${"\t".repeat(n)}${c}`)],
  ["colons", write((a, c) => `${a}: ${c}`)],
  ["hyphens", write((a, c) => `${a} - ${c}`)],
  ["tight hyphens", write((a, c) => `${a}-${c}`)],
  ["en dashes", write((a, c) => `${a} – ${c}`)],
  ["em dashes", write((a, c) => `${a}—${c}`)],
  ["aligning spaces", write((a, c) => `${a.padEnd(14)}${c}`)],
  ["bold answers", write((a, c) => `**${a}** - ${c}`)],
  ["numbered bold answers", write((a, c, n) => `${n}. **${a}**: ${c}`)],
  ["bullets, with the colon in bold", write((a, c) => `* **${a}:** ${c}`)],
  ["numbers in bold", write((a, c, n) => `**${n}. ${a}** – ${c}`)],
  ["italic answers", write((a, c) => `*${a}*, ${c}`)],
  ["a Markdown table", `| **Word** | **Clue** |\n|---|---|\n${write((a, c) => `| **${a}** | ${c} |`)}`],
  ["mixed separators", "ice cream - Cold, sweet\nX-ray, Shows bones\ncat, A pet"],
  ["a sep= line", `sep=|\n${write((a, c) => `${a}|${c}`)}`],
  ["empty columns and rows", `,,,\n${write((a, c) => `,${a},"${c}",,`)}\n,,,`],
  ["a header after empty columns", `,Word,Clue,\n${write((a, c) => `,${a},"${c}",`)}`],
  ["bullets", write((a, c) => `•\t${a} – ${c}`)],
  ["dashes as bullets", write((a, c) => `- ${a} - ${c}`)],
  ["Word's numbering", write((a, c, n) => `${n}.\t${a}\t${c}`)],
  ["Word's numbering under a header", `Word\tClue\n${write((a, c, n) => `${n}.\t${a}\t${c}`)}`],
  ["bare numbering", write((a, c, n) => `${n} ${a}: ${c}`)],
  ["lettering", write((a, c, n) => `${" abc"[n]}) ${a}: ${c}`)],
  ["a column of numbers", write((a, c, n) => `${n},${a},"${c}"`)],
  ["a named column of numbers", `#,Word,Clue\n${write((a, c, n) => `${n},${a},"${c}"`)}`],
  ["numbers with stops in a named column", `No.\tWord\tClue\n${write((a, c, n) => `${n}.\t${a}\t${c}`)}`],
  ["a further column", `Term,Definition,Week\n${write((a, c, n) => `${a},"${c}",${n}`)}`],
  ["a further unnamed column", write((a, c) => `${a},"${c}",easy`)],
  ["a German header", `Lösungswort;Hinweis\n${write((a, c) => `${a};${c}`)}`],
  ["a Russian header", `Слово;Определение\n${write((a, c) => `${a};${c}`)}`],
  ["clues first", `Définition;Réponse\n${write((a, c) => `${c};${a}`)}`],
  ["clues first, with bare commas", `Question,Answer\n${write((a, c) => `${c},${a}`)}`],
  ["a total", `${write((a, c) => `${a},${c}`)}\nTotal words:,3`],
  ["a header in two languages", `Word,Clue\nPalabra,Pista\n${write((a, c) => `${a},${c}`)}`],
  ["a header below its groups", `Vocabulary,,Notes\nWord,Clue,Level\n${write((a, c) => `${a},"${c}",1`)}`],
  ["a header below two names", `English,Meanings of them\nWord,Clue\n${write((a, c) => `${a},${c}`)}`],
  ["a header with instructions", `Answer,Clue\n(one word),(short)\n${write((a, c) => `${a},${c}`)}`],
  ["a repeated header", write((a, c) => `Word,Clue\n${a},${c}`)],
  ["a Markdown table", `| Word | Clue |\n|---|---|\n${write((a, c) => `| ${a} | ${c} |`)}`],
  ["a title", `Things\n${write((a, c) => `${a} - ${c}`)}`],
  ["a title with a colon", `Unit 3: Things\n\n${write((a, c) => `${a},${c}`)}`],
  ["titles and a header", `Vocabulary,\nMs Lee,Class 4\n,\nWords,Clues\n${write((a, c) => `${a},"${c}"`)}`],
  ["sections", "Across\n1. ice cream - Cold, sweet\n4. X-ray - Shows bones\nDown\n2. cat - A pet"],
])("reads %s", (_, input) => {
  expect(pairs(input)).toEqual(CLUED);
  expect(parseAnswerList(input).skipped).toEqual([]);
});

test.each(
  [
    "ice cream\nX-ray\ncat",
    "ice cream, X-ray, cat",
    "ice cream,\nX-ray,\ncat",
    "ice cream,X-ray,cat,\n",
    "Things\nice cream, X-ray, cat",
    "Things: ice cream, X-ray, cat",
    "Words\nice cream\n\tX-ray\ncat",
    "Week 3 spelling\nice cream\nX-ray\ncat",
    "Unit 3: Things\nice cream\nX-ray\ncat",
    "ice cream\nX-ray\ncat\nTotal: 3 words",
    "Things\n1) ice cream\n2) X-ray\n3) cat",
    "ice cream (3,5)\nX-ray (1-3)\ncat (noun)",
    [["ice cream", "X-ray,", "cat"]],
    [["ice cream, X-ray", "cat", "CAT"]],
  ].map((input) => (Array.isArray(input) ? input : [input])),
)("reads the bare words of %j", (input) => {
  expect(pairs(input)).toEqual(["ice cream", "X-ray", "cat"]);
});

test.each([
  [
    'cat,"Meow" is its cry\ndog,"Unclosed\nhen,"Says ""cluck"""',
    [
      ["cat", '"Meow" is its cry'],
      ["dog", '"Unclosed'],
      ["hen", 'Says "cluck"'],
    ],
  ],
  [
    'cat,"Two\r\n\r\nlines, yes"\r\ndog,One',
    [
      ["cat", "Two\n\nlines, yes"],
      ["dog", "One"],
    ],
  ],
  [
    'cat - "Meow"\ndog - Well - it barks:',
    [
      ["cat", '"Meow"'],
      ["dog", "Well - it barks:"],
    ],
  ],
  ["cat,\ndog,Barks\nhen,Clucks", ["cat", ["dog", "Barks"], ["hen", "Clucks"]]],
  ["cat\ndog,Barks\nhen\ncow,Moos", ["cat", ["dog", "Barks"], "hen", ["cow", "Moos"]]],
  [
    "word,A unit of language\nclue,A hint",
    [
      ["word", "A unit of language"],
      ["clue", "A hint"],
    ],
  ],
  [
    "1066,Hastings\n1492,Columbus",
    [
      ["1066", "Hastings"],
      ["1492", "Columbus"],
    ],
  ],
  [
    "big, large, huge\nsmall, tiny, wee",
    [
      ["big", "large, huge"],
      ["small", "tiny, wee"],
    ],
  ],
  ["cat, dog, hen, cow\npig, fox, owl", ["cat", "dog", "hen", "cow", "pig", "fox", "owl"]],
  ["cat,A small pet", [["cat", "A small pet"]]],
  ["cat,Small furry pet", [["cat", "Small furry pet"]]],
  ["E. coli\n7 seas\nsalt", ["E. coli", "7 seas", "salt"]],
  [
    "Washington, D.C. - A capital\nRome - Another\nOslo - A third",
    [
      ["Washington, D.C.", "A capital"],
      ["Rome", "Another"],
      ["Oslo", "A third"],
    ],
  ],
  [
    ["cat: A pet, small", "dog"],
    [["cat", "A pet, small"], "dog"],
  ],
])("does not misread %j", (input, expected) => expect(pairs(input)).toEqual(expected));

test("gives cells, lines and the title, and says what it left out", () => {
  const parsed = parseAnswerList("Treats\nAnswer;Clue\n\nÉclair;\nR&B;Music\néclair;Pastry\n;Lost\n");
  expect(parsed.title).toBe("Treats");
  expect(parsed.entries).toEqual([{ text: "Éclair", cells: [..."ÉCLAIR"], answer: "ÉCLAIR", clue: "Pastry", line: 4 }]);
  expect(describeReading(parsed)).toEqual([
    'skipped the title on line 1: "Treats"',
    'skipped the header on line 2: "Answer;Clue"',
    '"éclair" on line 6 repeats line 4, and is used once',
    'line 5: skipped "R&B;Music": "&" cannot go in a cell',
    'line 7: skipped ";Lost": there is no answer',
  ]);
});

test("can keep case and fold accents", () => {
  const { entries } = parseAnswerList("Été\nété", { keepCase: true, foldAccents: true });
  expect(entries.map((entry) => entry.answer)).toEqual(["Ete", "ete"]);
});

test("refuses an empty list and one past the limit", () => {
  const words = Array.from({ length: 2001 }, (_, i) => `w${i}`).join("\n");
  expect(() => parseAnswerList(words, { file: "f" })).toThrow(
    "f, line 2001: the list has more than the limit of 2,000",
  );
  expect(parseAnswerList(words, { maxEntries: 3000 }).entries).toHaveLength(2001);
  expect(() => parseAnswerList("a\n".repeat(5e6))).toThrow("too large for a list within the limit of 2,000");
  expect(() => parseAnswerList("\n")).toThrow("the list has no words");
});

test("any clue comes back exactly from a spreadsheet's CSV", () => {
  const clue = fc
    .string({ unit: fc.constantFrom(...'ab1 ,;:\t\n"-#é'), minLength: 1 })
    .map((text) => text.trim() || "x");
  const survives = (clues, separator, hasHeader) => {
    const rows = clues.map((text, i) => [`w${i}`, text]);
    const quote = (text) =>
      text.includes(separator) || /["\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
    const table = hasHeader ? [["Answer", "Clue"], ...rows] : rows;
    expect(pairs(table.map((row) => row.map(quote).join(separator)).join("\r\n"))).toEqual(rows);
  };
  const clues = fc.array(clue, { minLength: 2, maxLength: 8 });
  fc.assert(fc.property(clues, fc.constantFrom(",", ";", "\t"), fc.boolean(), survives), {
    seed: 6,
    numRuns: 400,
  });
});

test.each([",", "\t", " - "])("sees that clues come first, with %j and no header", (separator) => {
  const rows = [
    ["ice cream", "Cold, sweet treat"],
    ["cat", "A small pet"],
    ["hen", "What lays eggs?"],
  ];
  const text = rows.map(([answer, clue]) => clue + separator + answer).join("\n");
  expect(pairs(text)).toEqual(rows);
  expect(parseAnswerList(text).notes).toEqual([expect.stringContaining("use --columns answer,clue")]);
});

test.each([
  ["piece of cake,easy\nunder the weather,ill", ["piece of cake", "under the weather"]],
  ["cat - A pet - easy\ndog - It barks a lot - hard", ["cat", "dog"]],
  ["ten,10\ntotal,20\nsix,6", ["ten", "total", "six"]],
  ["sum,What adding gives\ntotal,All 3 together", ["sum", "total"]],
])("keeps the answers of %j", (text, answers) => {
  expect(parseAnswerList(text).entries.map((entry) => entry.text)).toEqual(answers);
});

test("says how to save a list that is JSON or a web page", () => {
  expect(() => parseAnswerList('["cat","dog","hen"]')).toThrow(/JSON.*save it as CSV/);
  expect(() => parseAnswerList("<!DOCTYPE html>\ncat\ndog")).toThrow(/HTML.*save it as CSV/);
});

test("says how short clues before their answers were read, and how to turn them round", () => {
  const text = "Baby cat,kitten\nBaby dog,puppy\nYellow fruit,banana\nFrozen water,ice\nHot,warm";
  expect(parseAnswerList(text).notes).toEqual([expect.stringMatching(/"Baby cat".*"kitten".*--columns clue,answer/)]);
  expect(parseAnswerList(`Clue,Answer\n${text}`).entries[0].text).toBe("kitten");
});

test.each([
  "Clue,Answer\nBaby cat,kitten\nBaby dog,puppy",
  "Answer,Clue\nel gato,cat\nel perro,dog\nla casa,house",
  "Answer,Clue\npiece of cake,easy\nunder the weather,ill",
  "New York,city\nSan Diego,city\nNew Mexico,state\nNorth Dakota,state",
  "ice cream,dessert\nkitten,cat\npuppy,dog\nhot dog,snack",
  "ice cream\nhot dog\napple pie",
])("has no doubt about the columns of %j", (text) => {
  expect(parseAnswerList(text).notes.join()).not.toContain("--columns clue,answer");
});

test("emphasis in a clue is kept", () => {
  expect(pairs("**cat** - A *small* pet\n*dog - Not *that* one")).toEqual([
    ["cat", "A *small* pet"],
    ["dog", "Not *that* one"],
  ]);
});

test("a list that is one line of words with only spaces between gets a note", () => {
  expect(parseAnswerList("cat dog hen\n").notes).toEqual([expect.stringContaining("--columns answer,answer")]);
  expect(parseAnswerList("ice cream\n").notes).toEqual([]);
});
