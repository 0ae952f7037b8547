import { fold } from '../../engine/letters.ts';
import { isCapitalised } from './shapes.ts';

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

const FOR_WORDS = setOf(`word words wordlist headword keyword keywords term terms vocab vocabulary lemma
  wort woerter worter mot mots palabra palabras`);
const MAYBE_FOR_WORDS = setOf(`name names answer answers entry entries item items text token english front spelling
  list dictionary glossary solution`);
const FOR_NOTES = setOf(`count counts frequency freq occurrences rank id index no nr num number qty quantity amount
  score points value weight length letters syllables date added definition definitions meaning meanings description
  translation hint hints clue clues question example sentence note notes remarks comment comments category type pos
  speech tag tags level difficulty back title source author exported created updated topic theme subject`);
const FOR_SECTIONS = setOf(
  'week unit lesson chapter part set group round day page grade level list column sheet table',
);

const LONGEST_LABEL = 80;

const namesIn = (text: string): string[] =>
  text.length > LONGEST_LABEL ? [] : (fold(text.replace(/([a-z])([A-Z])/g, '$1 $2')).match(/[a-z]+/g) ?? []);

/** Longer text, or text that opens like a definition, is content whatever names it holds. */
export function couldBeLabel(text: string): boolean {
  const names = namesIn(text);
  return names.length > 0 && names.length <= 4 && !/^(an?|the|to) /i.test(text);
}

const isLabelFrom = (known: ReadonlySet<string>, text: string): boolean =>
  couldBeLabel(text) && namesIn(text).some((name) => known.has(name));

/** "Count", "Part of speech", "Word length". */
export const labelsNotes = (text: string): boolean => isLabelFrom(FOR_NOTES, text);

/** "Word", "Spelling words". */
export const labelsWords = (text: string): boolean => isLabelFrom(FOR_WORDS, text) && !labelsNotes(text);

/** "Name", "Answer": the column of words, unless another has a better claim. */
export const mayLabelWords = (text: string): boolean => isLabelFrom(MAYBE_FOR_WORDS, text) && !labelsNotes(text);

/** "Week 3", "Column1". */
export const labelsSection = (text: string): boolean =>
  /^\D+\d{1,3}$/.test(text) && namesIn(text).length === 1 && isLabelFrom(FOR_SECTIONS, text);

export const isLabel = (text: string): boolean =>
  labelsWords(text) || mayLabelWords(text) || labelsNotes(text) || labelsSection(text);

/** "Words for fruit night", "My list". */
export const mentionsWords = (text: string): boolean =>
  namesIn(text).some((name) => FOR_WORDS.has(name) || name === 'list');

/** A group's name is usually capitalised or plural. */
export const couldNameGroup = (text: string): boolean => isCapitalised(text) || text.endsWith('s') || isLabel(text);
