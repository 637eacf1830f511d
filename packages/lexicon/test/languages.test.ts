import { expect, test } from "vitest";
import { answerCells, enumeration, graphemes, LANGUAGES, languageOf, wordingOf } from "../src/index.js";

test.each([
  ["de", "Füße Öl Café", "F U E S S E O E L C A F E"],
  ["es", "cigüeña árbol", "C I G U E Ñ A A R B O L"],
  ["fr", "cœur ça été", "C O E U R C A E T E"],
  ["it", "città", "C I T T A"],
  ["pt-BR", "maçã", "M A C A"],
  ["sv", "räv på idé", "R Ä V P Å I D E"],
  ["da", "blåbær ø", "B L Å B Æ R Ø"],
  ["nb", "kafé øy", "K A F E Ø Y"],
  ["fi", "yö šakki", "Y Ö Š A K K I"],
  ["pl", "żółć", "Ż Ó Ł Ć"],
  ["tr", "iğne kâğıt", "İ Ğ N E K A Ğ I T"],
  ["nl", "vijf ĳs mini-jurk één", "V IJ F IJ S M I N I J U R K E E N"],
  ["cy", "llong dŵr rhaff", "LL O NG D W R RH A FF"],
  ["el", "ήλιος ταΐζω", "Η Λ Ι Ο Σ Τ Α Ι Ζ Ω"],
  ["ru", "ёж чай", "Е Ж Ч А Й"],
  ["ja", "がっこう チョコ", "が つ こ う チ ヨ コ"],
])("%s spells %s", (lang, text, cells) => {
  expect(answerCells(text, { lang }).join(" ")).toBe(cells);
  expect(answerCells(text.normalize("NFD"), { lang }).join(" ")).toBe(cells);
});

test("a language's spelling holds in lower case", () => {
  expect(answerCells("süß", { lang: "de", keepCase: true }).join("")).toBe("suess");
  expect(answerCells("wijn", { lang: "nl", keepCase: true })).toEqual(["w", "ij", "n"]);
});

test.each([
  ["es", "la araña", "ARAÑA", "(5)"],
  ["es", "el/la artista", "ARTISTA", "(7)"],
  ["es", "lavabo", "LAVABO", "(6)"],
  ["es", "el", "EL", "(2)"],
  ["fr", "l’arc-en-ciel", "ARCENCIEL", "(3-2-4)"],
  ["de", "Die Tür", "TUER", "(4)"],
  ["nl", "het ijs", "IJS", "(2)"],
])("%s drops the article of %s", (lang, text, answer, lengths) => {
  expect(answerCells(text, { lang, dropArticles: true }).join("")).toBe(answer);
  expect(enumeration(text, { lang, dropArticles: true })).toBe(lengths);
});

test("a spacing vowel sign shares its consonant's cell", () => {
  expect(graphemes("စာအုပ်")).toEqual(["စာ", "အု", "ပ်"]);
  expect(graphemes("ကမ္ဘာ")).toEqual(["က", "မ္ဘာ"]);
  expect(graphemes("ខ្មែរ")).toEqual(["ខ្មែ", "រ"]);
});

test("every language has its own wording, and an unknown one is refused", () => {
  expect(new Set(LANGUAGES.map((lang) => wordingOf(lang).kakuroRules)).size).toBe(LANGUAGES.length);
  expect([wordingOf().across, wordingOf("de_AT").across]).toEqual(["Across", "Waagerecht"]);
  expect(() => languageOf("constructor")).toThrow(/must be one of en, cy/);
});
