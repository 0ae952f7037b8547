/** One short definition for each word that has a presentable sense in WordNet. */
import { shortDefinition } from './glosses.ts';
import { everydaySense, readSenseOverrides } from './senses.ts';
import type { PartOfSpeech, WordNet } from './wordnet.ts';

export interface Definition {
  partOfSpeech: PartOfSpeech;
  text: string;
}

export function defineWords(words: string[], wordNet: WordNet): Map<string, Definition> {
  const overrides = readSenseOverrides();
  const definitions = new Map<string, Definition>();
  for (const word of words) {
    const sense = everydaySense(word, wordNet.get(word) ?? [], overrides);
    const text = sense && shortDefinition(sense.gloss);
    if (sense && text) definitions.set(word, { partOfSpeech: sense.partOfSpeech, text });
  }
  return definitions;
}
