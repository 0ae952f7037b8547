import { ENGLISH } from '../../engine/alphabet.ts';
import { LANGUAGES } from '../../languages.ts';

/** What a header says of its column. A `candidate` holds the words only if no column is headed as `words`. */
export type Role = 'words' | 'candidate' | 'clues' | 'notes';

// Without accents, in every shipped language. In "Word length", the role that comes first here wins.
const NAMES: Record<Role, string> = {
  clues: `definition definitions def meaning meanings description translation hint hints clue clues question q back explanation
    definicion pista significado traduccion descripcion pregunta indice sens traduction hinweis tipp bedeutung frage
    ubersetzung erklarung beschreibung definicao dica traducao descricao pergunta definitie betekenis omschrijving vraag
    aanwijzing vertaling definicja podpowiedz wskazowka znaczenie opis tlumaczenie pytanie tanim ipucu anlam anlami soru
    aciklama ceviri определение подсказка значение описание перевод вопрос`,
  notes: `count counts frequency freq occurrences rank id guid index no nr num number qty quantity amount score points value
    weight length letters syllables date added example sentence note notes remarks comment comments category type pos
    speech tag tags level difficulty title source author exported created updated topic theme subject image audio deck
    notetype categoria categorie kategorie kategoria kategori категория frecuencia anzahl aantal liczba частота`,
  words: `word words wordlist headword keyword keywords term terms vocab vocabulary lemma palabra palabras termino vocabulario
    mot mots terme vocabulaire wort worter woerter begriff vokabel vokabeln palavra palavras termo woord woorden begrip
    slowo slowa slowko wyraz haslo termin pojecie kelime kelimeler sozcuk terim слово слова термин`,
  candidate: `name names answer answers entry entries item items text token front spelling list dictionary glossary solution
    phrase concept country capital respuesta reponse antwort resposta antwoord odpowiedz cevap ответ`,
};
const ROLES = Object.entries(NAMES).map(([role, names]) => ({ role: role as Role, names: names.split(/\s+/) }));
/** "Week 3", "Column1". */
export const SECTION =
  /^(week|unit|lesson|chapter|part|set|group|round|day|page|grade|level|list|column|sheet) ?\d{1,3}$/i;

/** Longer text, or text that opens like a definition, is content whatever names it holds. */
export function roleOf(text = ''): Role | undefined {
  if (text.length > 40 || /^(an?|the|to) /i.test(text)) return undefined;
  const all: string[] = ENGLISH.fold(text.replace(/([a-z])([A-Z])/g, '$1 $2')).match(/\p{L}+/gu) ?? [];
  // "Number of letters" is a label, and "book of words" a clue.
  const found = all.length > 2 && !all.includes('speech') ? all.slice(0, 1) : all;
  return ROLES.find(({ names }) => found.some((name) => names.includes(name)))?.role;
}

export const isLabel = (text: string): boolean => text === '#' || !!roleOf(text) || SECTION.test(text);

/** Whether a header is a language's code, or its name in any language of the bot: "pt", "Portuguese", "português". */
export function namesLanguage(label: string, code: string): boolean {
  const nameIn = (speaker: string) => new Intl.DisplayNames(speaker, { type: 'language' }).of(code) ?? code;
  const names = /^\p{L}{2,20}$/u.test(label) ? [code, ...LANGUAGES.map((each) => nameIn(each.code))] : [];
  return names.some((name) => ENGLISH.fold(name) === ENGLISH.fold(label));
}
