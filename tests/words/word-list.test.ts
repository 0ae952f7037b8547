import fc from 'fast-check';
import { expect, test } from 'vitest';
import { define } from '../../src/words/definitions.ts';
import { WordList } from '../../src/words/word-list.ts';

test('a list has exactly its words', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abc'), minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(fc.uniqueArray(word, { maxLength: 30 }), word, (words, sought) => {
      const list = WordList.of(words.toSorted());
      expect([list.has(sought), list.has(''), words.every((each) => list.has(each))]).toEqual([
        words.includes(sought),
        false,
        true,
      ]);
      expect(list.ofLength(3)).toEqual(words.filter((each) => each.length === 3).sort());
    }),
    { numRuns: 500 },
  );
});

test('a word is defined, but not its prefix', () => {
  expect(define('monkey')).toEqual({ partOfSpeech: 'noun', meaning: expect.stringContaining('primate') });
  expect([define('monke'), define('zzzzz'), define('')]).toEqual([undefined, undefined, undefined]);
});
