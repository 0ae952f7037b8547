import { type Alphabet, hasOtherSigns } from './alphabet.ts';

export const BLANK = '_';
export const SPACE = '/';
/** What stands in a clue for a word that would give the entry away. */
export const BLANKED = '___';
/** The part of an entry that a whole guess may leave out. */
export const BRACKETED = /\([^()]*\)|\[[^[\]]*\]/g;

/** Only a word this long is blanked inside other words: a shorter one may be there by chance, as "ant" in "plant". */
const BLANKED_ANYWHERE_FROM = 4;
/** A word followed by at most this many letters counts as a form of it: "ants" does, and "antennae" does not. */
export const LONGEST_SUFFIX = 2;

/** A spelling as hangman first shows it: "St. Lucia" is _ _ . / _ _ _ _ _. */
export const blanksOf = (spelling: string, alphabet: Alphabet): string[] =>
  [...spelling].flatMap((sign) => {
    if (!hasOtherSigns(sign)) return Array.from(alphabet.lettersOf(sign), () => BLANK);
    return sign === ' ' ? SPACE : sign.replace(BLANK, '-');
  });

/** For each letter that a player has to find, how it shows once found: with its accent, but ß as s and s. */
export const shownLettersOf = (spelling: string, alphabet: Alphabet): string[] =>
  [...spelling.normalize()].flatMap((sign) => {
    const [letters, accented] = [alphabet.lettersOf(sign), alphabet.accentedLettersOf(sign)];
    return letters.length === 1 && accented.length === 1 ? accented : [...letters];
  });

/** Writes the letters that have been found into the blanks. */
export function fillBlanks(blanks: readonly string[], found: readonly (string | undefined)[]): string[] {
  let at = 0;
  return blanks.map((cell) => (cell === BLANK ? (found[at++] ?? BLANK) : cell));
}

/** A whole guess, which is kept as bare letters, with the spaces and hyphens of the cells that it was meant to fill. */
export function spacedLike(cells: readonly string[], guess: string): string {
  let at = 0;
  const signs = cells.map((cell) =>
    cell === BLANK || !hasOtherSigns(cell) ? guess.charAt(at++) : cell === SPACE ? ' ' : cell === '-' ? cell : '',
  );
  return signs
    .join('')
    .replace(/[ -]{2,}/g, ' ')
    .replace(/^[ -]|[ -]$/g, '');
}

/** A clue with the word that it is about blanked out, however the clue spells or spaces it. */
export function withoutWord(clue: string, word: string, alphabet: Alphabet): string {
  const signs = [...clue];
  const folded = signs.map((sign) => alphabet.lettersOf(sign));
  const signOfLetter = folded.flatMap((letters, sign) => Array.from({ length: letters.length }, () => sign));
  const letters = folded.join('');
  for (let at = letters.indexOf(word); at >= 0; at = letters.indexOf(word, at + 1)) {
    const [first = 0, last = 0] = [signOfLetter[at], signOfLetter[at + word.length - 1]];
    const isInOneWord = !folded.slice(first, last).includes('');
    // "The atoms" holds "heat" by chance, and a blank there would tell the player the letters.
    const standsAlone = !folded[first - 1] && [...folded, ''].indexOf('', last) - last - 1 <= LONGEST_SUFFIX;
    const isGivenAway = standsAlone || (isInOneWord && word.length >= BLANKED_ANYWHERE_FROM);
    if (isGivenAway) signs.fill('', first, last + 1)[first] = BLANKED;
  }
  return signs.join('');
}
