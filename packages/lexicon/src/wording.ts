/**
 * Every phrase that the project adds to a puzzle, in every language. To add a phrase, add a row: a language that it
 * lacks gets the English. `{n}` marks a number's place where that is not the English one. The translations were
 * written by a language model.
 */
import { type Language, languageOf } from "./languages.js";

type Phrase = { readonly en: string } & { readonly [code in Language]?: string };

// biome-ignore format: a table reads best with a few lines to a row
const PHRASES = {
  crossword: {
    en: "Crossword", cy: "Croesair", da: "Krydsord", de: "Kreuzworträtsel", el: "Σταυρόλεξο", es: "Crucigrama",
    fi: "Sanaristikko", fr: "Mots croisés", it: "Cruciverba", ja: "クロスワード", nl: "Kruiswoordpuzzel", no: "Kryssord",
    pl: "Krzyżówka", pt: "Palavras cruzadas", ru: "Кроссворд", sv: "Korsord", tr: "Kare Bulmaca",
  },
  wordsearch: {
    en: "Word Search", cy: "Chwilair", da: "Find ord", de: "Wortsuchrätsel", el: "Κρυπτόλεξο", es: "Sopa de letras",
    fi: "Sanasokkelo", fr: "Mots mêlés", it: "Cerca le parole", ja: "ワードサーチ", nl: "Woordzoeker", no: "Ordjakt",
    pl: "Wykreślanka", pt: "Caça-palavras", ru: "Поиск слов", sv: "Ordjakt", tr: "Kelime Avı",
  },
  kakuro: {
    en: "Kakuro", cy: "Kakuro", da: "Kakuro", de: "Kakuro", el: "Κακούρο", es: "Kakuro", fi: "Kakuro", fr: "Kakuro",
    it: "Kakuro", ja: "カックロ", nl: "Kakuro", no: "Kakuro", pl: "Kakuro", pt: "Kakuro", ru: "Какуро", sv: "Kakuro",
    tr: "Kakuro",
  },
  fillIn: {
    en: "Fill-In", cy: "Gosod geiriau", da: "Ordpuslespil", de: "Gitterrätsel", el: "Λεξόπλεγμα", es: "Cruzada",
    fi: "Sanasovitus", fr: "Mots casés", it: "Crucintarsio", ja: "スケルトン", nl: "Legpuzzel", no: "Ordpuslespill",
    pl: "Wpisywanka", pt: "Cruzadex", ru: "Крисс-кросс", sv: "Ordfläta", tr: "Kelime Yerleştirme",
  },
  codeword: {
    en: "Codeword", cy: "Croesair cod", da: "Kodekryds", de: "Zahlenkreuzworträtsel", el: "Κωδικόλεξο",
    es: "Autocifrado", fi: "Krypto", fr: "Mots codés", it: "Crittografato", ja: "ナンクロ", nl: "Cijfercode",
    no: "Kodekryss", pl: "Krzyżówka szyfrowa", pt: "Cruzadas numéricas", ru: "Кейворд", sv: "Krypto",
    tr: "Şifreli Bulmaca",
  },
  book: {
    en: "Puzzles", cy: "Posau", da: "Opgaver", de: "Rätsel", el: "Γρίφοι", es: "Pasatiempos", fi: "Pulmat",
    fr: "Jeux", it: "Giochi", ja: "パズル", nl: "Puzzels", no: "Oppgaver", pl: "Łamigłówki", pt: "Passatempos",
    ru: "Головоломки", sv: "Pyssel", tr: "Bulmacalar",
  },
  contents: {
    en: "Contents", cy: "Cynnwys", da: "Indhold", de: "Inhalt", el: "Περιεχόμενα", es: "Índice", fi: "Sisällys",
    fr: "Sommaire", it: "Indice", ja: "目次", nl: "Inhoud", no: "Innhold", pl: "Spis treści", pt: "Índice",
    ru: "Содержание", sv: "Innehåll", tr: "İçindekiler",
  },
  introduction: {
    en: "Introduction", cy: "Cyflwyniad", da: "Forord", de: "Vorwort", el: "Εισαγωγή", es: "Introducción",
    fi: "Johdanto", fr: "Introduction", it: "Introduzione", ja: "はじめに", nl: "Inleiding", no: "Forord", pl: "Wstęp",
    pt: "Introdução", ru: "Предисловие", sv: "Förord", tr: "Giriş",
  },
  howToPlay: {
    en: "How to play", cy: "Sut i chwarae", da: "Sådan gør du", de: "So geht’s", el: "Πώς παίζεται",
    es: "Cómo se juega", fi: "Ohjeet", fr: "Comment jouer", it: "Come si gioca", ja: "遊び方", nl: "Zo werkt het",
    no: "Slik gjør du", pl: "Jak rozwiązywać", pt: "Como jogar", ru: "Как решать", sv: "Så gör du",
    tr: "Nasıl oynanır",
  },
  rights: {
    en: "All rights reserved.", cy: "Cedwir pob hawl.", da: "Alle rettigheder forbeholdes.",
    de: "Alle Rechte vorbehalten.", el: "Με επιφύλαξη παντός δικαιώματος.", es: "Todos los derechos reservados.",
    fi: "Kaikki oikeudet pidätetään.", fr: "Tous droits réservés.", it: "Tutti i diritti riservati.", ja: "無断転載を禁じます。",
    nl: "Alle rechten voorbehouden.", no: "Alle rettigheter forbeholdt.", pl: "Wszelkie prawa zastrzeżone.",
    pt: "Todos os direitos reservados.", ru: "Все права защищены.", sv: "Alla rättigheter förbehållna.",
    tr: "Tüm hakları saklıdır.",
  },
  across: {
    en: "Across", cy: "Ar draws", da: "Vandret", de: "Waagerecht", el: "Οριζόντια", es: "Horizontales",
    fi: "Vaakasuoraan", fr: "Horizontalement", it: "Orizzontali", ja: "ヨコのカギ", nl: "Horizontaal", no: "Vannrett",
    pl: "Poziomo", pt: "Horizontais", ru: "По горизонтали", sv: "Vågrätt", tr: "Soldan sağa",
  },
  down: {
    en: "Down", cy: "I lawr", da: "Lodret", de: "Senkrecht", el: "Κάθετα", es: "Verticales", fi: "Pystysuoraan",
    fr: "Verticalement", it: "Verticali", ja: "タテのカギ", nl: "Verticaal", no: "Loddrett", pl: "Pionowo",
    pt: "Verticais", ru: "По вертикали", sv: "Lodrätt", tr: "Yukarıdan aşağıya",
  },
  name: {
    en: "Name", cy: "Enw", da: "Navn", de: "Name", el: "Όνομα", es: "Nombre", fi: "Nimi", fr: "Nom", it: "Nome",
    ja: "名前", nl: "Naam", no: "Navn", pl: "Imię", pt: "Nome", ru: "Имя", sv: "Namn", tr: "Ad",
  },
  date: {
    en: "Date", cy: "Dyddiad", da: "Dato", de: "Datum", el: "Ημερομηνία", es: "Fecha", fi: "Päiväys", fr: "Date",
    it: "Data", ja: "日付", nl: "Datum", no: "Dato", pl: "Data", pt: "Data", ru: "Дата", sv: "Datum", tr: "Tarih",
  },
  answers: {
    en: "Answers", cy: "Atebion", da: "Løsninger", de: "Lösungen", el: "Λύσεις", es: "Soluciones", fi: "Ratkaisut",
    fr: "Solutions", it: "Soluzioni", ja: "答え", nl: "Oplossingen", no: "Løsninger", pl: "Rozwiązania", pt: "Soluções",
    ru: "Ответы", sv: "Lösningar", tr: "Çözümler",
  },
  answerPage: {
    en: "Answers on page", cy: "Atebion ar dudalen", da: "Løsning på side", de: "Lösung auf Seite",
    el: "Λύση στη σελίδα", es: "Solución en la página", fi: "Ratkaisu sivulla", fr: "Solution page",
    it: "Soluzione a pagina", ja: "答えは{n}ページ", nl: "Oplossing op pagina", no: "Løsning på side",
    pl: "Rozwiązanie na stronie", pt: "Solução na página", ru: "Ответы на странице", sv: "Lösning på sidan",
    tr: "Çözüm: sayfa",
  },
  continued: {
    en: "continued", cy: "parhad", da: "fortsat", de: "Fortsetzung", el: "συνέχεια", es: "continuación", fi: "jatkuu",
    fr: "suite", it: "segue", ja: "続き", nl: "vervolg", no: "fortsatt", pl: "ciąg dalszy", pt: "continuação",
    ru: "продолжение", sv: "fortsättning", tr: "devam",
  },
  notes: {
    en: "Notes", cy: "Nodiadau", da: "Noter", de: "Hinweise", el: "Σημειώσεις", es: "Notas", fi: "Huomautukset",
    fr: "Notes", it: "Note", ja: "メモ", nl: "Opmerkingen", no: "Merknader", pl: "Uwagi", pt: "Notas", ru: "Примечания",
    sv: "Anmärkningar", tr: "Notlar",
  },
  wordBank: {
    en: "Word bank", cy: "Banc geiriau", da: "Ordliste", de: "Wortliste", el: "Λέξεις", es: "Banco de palabras",
    fi: "Sanalista", fr: "Liste de mots", it: "Elenco delle parole", ja: "ことばのリスト", nl: "Woordenlijst",
    no: "Ordliste", pl: "Lista słów", pt: "Banco de palavras", ru: "Список слов", sv: "Ordlista",
    tr: "Kelime listesi",
  },
  letters: {
    en: "letters", cy: "llythyren", da: "bogstaver", de: "Buchstaben", el: "γράμματα", es: "letras", fi: "kirjainta",
    fr: "lettres", it: "lettere", ja: "{n}文字", nl: "letters", no: "bokstaver", pl: "{n}-literowe", pt: "letras",
    ru: "Из {n} букв", sv: "bokstäver", tr: "harfli",
  },
  rows: {
    en: "Rows", cy: "Rhesi", da: "Rækker", de: "Zeilen", el: "Γραμμές", es: "Filas", fi: "Rivit", fr: "Lignes",
    it: "Righe", ja: "行", nl: "Rijen", no: "Rader", pl: "Wiersze", pt: "Linhas", ru: "Строки", sv: "Rader",
    tr: "Satırlar",
  },
  columns: {
    en: "columns", cy: "colofnau", da: "kolonner", de: "Spalten", el: "στήλες", es: "columnas", fi: "sarakkeet",
    fr: "colonnes", it: "colonne", ja: "列", nl: "kolommen", no: "kolonner", pl: "kolumny", pt: "colunas",
    ru: "столбцы", sv: "kolumner", tr: "sütunlar",
  },
  message: {
    en: "Hidden message", cy: "Neges gudd", da: "Skjult besked", de: "Versteckte Botschaft", el: "Κρυφό μήνυμα",
    es: "Mensaje oculto", fi: "Piiloviesti", fr: "Message caché", it: "Messaggio nascosto", ja: "かくれたメッセージ",
    nl: "Verborgen boodschap", no: "Skjult melding", pl: "Ukryte hasło", pt: "Mensagem oculta",
    ru: "Скрытое послание", sv: "Dolt meddelande", tr: "Gizli mesaj",
  },
  secret: {
    en: "Secret words", cy: "Geiriau cudd", da: "Hemmelige ord", de: "Geheime Wörter", el: "Μυστικές λέξεις",
    es: "Palabras secretas", fi: "Salaiset sanat", fr: "Mots secrets", it: "Parole segrete", ja: "ひみつのことば",
    nl: "Geheime woorden", no: "Hemmelige ord", pl: "Tajne słowa", pt: "Palavras secretas", ru: "Секретные слова",
    sv: "Hemliga ord", tr: "Gizli kelimeler",
  },
  notFound: {
    en: "Not in the grid", cy: "Ddim yn y grid", da: "Ikke i gitteret", de: "Nicht im Gitter",
    el: "Δεν υπάρχουν στο πλέγμα", es: "No están en la cuadrícula", fi: "Ei ruudukossa", fr: "Absents de la grille",
    it: "Non presenti nello schema", ja: "盤面にないことば", nl: "Niet in het rooster", no: "Ikke i rutenettet",
    pl: "Brak w diagramie", pt: "Não estão na grade", ru: "Нет в сетке", sv: "Finns inte i rutnätet",
    tr: "Tabloda yok",
  },
  crosswordRules: {
    en: "Write the answer to each clue in the grid, one letter to a cell.",
    cy: "Ysgrifennwch ateb pob cliw yn y grid, un llythyren ym mhob sgwâr.",
    da: "Skriv svarene i gitteret, ét bogstav i hvert felt.",
    de: "Die Antworten ins Gitter eintragen, einen Buchstaben pro Feld.",
    el: "Γράψτε τις απαντήσεις στο πλέγμα, ένα γράμμα σε κάθε τετράγωνο.",
    es: "Escribe las respuestas en la cuadrícula, una letra por casilla.",
    fi: "Kirjoita vastaukset ruudukkoon, yksi kirjain kuhunkin ruutuun.",
    fr: "Inscrivez les réponses dans la grille, une lettre par case.",
    it: "Scrivi le risposte nella griglia, una lettera per casella.", ja: "カギの答えを1マスに1文字ずつ入れましょう。",
    nl: "Vul de antwoorden in, één letter per vakje.", no: "Skriv svarene i rutenettet, én bokstav i hver rute.",
    pl: "Wpisz odpowiedzi do diagramu, po jednej literze w kratce.",
    pt: "Escreva as respostas na grelha, uma letra por casa.", ru: "Впишите ответы в сетку, по одной букве в клетку.",
    sv: "Skriv svaren i rutnätet, en bokstav i varje ruta.",
    tr: "Cevapları her kareye bir harf gelecek şekilde yazın.",
  },
  codewordRules: {
    en: "Each number stands for a different letter. Work out which, and fill the grid with words.",
    cy: "Mae pob rhif yn cynrychioli llythyren wahanol. Llenwch y grid â geiriau.",
    da: "Hvert tal står for sit eget bogstav. Fyld gitteret med ord.",
    de: "Gleiche Zahlen stehen für gleiche Buchstaben. Das Gitter mit Wörtern füllen.",
    el: "Κάθε αριθμός αντιστοιχεί σε άλλο γράμμα. Γεμίστε το πλέγμα με λέξεις.",
    es: "Cada número representa una letra distinta. Llena la cuadrícula con palabras.",
    fi: "Jokainen numero vastaa eri kirjainta. Täytä ruudukko sanoilla.",
    fr: "Chaque nombre remplace une lettre différente. Remplissez la grille de mots.",
    it: "A numero uguale corrisponde lettera uguale. Riempi la griglia di parole.",
    ja: "同じ数字には同じ文字が入ります。ことばを完成させましょう。", nl: "Gelijke cijfers zijn gelijke letters. Vul het rooster met woorden.",
    no: "Hvert tall står for sin egen bokstav. Fyll rutenettet med ord.",
    pl: "Każda liczba oznacza inną literę. Wypełnij diagram słowami.",
    pt: "Cada número representa uma letra diferente. Preencha a grelha com palavras.",
    ru: "Одинаковым числам соответствуют одинаковые буквы. Заполните сетку словами.",
    sv: "Varje tal står för en egen bokstav. Fyll rutnätet med ord.",
    tr: "Her sayı farklı bir harfi gösterir. Tabloyu kelimelerle doldurun.",
  },
  fillInRules: {
    en: "Fit every word into the grid.", cy: "Rhowch bob gair yn y grid.", da: "Sæt alle ordene ind i gitteret.",
    de: "Trage alle Wörter in das Gitter ein.", el: "Τοποθετήστε όλες τις λέξεις στο πλέγμα.",
    es: "Coloca todas las palabras en la cuadrícula.", fi: "Sijoita kaikki sanat ruudukkoon.",
    fr: "Placez tous les mots dans la grille.", it: "Inserisci tutte le parole nello schema.",
    ja: "すべてのことばをマスに入れましょう。", nl: "Vul alle woorden in het rooster in.", no: "Plasser alle ordene i rutenettet.",
    pl: "Wpisz wszystkie słowa do diagramu.", pt: "Encaixe todas as palavras na grade.",
    ru: "Впишите все слова в сетку.", sv: "Placera alla ord i rutnätet.", tr: "Bütün kelimeleri tabloya yerleştirin.",
  },
  wordsearchRules: {
    en: "Find each word in the grid.", cy: "Chwiliwch am bob gair yn y grid.", da: "Find alle ordene i gitteret.",
    de: "Finde alle Wörter im Gitter.", el: "Βρείτε όλες τις λέξεις στο πλέγμα.",
    es: "Encuentra todas las palabras en la cuadrícula.", fi: "Etsi kaikki sanat ruudukosta.",
    fr: "Trouvez tous les mots dans la grille.", it: "Trova tutte le parole nello schema.", ja: "すべてのことばをさがしましょう。",
    nl: "Zoek alle woorden in het rooster.", no: "Finn alle ordene i rutenettet.",
    pl: "Znajdź wszystkie słowa w diagramie.", pt: "Encontre todas as palavras na grade.",
    ru: "Найдите все слова в сетке.", sv: "Hitta alla ord i rutnätet.", tr: "Bütün kelimeleri tabloda bulun.",
  },
  clueSearchRules: {
    en: "Find the word for each clue in the grid.", cy: "Chwiliwch am ateb pob cliw yn y grid.",
    da: "Find ordet til hver ledetråd i gitteret.", de: "Finde zu jedem Hinweis das Wort im Gitter.",
    el: "Βρείτε στο πλέγμα τη λέξη για κάθε ορισμό.", es: "Encuentra en la cuadrícula la palabra de cada pista.",
    fi: "Etsi ruudukosta jokaista vihjettä vastaava sana.",
    fr: "Trouvez dans la grille le mot qui répond à chaque définition.",
    it: "Trova nello schema la parola per ogni definizione.", ja: "ヒントに合うことばをさがしましょう。",
    nl: "Zoek bij elke omschrijving het woord in het rooster.", no: "Finn ordet til hver ledetråd i rutenettet.",
    pl: "Znajdź w diagramie słowo pasujące do każdej podpowiedzi.", pt: "Encontre na grade a palavra de cada pista.",
    ru: "Найдите в сетке слово к каждой подсказке.", sv: "Hitta ordet till varje ledtråd i rutnätet.",
    tr: "Her ipucunun karşılığını tabloda bulun.",
  },
  messageRules: {
    en: "The unused letters spell a message.", cy: "Mae'r llythrennau sy'n weddill yn sillafu neges.",
    da: "De resterende bogstaver danner en besked.", de: "Die übrigen Buchstaben ergeben eine Botschaft.",
    el: "Τα γράμματα που περισσεύουν σχηματίζουν ένα μήνυμα.", es: "Las letras sobrantes forman un mensaje.",
    fi: "Jäljelle jäävistä kirjaimista muodostuu viesti.", fr: "Les lettres restantes forment un message.",
    it: "Le lettere rimaste formano un messaggio.", ja: "残った文字を読むとメッセージになります。",
    nl: "De overgebleven letters vormen een boodschap.", no: "Bokstavene som blir til overs, danner en melding.",
    pl: "Pozostałe litery tworzą hasło.", pt: "As letras que sobram formam uma mensagem.",
    ru: "Из оставшихся букв складывается послание.", sv: "Bokstäverna som blir över bildar ett meddelande.",
    tr: "Kalan harfler bir mesaj oluşturur.",
  },
  fillerRules: {
    en: "The first {n} unused letters spell a message.",
    cy: "Mae'r {n} llythyren gyntaf sy'n weddill yn sillafu neges.",
    da: "De første {n} ubrugte bogstaver danner en besked.",
    de: "Die ersten {n} übrigen Buchstaben ergeben eine Botschaft.",
    el: "Τα πρώτα {n} γράμματα που περισσεύουν σχηματίζουν ένα μήνυμα.",
    es: "Las primeras {n} letras sobrantes forman un mensaje.",
    fi: "Ensimmäiset {n} käyttämätöntä kirjainta muodostavat viestin.",
    fr: "Les {n} premières lettres restantes forment un message.",
    it: "Le prime {n} lettere rimaste formano un messaggio.", ja: "残った文字の最初の{n}文字がメッセージになります。",
    nl: "De eerste {n} overgebleven letters vormen een boodschap.",
    no: "De første {n} ubrukte bokstavene danner en beskjed.", pl: "Pierwsze niewykreślone litery ({n}) tworzą hasło.",
    pt: "As primeiras {n} letras que sobram formam uma mensagem.",
    ru: "Первые из оставшихся букв ({n}) образуют послание.",
    sv: "De första {n} oanvända bokstäverna bildar ett meddelande.",
    tr: "Kullanılmayan ilk {n} harf bir mesaj oluşturur.",
  },
  kakuroRules: {
    en: "Write a digit from 1 to 9 in each white cell. Each run adds up to its clue and repeats no digit.",
    cy: "Rhowch ddigid o 1 i 9 ym mhob sgwâr gwyn. Mae pob rhediad yn adio i'w gliw, heb ailadrodd digid.",
    da: "Skriv et ciffer fra 1 til 9 i hvert hvidt felt. Hver gruppe skal give den viste sum, uden at et ciffer gentages.",
    de: "Trage in jedes weiße Feld eine Ziffer von 1 bis 9 ein. Jede Folge ergibt die angegebene Summe und enthält keine Ziffer doppelt.",
    el: "Γράψτε ένα ψηφίο από το 1 έως το 9 σε κάθε λευκό τετράγωνο. Κάθε ομάδα έχει το άθροισμα που δίνεται, χωρίς να επαναλαμβάνεται ψηφίο.",
    es: "Escribe una cifra del 1 al 9 en cada casilla blanca. Cada tramo suma el número indicado y no repite ninguna cifra.",
    fi: "Kirjoita jokaiseen valkoiseen ruutuun numero 1–9. Kunkin jonon summa on sen vihjeluku, eikä sama numero toistu jonossa.",
    fr: "Inscrivez un chiffre de 1 à 9 dans chaque case blanche. Chaque bloc donne la somme indiquée, sans répéter de chiffre.",
    it: "Scrivi una cifra da 1 a 9 in ogni casella bianca. Ogni sequenza dà la somma indicata, senza ripetere cifre.",
    ja: "白いマスに1から9の数字を入れます。ひと続きのマスの合計はヒントの数になり、同じ数字は使えません。",
    nl: "Vul in elk wit vakje een cijfer van 1 tot en met 9 in. Elke reeks telt op tot de gegeven som en bevat geen cijfer twee keer.",
    no: "Skriv et siffer fra 1 til 9 i hver hvite rute. Hver gruppe skal gi den oppgitte summen, uten at et siffer gjentas.",
    pl: "Wpisz w każde białe pole cyfrę od 1 do 9. Cyfry w każdym ciągu dają podaną sumę i nie powtarzają się.",
    pt: "Escreva um algarismo de 1 a 9 em cada casa branca. Cada sequência soma o número indicado, sem repetir algarismos.",
    ru: "Впишите в каждую белую клетку цифру от 1 до 9. Цифры каждого блока дают указанную сумму и не повторяются.",
    sv: "Skriv en siffra från 1 till 9 i varje vit ruta. Varje följd ska ge den angivna summan, utan att någon siffra upprepas.",
    tr: "Her beyaz kareye 1 ile 9 arasında bir rakam yazın. Her dizinin toplamı ipucuna eşittir ve dizide rakam tekrarlanmaz.",
  },
  easy: {
    en: "Easy", cy: "Hawdd", da: "Let", de: "Leicht", el: "Εύκολο", es: "Fácil", fi: "Helppo", fr: "Facile",
    it: "Facile", ja: "初級", nl: "Makkelijk", no: "Lett", pl: "Łatwe", pt: "Fácil", ru: "Лёгкий", sv: "Lätt",
    tr: "Kolay",
  },
  medium: {
    en: "Medium", cy: "Canolig", da: "Middel", de: "Mittel", el: "Μέτριο", es: "Medio", fi: "Keskitaso", fr: "Moyen",
    it: "Medio", ja: "中級", nl: "Gemiddeld", no: "Middels", pl: "Średnie", pt: "Médio", ru: "Средний", sv: "Medel",
    tr: "Orta",
  },
  hard: {
    en: "Hard", cy: "Anodd", da: "Svær", de: "Schwer", el: "Δύσκολο", es: "Difícil", fi: "Vaikea", fr: "Difficile",
    it: "Difficile", ja: "上級", nl: "Moeilijk", no: "Vanskelig", pl: "Trudne", pt: "Difícil", ru: "Сложный",
    sv: "Svår", tr: "Zor",
  },
  expert: {
    en: "Expert", cy: "Arbenigol", da: "Ekspert", de: "Sehr schwer", el: "Πολύ δύσκολο", es: "Experto",
    fi: "Erittäin vaikea", fr: "Expert", it: "Esperto", ja: "最上級", nl: "Expert", no: "Ekspert", pl: "Bardzo trudne",
    pt: "Muito difícil", ru: "Эксперт", sv: "Expert", tr: "Uzman",
  },
} satisfies Record<string, Phrase>;

/** The phrases of one language, by name. */
export type Wording = Record<keyof typeof PHRASES, string>;

/**
 * The phrases of a language. The default is English.
 * @throws RangeError when the language is not one of `LANGUAGES`.
 */
export function wordingOf(lang = "en"): Wording {
  const language = languageOf(lang);
  const phrases: Readonly<Record<string, Phrase>> = PHRASES;
  return Object.fromEntries(Object.entries(phrases).map(([name, row]) => [name, row[language] ?? row.en])) as Wording;
}
