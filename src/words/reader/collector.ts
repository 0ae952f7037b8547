import { isClueWithheld } from '../../engine/telling-words.ts';
import { DEFAULT_LANGUAGE, plainSpelling } from '../../languages.ts';
import { type Entry, identityOf, WordList } from '../word-list.ts';
import type { Purpose, Refused, SkipReason, Taken } from './reading.ts';
import { MAX_CLUE_LENGTH, MAX_ENTRIES, MAX_WORDS } from './reading.ts';
import type { Report } from './report.ts';
import { cut, hasLetter, oneLine } from './shapes.ts';

/** A piece of a file that may be an entry. */
export type Card = { line: number; text: string; clue?: string };

const PREVIEWED = 8;
const MAX_SPELLING_LENGTH = 60;
const PHRASE = /^(?!#)[\p{L}\p{M}\p{N}\p{Pd} '‘’´`"“”.,…:!?¡¿&/()+#%°·]+$/u;
const RULES = {
  main: { entries: MAX_WORDS, letters: 10, shape: /^[\p{L}\p{M}]+$/u },
  named: { entries: MAX_ENTRIES, letters: 30, shape: PHRASE },
};
// A byte that was lost, or UTF-8 that was read in a code page, as in "jalapeÃ±o".
const GARBLED = /\uFFFD|ï»¿|â€|\p{Ll}Ã|[ÂÃÄÅÐÑ][¡-ª¬-º¼-¿ŒœŠšŽžŸƒˆ˜™‚„†‡‰€]/u;
// Cyrillic or Greek in its own code page decodes to nothing but accented letters, which would fold into nonsense.
const OTHER_CODE_PAGE = /^[À-ž¨¸ ]{3,}$/;

/** A card's letters and spelling, or the reason why it is no entry. */
function spell({ text, clue = '' }: Card, { kind, language }: Purpose): [string, string] | SkipReason {
  const { alphabet, code } = language;
  let [word, spelling] = [text, text];
  if (clue || !alphabet.spells(text)) {
    if (!hasLetter(text)) return 'not-letters';
    spelling = oneLine(text);
    if (GARBLED.test(`${spelling} ${clue}`) || /\p{L}\?+\p{L}/u.test(spelling)) return 'garbled';
    word = alphabet.lettersOf(spelling);
    const isMisread = OTHER_CODE_PAGE.test(spelling) && word !== spelling.replaceAll(' ', '').toLocaleLowerCase(code);
    if (isMisread || !alphabet.spells(word)) return 'other-alphabet';
    if (!RULES[kind].shape.test(spelling)) return kind === 'main' && spelling.includes(' ') ? 'phrase' : 'not-letters';
  }
  if (word.length > RULES[kind].letters || spelling.length > MAX_SPELLING_LENGTH) return 'too-long';
  return word.length < 2 ? 'too-short' : [word, spelling];
}

/** Makes a list of the cards that are entries, and reports the others. */
export function collect(cards: Iterable<Card>, purpose: Purpose, report: Report): Taken | Refused {
  const { kind, language } = purpose;
  /** The clues so far of each entry, under its letters in a main list and under its spelling in a named one. */
  const seen = new Map<string, string>();
  const [entries, written] = [[] as Entry[], new Map<string, Entry>()];
  let [offered, duplicates] = [0, 0];
  for (const card of cards) {
    if (card.text === '') continue;
    offered++;
    const spelled = spell(card, purpose);
    if (typeof spelled === 'string') {
      report.skip(spelled, card.line, card.text);
      continue;
    }
    const [word, given] = spelled;
    const key = kind === 'main' ? word : identityOf(given, language.alphabet);
    const [earlier, whole] = [seen.get(key), card.clue ? oneLine(card.clue) : ''];
    if (earlier !== undefined && (!whole || earlier.includes(`\n${whole}\n`) || earlier.length > MAX_CLUE_LENGTH)) {
      duplicates++;
      continue;
    }
    if (earlier) report.choose('merged', given);
    if (whole.length > MAX_CLUE_LENGTH) report.choose('clues-cut', whole);
    const clue = whole.length > MAX_CLUE_LENGTH ? `${cut(whole, MAX_CLUE_LENGTH - 1)}…` : whole;
    seen.set(key, whole && `${earlier ?? ''}\n${whole}\n`);
    if (seen.size > RULES[kind].entries) return { ok: false, problem: 'too-many-words' };
    let spelling = kind === 'named' || given === word ? given : plainSpelling(language, given);
    // A main list drops accents in English. Other languages keep them.
    if (kind === 'main' && spelling !== word && language.code === DEFAULT_LANGUAGE) {
      report.choose('respelled', `${given} → ${word}`);
      spelling = word;
    } else if (kind === 'main' && spelling !== word) written.set(word, { spelling });
    if (kind === 'named' || entries.length < PREVIEWED) entries.push(clue ? { spelling, clue } : { spelling });
  }
  if (report.countOf('other-alphabet') * 2 > offered) return { ok: false, problem: 'other-alphabet' };
  if (seen.size === 0) return { ok: false, problem: 'no-words' };
  const list =
    kind === 'named' ? WordList.named(entries, language.alphabet) : WordList.of([...seen.keys()].sort(), written);
  for (const entry of kind === 'named' ? list.entries() : [])
    if (isClueWithheld(entry, language.alphabet)) report.choose('clues-withheld', entry.spelling);
  return { ok: true, list, preview: entries.slice(0, PREVIEWED), duplicates };
}
