import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText, describeReading, InputError, parseAnswerList, parseWordList, printable } from "../src/index.js";

const SAMPLES = [
  'sep=;\r\nTreats\r\nNo;Answer;Clue\r\n1;ice cream;"Cold;\r\nsweet"\r\n2;Éclair;Pastry\r\n',
  "# list\nCAT;50\nкот;-2,5;note\nDOG\nक्षत्रिय;7\n",
  "• cat – A pet\n• dog – Barks\n",
].flatMap((text) => [Buffer.from(text), Buffer.from(`\ufeff${text}`, "utf16le")]);

const damaged = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 5 }), fc.nat(200))
  .map(([sample, edits, end]) => {
    const bytes = Uint8Array.from(sample);
    for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
    return bytes.subarray(0, end);
  });
const punctuation = fc
  .array(fc.constantFrom(...'a1 ,;:\t\n\n"-–#.()|=\x1b', "word", "clue", "score", "sep="), {
    maxLength: 40,
    size: "max",
  })
  .map((pieces) => pieces.join(""));

test.each([
  ["decodeText", (input) => [printable(decodeText(input))]],
  ["parseWordList", (input) => describeReading(parseWordList(input))],
  ["parseAnswerList", (input) => describeReading(parseAnswerList(input))],
  ["parseAnswerList on arguments", (input) => describeReading(parseAnswerList(decodeText(input).split("\n")))],
])("%s gives a value or an InputError, and messages that are safe to print", (_, read) => {
  const behaves = (input) => {
    let messages = [];
    try {
      messages = read(input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      messages = [error.message];
    }
    expect(messages.join("")).not.toMatch(/\p{Cc}/u);
  };
  fc.assert(fc.property(fc.oneof(damaged, punctuation, fc.uint8Array()), behaves), {
    seed: 7,
    numRuns: 500,
  });
});
