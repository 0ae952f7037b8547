import type { Alphabet } from './alphabet.ts';
import { BLANKED, BRACKETED, LONGEST_SUFFIX, withoutWord } from './phrase.ts';

type Clued = { readonly spelling: string; readonly clue?: string };

const WORD = /[\p{L}\p{M}]+/gu;
/** A shorter run of letters is shared by chance, as "ter" is by "otter" and "water"… */
const SHORTEST_RUN = 4;
/** …unless it begins both words and little follows it, as in "make" and "making". */
const SHORTEST_STEM = 3;
const LONGEST_ENDING = 4;

/** What a vocabulary list puts before the word to be learnt. */
const ARTICLES: Readonly<Record<string, RegExp>> = {
  de: /^(der|die|das|eine?|sich)( |$)/i,
  en: /^(to|the|an?)( |$)/i,
  es: /^(el|las?|los|una?)( |$)/i,
  fr: /^(les?|la|une?|se)( |$)|^[ls]['’]/i,
  nl: /^(de|het|een|zich)( |$)/i,
  pt: /^([oa]s?|uma?)( |$)/i,
};

/** A blank, with the short ending that it may leave: the "s" of "otters". */
const BLANKED_WORD = new RegExp(String.raw`${BLANKED}(\p{L}{1,${LONGEST_SUFFIX}}(?!\p{L}))?`, 'gu');

/** Without accents, even those that make another letter, since "Äpfel" shows "Apfel". */
const bare = (word: string, alphabet: Alphabet): string =>
  alphabet.lettersOf(word).normalize('NFD').replace(/\p{M}/gu, '');

const wordsOf = (text: string, alphabet: Alphabet): string[] =>
  (text.match(WORD) ?? []).map((word) => bare(word, alphabet));

const hasStem = (word: string, stem: string): boolean =>
  stem.length >= SHORTEST_STEM && word.startsWith(stem) && word.length - stem.length <= LONGEST_ENDING;

function withoutAnswer(clue: string, answer: string, alphabet: Alphabet): string {
  const parts = wordsOf(answer, alphabet);
  const letters = parts.join('');
  if (letters.length < 2) return clue;
  const overHalf = Math.floor(letters.length / 2) + 1;
  const run = Math.max(overHalf, SHORTEST_RUN);
  const runs = Array.from({ length: letters.length - run + 1 }, (_, at) => letters.slice(at, at + run));
  const stem = Math.max(overHalf, SHORTEST_STEM);
  const stems = parts.filter((part) => part.length >= stem).map((part) => part.slice(0, stem));

  // "The wall of a cell" gives "cell wall" away, though neither word would alone.
  const left = withoutWord(clue, alphabet.lettersOf(answer), alphabet);
  const words = wordsOf(left, alphabet);
  const quoted = parts.filter((part) => words.some((word) => hasStem(word, part)));
  const telling = quoted.join('').length >= overHalf ? quoted : [];
  // A word on its own is a translation, such as "bank" for "banco", and a short stem is too little to lose it for.
  const translations = left.split(/[,;/]/).map((sense) => sense.trim());

  return left.replace(WORD, (written) => {
    const word = bare(written, alphabet);
    if (word.replace(/ie[sd]$/, 'y') === letters) return BLANKED;
    const starts = translations.includes(written) ? telling : [...telling, ...stems];
    return runs.some((each) => word.includes(each)) || starts.some((each) => hasStem(word, each)) ? BLANKED : written;
  });
}

/** A clue with its entry blanked out, and every word that would show over half of the entry's letters. */
function withoutTellingWords(clue: string, spelling: string, alphabet: Alphabet): string {
  // An entry without its brackets is an answer too. "Uhr" gives "die Uhr" away, and "color" gives "colour/color".
  const unbracketed = spelling.replace(BRACKETED, ' ');
  const cores = unbracketed.split(/[,/]/).map((form) => form.trim().replace(ARTICLES[alphabet.language] ?? '', ''));
  const answers = new Set([spelling, unbracketed, ...cores.filter((core) => core.length >= SHORTEST_STEM)]);
  const left = [...answers].reduce((rest, answer) => withoutAnswer(rest, answer, alphabet), clue);
  // The "go" of "to go" is too short to be looked for in other words, such as "good".
  const short = cores.filter((core) => core.length === 2).map((core) => alphabet.lettersOf(core));
  return left.replace(WORD, (written) => (short.includes(alphabet.lettersOf(written)) ? BLANKED : written));
}

/** Only these are blanked whole. Something is left of a sentence, and trying a whole list of them takes seconds. */
const isTermAndTranslation = ({ spelling, clue = '' }: Clued): boolean =>
  [spelling, clue].every((text) => text.length <= 40 && (text.match(WORD)?.length ?? 0) <= 4);

/** Whether blanking has left only articles, as of "the arm". A clue may be in any language. */
function isBlankedWhole(clue: string): boolean {
  const senses = clue.split(/[,;/]/).map((sense) => sense.replace(BLANKED_WORD, '').trim());
  const tellsNothing = (sense: string) =>
    Object.values(ARTICLES).some((article) => /^[\p{P}\s]*$/u.test(sense.replace(article, '')));
  return clue.includes(BLANKED) && senses.every(tellsNothing);
}

/** The clue that a board shows. There is none if all of it gives the entry away, as "penguin" does "pingüino". */
export function shownClueOf(entry: Clued, alphabet: Alphabet): string | undefined {
  if (!entry.clue) return undefined;
  const blanked = withoutTellingWords(entry.clue, entry.spelling, alphabet);
  return isTermAndTranslation(entry) && isBlankedWhole(blanked) ? undefined : blanked;
}

export const isClueWithheld = (entry: Clued, alphabet: Alphabet): boolean =>
  !!entry.clue && isTermAndTranslation(entry) && shownClueOf(entry, alphabet) === undefined;
