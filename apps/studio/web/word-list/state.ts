import { changer, kept } from "../store/kept.js";

export const settings = kept("wordList", {
  text: "",
  title: "",
  kind: "crossword",
  seed: 1,
  foldAccents: false,
  fixedSize: false,
  width: 15,
  height: 15,
  tight: false,
  lookUpClues: true,
  level: "medium",
  mask: "none",
  lowerCase: false,
  message: "",
  showAnswers: true,
});

export const change = changer(settings);
