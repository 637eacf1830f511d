// What `gridwright book` reads: a plan and the files that it names, or saved puzzles.
import { dirname, isAbsolute, join } from "node:path";
import { type Plan, type PlanFiles, readPlan, sectionsByKind, type WordSource } from "@gridwright/book";
import * as kit from "@gridwright/cli-kit";
import { fontFile, pathsOf, readOwnAnswers } from "@gridwright/cli-kit/internal";
import { isDictionaryName, loadDictionary, readData } from "@gridwright/dictionaries/node";
import { type AnswerListOptions, decodeText, InputError, WordList, wordingOf } from "@gridwright/lexicon";
import { PUZZLE_FORMATS, type Puzzle } from "@gridwright/puzzle";

/** A plan is told from a saved puzzle by its name, or by its sections. */
function isPlan(path: string, bytes: Uint8Array): boolean {
  if (/\.ya?ml$/i.test(path)) return true;
  return /^-$|\.(json|txt)$/i.test(path) && /^sections\s*:|"sections"\s*:/m.test(decodeText(bytes, { file: path }));
}

/** The plan that the arguments name, or one for the puzzles that they do. */
export async function planOf(paths: readonly string[], lang: string | undefined): Promise<Plan> {
  const puzzles: Puzzle[] = [];
  for (const path of puzzlePaths(paths)) {
    const bytes = kit.readBytes(path);
    if (!isPlan(path, bytes)) puzzles.push(...(await kit.readPuzzles(path, { bytes })));
    else if (paths.length === 1 && paths[0] === path) return readPlan(bytes, filesBeside(path));
    else if (paths.includes(path))
      throw new InputError("give a plan by itself; its sections can name files", { file: path });
  }
  return { title: wordingOf(lang).book, sections: sectionsByKind(puzzles) };
}

function puzzlePaths(paths: readonly string[]): string[] {
  return pathsOf(paths, Object.values(PUZZLE_FORMATS).flat());
}

function filesBeside(plan: string): PlanFiles {
  const at = (path: string): string => (isAbsolute(path) ? path : join(dirname(plan), path));
  return {
    file: kit.inputName(plan),
    readData,
    bytes: (path) => kit.readBytes(at(path)),
    font: (path) => fontFile(at(path)),
    puzzles: async (path) => (await Promise.all(puzzlePaths([at(path)]).map((each) => kit.readPuzzles(each)))).flat(),
    lists: (path, options) => Promise.all(kit.listPaths([at(path)]).map((each) => listAt(each, options))),
    async dictionary(path: string, options: AnswerListOptions): Promise<WordList> {
      if (isDictionaryName(path)) return loadDictionary(path);
      return WordList.merge(
        await Promise.all(kit.listPaths([at(path)]).map((each) => kit.loadWordList(each, options))),
      );
    },
    answers: (path, options) => readOwnAnswers([at(path)], options),
  };
}

async function listAt(path: string, options: AnswerListOptions): Promise<WordSource> {
  const { title = kit.titleOfList(path), entries } = await kit.loadAnswerList(path, options, {
    keepCase: options.keepCase,
  });
  return { title, words: entries.map(({ text, clue }) => ({ text, clue })) };
}
