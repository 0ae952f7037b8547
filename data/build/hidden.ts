/** The words that the bot may hide: common, clean and uninflected. No one filter is enough, so there are several. */
import { looksInflected } from './inflections.ts';
import { listWords } from './lists.ts';
import { profanities, scowlWords, subtitleCounts } from './sources.ts';
import type { WordNet } from './wordnet.ts';

const MAX_SCOWL_SIZE = 35;
/** About once in a million words. */
const MIN_SUBTITLE_COUNT = 50;

/** Choosing among the accepted guesses means that a hidden word can always be guessed. */
export function hiddenWords(guesses: string[], wordNet: WordNet): string[] {
  const wellKnown = new Set(scowlWords(MAX_SCOWL_SIZE, ['english', 'american']));
  const counts = subtitleCounts();
  const profane = profanities();
  const extra = listWords('hidden-extra');
  const denied = listWords('hidden-deny');

  const passesFilters = (word: string) =>
    wellKnown.has(word) &&
    // Counted in lower case only, which leaves out the words that are usually names.
    (counts.get(word) ?? 0) >= MIN_SUBTITLE_COUNT &&
    wordNet.get(word)?.some((sense) => !sense.isProperName) &&
    !looksInflected(word, wordNet) &&
    !profane.has(word);

  return guesses.filter((word) => !denied.has(word) && (extra.has(word) || passesFilters(word)));
}
