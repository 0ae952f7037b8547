/** The shipped files as text. Nothing here reads a clock, a locale or the network, so the bytes never vary. */
import { defineWords } from './definitions.ts';
import { acceptedGuesses } from './guesses.ts';
import { hiddenWords } from './hidden.ts';
import { readWordNet } from './wordnet.ts';

function asLines(lines: string[]): string {
  return `${lines.join('\n')}\n`;
}

/** Keyed by path from the project's root. */
export function buildFiles(): Record<string, string> {
  const wordNet = readWordNet();
  const guesses = acceptedGuesses();
  const definitions = defineWords(guesses, wordNet);
  // Every round ends with a definition, so a word that has none is not hidden.
  const hidden = hiddenWords(guesses, wordNet).filter((word) => definitions.has(word));
  return {
    'words.txt': asLines(hidden),
    'data/guesses.txt': asLines(guesses),
    'data/definitions.tsv': asLines(
      [...definitions].map(([word, { partOfSpeech, text }]) => `${word}\t${partOfSpeech}\t${text}`),
    ),
  };
}
