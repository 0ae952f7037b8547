/** English's regular endings, as WordNet's lemmatiser strips them. */
import type { PartOfSpeech, WordNet } from './wordnet.ts';

const ENDINGS: [ending: RegExp, replacements: string[], takenBy: PartOfSpeech[]][] = [
  [/(?<!s)s$/, [''], ['noun', 'verb']],
  [/(?<=[sxzo]|[cs]h)es$/, [''], ['noun', 'verb']],
  [/ies$/, ['y'], ['noun', 'verb']],
  [/ied$/, ['y'], ['verb']],
  [/(ed|ing)$/, ['', 'e'], ['verb']],
  [/(.)\1(ed|ing)$/, ['$1'], ['verb']],
  [/ying$/, ['ie'], ['verb']],
  [/(er|est)$/, ['', 'e'], ['adjective']],
  [/(.)\1(er|est)$/, ['$1'], ['adjective']],
  [/i(er|est)$/, ['y'], ['adjective']],
];

/** Errs towards yes: "evening" looks like a form of "even", and `lists/hidden-extra.txt` puts such words back. */
export function looksInflected(word: string, wordNet: WordNet): boolean {
  return ENDINGS.some(
    ([ending, replacements, takenBy]) =>
      ending.test(word) &&
      replacements.some((replacement) =>
        wordNet
          .get(word.replace(ending, replacement))
          ?.some((sense) => !sense.isProperName && takenBy.includes(sense.partOfSpeech)),
      ),
  );
}
