/** The names that people give to columns, and the other words by which a line shows that it is no entry. */
import { foldAccents } from "../cells.js";
import type { Column } from "./columns.js";

/** What a column's name says of it. An example serves as the clue where there is no other. */
type Name = "answer" | "clue" | "example" | "score" | "number" | "subject" | "other";

/** Column names in the main European languages, in lower case and without accents. */
const NAMES: Readonly<Record<Name, string>> = {
  answer:
    "word answer entry entries term solution vocabulary vocab keyword phrase spelling name front " +
    "mot reponse terme vocabulaire wort worter antwort antworten losung losungswort begriff begriffe vokabel " +
    "palabra respuesta termino solucion vocabulario palavra resposta termo solucao paraula " +
    "parola parole risposta risposte termine soluzione woord woorden antwoord oplossing begrip " +
    "ord svar losning sana sanat vastaus slowo slowa haslo wyraz odpowiedz slovo odpoved rijec " +
    "cuvant raspuns szo valasz megfejtes kelime cevap слово слова ответ термин відповідь дума отговор λεξη απαντηση",
  clue:
    "clue definition hint meaning description question prompt explanation translation synonym antonym opposite back " +
    "traduction traduccion traducao traduzione ubersetzung vertaling перевод " +
    "indice enigme signification hinweis hinweise frage fragen bedeutung beschreibung erklarung tipp umschreibung " +
    "pista definicion definiciones pregunta significado descripcion dica definicao pergunta descricao definicio " +
    "definizione definizioni indizio domanda suggerimento significato descrizione " +
    "omschrijving aanwijzing vraag definitie betekenis ledtrad fraga forklaring beskrivning ledetrad sporsmal " +
    "sporgsmal definisjon vihje kysymys maaritelma definicja wskazowka podpowiedz pytanie opis napoveda definice " +
    "otazka indiciu intrebare meghatarozas kerdes ipucu tanim soru " +
    "подсказка определение вопрос описание значение підказка визначення питання въпрос ορισμος ερωτηση στοιχειο",
  score:
    "score point rating weight value frequency freq count punkte wertung bewertung puntuacion punto puntaje " +
    "pontuacao ponto punteggio punti punten poang pisteet punkty ocena puan оценка балл очки вес βαθμος",
  number: "# № no nr n n° nº num id index item number numero nummer numer номер",
  example: "example sentence usage context exemple ejemplo exemplo esempio beispiel voorbeeld пример",
  subject:
    "country capital state city element symbol animal sound planet plant colour color author book person singular " +
    "plural present past noun verb adjective infinitive " +
    "english french spanish german italian portuguese dutch welsh latin greek russian polish turkish swedish danish " +
    "norwegian finnish irish japanese chinese mandarin korean arabic hebrew hindi ukrainian " +
    "anglais francais espagnol allemand ingles espanol frances aleman englisch deutsch franzosisch spanisch latein " +
    "inglese italiano portugues engels nederlands cymraeg saesneg svenska engelska dansk norsk engelsk suomi polski " +
    "angielski turkce ingilizce русский английский ελληνικα 日本語 英語 中文",
  other:
    "note comment category topic level difficulty length letter direction source tag unit remark week lesson " +
    "chapter page type pos speech gender pronunciation picture image",
};

/** Words that may stand beside a column's name, as in "Spelling word" or "Clue text". */
const QUALIFIERS =
  /^(?:the|your|key|new|spelling|vocabulary|vocab|crossword|target|example|part of) | (?:text|list|\d+)$/g;

const TOTAL =
  "(?:grand |sub-?)?totals?|sum|count|number of|totale|totaal|totalt|gesamt|insgesamt|summe|anzahl|summa|somme|suma|" +
  "razem|celkem|összesen|yhteensä|toplam|итого|всего|разом|σύνολο";
const COUNT_ROW = new RegExp(
  `^(?:${TOTAL})(?: [^\\s\\d]+){0,3}[ :=]+\\d[\\d.,]*(?: \\d+| words| entries| terms)*$`,
  "i",
);

/** Whether these cells count the rows above them, as in "Total,20" or "Total words: 20". */
export function isTotal(cells: readonly string[]): boolean {
  return cells.length <= 50 && COUNT_ROW.test(cells.join(" ").slice(0, 200).trim().replace(/\s+/g, " "));
}

export const isDirection = (text: string): boolean => /^(?:across|down):?$/i.test(text);

/** Whether a row only rules a line, or says how to fill in the columns: "(one word),(short)". */
export function isFiller(values: readonly string[]): boolean {
  const isRule = values.every((value) => /^[-–—=_*~:+|\s]+$/.test(value)) && values.join("").length > 1;
  const line = values.join(":");
  const isBlankForm = hasFormLabel(line) && /^[^_.]{1,25}(?:_{3}|\.{4})[\s_./:]*(?:$|\S{1,12}[\s:]*[_.]{3})/.test(line);
  return (
    isRule ||
    isBlankForm ||
    (values.length > 1 && values.every((value) => /^[([].*[)\]]$|^(?:required|optional)$/is.test(value)))
  );
}

/** Whether a line starts as those that head a worksheet do: "Name: ____", "Date:", "Title: Pets". */
export function hasFormLabel(line: string): boolean {
  const label =
    /^(?:(?:student |pupil |first |your )?name|date|class|period|teacher|grade|score|title|topic|theme|directions|instructions|nom|prénom|classe|nombre|fecha|nome|data|datum|klasse|naam|namn|navn|dato|nimi|imię|enw|dyddiad|имя|дата|όνομα|名前) {0,3}(?:[:：]|(?=_{3}|\.{4}))/i;
  return label.test(line);
}

let names: Map<string, Name> | undefined;

export function nameOf(cell: string): Name | undefined {
  if (cell.length > 40) return undefined;
  names ??= new Map(
    Object.entries(NAMES).flatMap(([name, words]) => words.split(" ").map((word) => [word, name as Name])),
  );
  const lower = cell.toLowerCase().replace(/\(.*\)|[.:*]/g, "");
  const plain = (/^[ -~]*$/.test(lower) ? lower : foldAccents(lower)).replaceAll("_", " ").trim();
  if (/^what (?:it|does it) means?\??$/.test(plain)) return "clue";
  const bare = plain.replace(QUALIFIERS, "");
  const known = (word: string): Name | undefined =>
    names?.get(word) ?? (word.length > 3 ? names?.get(word.replace(/s$/, "")) : undefined);
  // "Spanish word" and "English meaning"
  const [first, second, more] = bare.split(" ");
  return known(bare) ?? (second && !more && known(first) === "subject" ? known(second) : undefined);
}

/** Whether every cell is a column's name, with an answer and a clue or score among them. */
export function isFullHeader(cells: readonly string[]): boolean {
  const named = cells.length > 50 ? [] : cells.filter((cell) => cell !== "").map(nameOf);
  return !named.includes(undefined) && named.includes("answer") && (named.includes("clue") || named.includes("score"));
}

/** Whether the cells differ only in a number, as in "Week 1, Week 2": each heads a list of its own. */
export function isSeries(cells: readonly string[]): boolean {
  const stems = new Set(cells.map((cell) => /^(\D{3,20}) \d{1,2}$/.exec(cell)?.[1]));
  return cells.length > 1 && stems.size === 1 && !stems.has(undefined);
}

/** The columns that a header's names settle, if they do. `wanted` is what the reader wants beside an answer. */
export function namedColumns(cells: readonly string[], wanted: "clue" | "score"): Column[] | undefined {
  if (isSeries(cells)) return cells.map(() => "answer");
  const named = cells.map((cell) => (cell === "" ? "other" : nameOf(cell)));
  const columns = named.map((): Column => "skip");
  const first = (...choices: (Name | undefined)[]): number =>
    choices.map((name) => named.findIndex((own, i) => own === name && columns[i] === "skip")).find((i) => i >= 0) ?? -1;
  const hasDetail = first("clue", "example", "score") >= 0;
  const answer = hasDetail ? first("answer", "subject", undefined) : first("answer");
  if (answer < 0 || cells.filter((cell) => cell !== "").length < 2) return undefined;
  columns[answer] = "answer";
  const score = first("score");
  // "Word 1, Clue 1, Word 2, Clue 2" is two lists side by side.
  const isTwin = (i: number, of: number): boolean => cells[i].replace(/\d/g, "") === cells[of]?.replace(/\d/g, "");
  for (const i of cells.keys()) if (isTwin(i, answer)) columns[i] = "answer";
  const detail = wanted === "score" && score >= 0 ? score : first("clue", "subject", "example", undefined, "answer");
  for (const i of cells.keys()) if (isTwin(i, detail)) columns[i] = detail === score ? "score" : "clue";
  return columns;
}
