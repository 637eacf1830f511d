import { expect, test } from "vitest";
import { decodeText, parseAnswerList, parseWordList } from "../src/index.js";

function saved(text, label) {
  const characters = new TextDecoder(label).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (character) => characters.indexOf(character));
}

function read(bytes) {
  const doubts = [];
  return { text: decodeText(bytes, { onDoubt: (remark) => doubts.push(remark) }), doubts };
}

test.each([
  ["windows-1250", "żaba,Płaz w stawie\nsłońce\nksiążka", "Windows-1250"],
  ["iso-8859-2", "żaba,Płaz w stawie\nsłońce,Świeci\nksiążka", "ISO 8859-2"],
  ["windows-1250", "kočka,Chytá myši\nřeka,Teče do moře\nměsto,Větší než ves", "Windows-1250"],
  ["windows-1250", "tűz,Meleg és fényes\nerdő\nkönyv,Olvasásra való\nszőlő,Gyümölcs", "Windows-1250"],
  ["windows-1254", "kuş,Uçan hayvan\nağaç,Yapraklı bitki\nkız,Çocuk", "Windows-1254"],
  ["windows-1257", "katė\nšuo\nąžuolas\nupė\nmėnulis", "Windows-1257"],
  ["macintosh", "Bär\rTür\rschön", "Mac Roman"],
])("reads %s where the words give it away, and says so: %j", (label, text, name) => {
  expect(read(saved(text, label))).toEqual({ text, doubts: [expect.stringContaining(name)] });
});

test.each([
  "à la crème,Très doux\nNoël,Fête\ngarçon",
  "Bär,Großes Tier\nÖl,Flüssig",
  "niño,¿Qué es?\naño,365 días, 1º",
  "øl\nsmør\nblå\næble",
  "það\nþú\nmaður\nætíð",
  "maçã\npão\nlições",
  "pää\nyö\nää",
])("reads Windows-1252, and names it: %j", (text) => {
  expect(read(Buffer.from(text, "latin1"))).toEqual({
    text,
    doubts: [expect.stringMatching(/in Windows-1252 \(Western European\); .*--encoding/)],
  });
});

test.each([
  ["windows-1250", "pes\r\nmačka\r\nčebela", /line 2 is read as "maèka".*could be "mačka" in Windows-1250.*UTF-8/],
  ["windows-1254", "kuş\nkız", /"kuþ".*could be "kuş" in Windows-1254/],
  ["macintosh", "niño\naño", /could be "niño" in Mac Roman/],
])("names the other reading of %s when both make sense", (label, text, doubt) => {
  const bytes = saved(text, label);
  for (const notes of [read(bytes).doubts, parseAnswerList(bytes).notes, parseWordList(bytes).notes]) {
    expect(notes[0]).toMatch(doubt);
  }
});

test.each([
  [saved("cat,кот\ndog,пёс", "windows-1251"), /^line 1: .*"кот" in Windows-1251.*UTF-8/],
  [saved("\nγάτα", "windows-1253"), /^line 2: .*"γάτα" in Windows-1253/],
  [saved("А Б В Г\nД Е Ж З\nИ К Л М", "windows-1251"), /non-Latin/],
  [Buffer.from("\x82\xcb\x82\xb1,cat\n\x82\xa2\x82\xca,dog", "latin1"), /non-Latin/],
  [Buffer.from("caf\x82\nB\x84r\nT\x81r\n", "latin1"), /encoding is unknown/],
])("refuses a code page that cannot be told (%#)", (bytes, message) => {
  expect(() => decodeText(bytes)).toThrow(message);
});

test("reads the encoding that is named, and refuses bytes that are not in it", () => {
  const { entries, notes } = parseAnswerList(saved("кот,A small pet", "windows-1251"), { encoding: "windows-1251" });
  expect([entries[0].answer, notes]).toEqual(["КОТ", []]);
  expect(decodeText(Buffer.from("\x82\xcb\x82\xb1", "latin1"), { encoding: "shift_jis" })).toBe("ねこ");
  expect(() => decodeText(Buffer.from("a\ncaf\xe9", "latin1"), { encoding: "utf-8" })).toThrow(/^line 2: .*utf-8/);
  expect(() => decodeText(Buffer.from("a"), { encoding: "klingon" })).toThrow(RangeError);
});
