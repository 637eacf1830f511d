import { foldAccents } from "../cells.js";

/** What a column holds. */
export type Column = "answer" | "clue" | "score" | "number" | "other";

/** Column names in the main European languages, in lower case and without accents. */
const NAMES: Readonly<Record<Column, string>> = {
  answer:
    "word answer entry entries term solution vocabulary vocab keyword phrase " +
    "mot reponse terme vocabulaire wort worter antwort antworten losung losungswort begriff begriffe vokabel " +
    "palabra respuesta termino solucion vocabulario palavra resposta termo solucao paraula " +
    "parola parole risposta risposte termine soluzione woord woorden antwoord oplossing begrip " +
    "ord svar losning sana sanat vastaus slowo slowa haslo wyraz odpowiedz slovo odpoved rijec " +
    "cuvant raspuns szo valasz megfejtes kelime cevap слово слова ответ термин відповідь дума отговор λεξη απαντηση",
  clue:
    "clue definition hint meaning description question prompt explanation translation " +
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
  other: "note comment category topic level difficulty length letter direction example source tag unit remark",
};

/** Words that may stand beside a column's name, as in "Spelling word" or "Clue text". */
const QUALIFIERS = /^(?:the|your|key|spelling|vocabulary|vocab|crossword|target) | (?:text|list)$/g;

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

let columns: Map<string, Column> | undefined;

function columnNamed(cell: string): Column | undefined {
  if (cell.length > 40) return undefined;
  columns ??= new Map(
    Object.entries(NAMES).flatMap(([column, names]) => names.split(" ").map((name) => [name, column as Column])),
  );
  const lower = cell.toLowerCase().replace(/\(.*\)|[.:*]/g, "");
  const name = (/^[ -~]*$/.test(lower) ? lower : foldAccents(lower)).replaceAll("_", " ").trim();
  const bare = name.replace(QUALIFIERS, "");
  return columns.get(bare) ?? (bare.length > 3 ? columns.get(bare.replace(/s$/, "")) : undefined);
}

/** What each column holds, when these cells are a header: column names, with room for a few unknown ones. */
export function parseHeader(cells: readonly string[]): (Column | undefined)[] | undefined {
  if (cells.length > 50) return undefined;
  const named = cells.map(columnNamed);
  const answer = named.indexOf("answer");
  if (answer < 0) return undefined;
  const allKnown = named.every((column, i) => column !== undefined || cells[i] === "");
  if (!allKnown && !named.includes("clue") && !named.includes("score")) return undefined;
  // In "Word, Answer" the second name can only be the clue's.
  const twin = named.lastIndexOf("answer");
  if (twin !== answer && !named.includes("clue")) named[twin] = "clue";
  return named;
}
