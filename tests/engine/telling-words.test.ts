import { expect, test } from 'vitest';
import { shownClueOf } from '../../src/engine/telling-words.ts';
import { languageOf } from '../../src/languages.ts';

test.each([
  ['en', 'to borrow', 'May I borrow a pen, to write?', 'May I ___ a pen, to write?'],
  ['en', 'berry', 'Berries grow on bushes', '___ grow on bushes'],
  ['en', 'New York', 'New Yorkers live here', '___ ___ live here'],
  ['en', 'cell wall', 'The wall of a cell', 'The ___ of a ___'],
  ['en', 'cell wall', 'Found around plant cells', 'Found around plant cells'],
  ['en', 'bank (of a river)', 'We sat on the bank', 'We sat on the ___'],
  ['en', 'make', 'Making things', '___ things'],
  ['en', 'blueberry', 'A dark berry', 'A dark ___'],
  ['en', 'otter', 'It lives in water, as otters do', 'It lives in water, as ___s do'],
  ['en', 'cat', 'That can catch mice', 'That can ___ch mice'],
  ['de', 'spielen', 'Wir haben gespielt', 'Wir haben ___'],
  ['de', 'die Uhr', 'Meine Uhr geht vor', 'Meine ___ geht vor'],
  ['de', 'das Ei', 'Ein Ei, bitte', 'Ein ___, bitte'],
  ['de', 'Haus', 'Hohe Häuser', 'Hohe ___'],
  ['en', 'to go', 'It is good to be able, so go', 'It is good to be able, so ___'],
  ['en', 'colour/color', 'Red is a color', 'Red is a ___'],
  ['en', 'fly', 'It flies in flight', 'It ___ in flight'],
  ['es', 'el/la estudiante', 'Va a la escuela', 'Va a la escuela'],
  ['es', 'la canción', 'Dos CANCIONES', 'Dos ___'],
  ['es', 'banco', 'bench; bank', 'bench; bank'],
  ['es', 'banco', 'Hay dos bancas', 'Hay dos ___'],
  ['ru', 'кошка', 'У кошки усы', 'У ___ усы'],
  ['tr', 'ışık', 'IŞIĞI aç', '___ aç'],
])('in %s, for %s, %j is shown as %j', (language, spelling, clue, shown) => {
  expect(shownClueOf({ spelling, clue }, languageOf(language).alphabet)).toBe(shown);
});

test.each([
  ['es', 'pingüino', 'penguin', undefined],
  ['es', 'la familia', 'the family.', undefined],
  ['es', 'el animal', 'animal / animals', undefined],
  ['de', 'der Arm', 'the arm', undefined],
  ['en', 'to visit', 'visitar', undefined],
  ['en', 'hotel', "l'hôtel", undefined],
  ['en', 'otter', undefined, undefined],
  ['es', 'pingüino', 'penguin; a bird', '___; a bird'],
  ['en', 'horse', 'a seahorse', 'a sea___'],
  ['en', 'pizza', 'pizza 🍕', '___ 🍕'],
  ['de', 'der', 'the', 'the'],
])('in %s, %s with %j has a clue only if blanking leaves something to go on', (language, spelling, clue, shown) => {
  expect(shownClueOf({ spelling, clue }, languageOf(language).alphabet)).toBe(shown);
});
