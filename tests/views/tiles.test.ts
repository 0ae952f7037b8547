import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/languages.ts';
import { subjectOf, tilesOf } from '../../src/views/tiles/catalogue.ts';
import { gallowsTile, letterTile } from '../../src/views/tiles/keys.ts';
import { spokenLetter } from '../../src/views/tiles/spoken.ts';
import { drawPng } from '../../src/workers/draw.ts';
import { MOST_EMOJIS } from '../support/discord-rules.ts';

const all = LANGUAGES.flatMap(({ code }) => tilesOf(code));
const countOf = (property) => new Set(all.map(property)).size;
const tileIn = (language, key) => tilesOf(language).find((tile) => tile.key === key);

test('all languages together take under a quarter of the room', () => {
  expect(countOf(({ name }) => name)).toBeLessThan(MOST_EMOJIS / 4);
});

test('each drawing has one name, and each subject one drawing, whatever the language', () => {
  const drawings = countOf(({ svg }) => svg);
  expect(countOf(({ name }) => subjectOf(name).toLowerCase())).toBe(drawings);
  expect(countOf(({ name, svg }) => name + svg)).toBe(drawings);
});

test('names are short, in the signs that Discord allows, and name every letter in words', () => {
  expect(all.map(({ name }) => name).filter((name) => !/^\w{2,24}$/.test(name) || /letter_/.test(name))).toEqual([]);
});

test.each([
  ['en', 'a', 'plain', 'A'],
  ['de', 'ä', 'gold', 'gold_A_umlaut'],
  ['pl', 'ł', 'out', 'out_L_stroke'],
  ['tr', 'i', 'silver', 'silver_I_dot'],
  ['tr', 'ı', 'known', 'known_I'],
  ['ru', 'й', 'plain', 'ru_short_i'],
  ['ru', 'я', 'plain', 'ru_ya'],
])('in %s, %s as %s is read out as %s', (language, letter, state, subject) => {
  expect(subjectOf(tileIn(language, letterTile(letter, state)).name)).toBe(subject);
});

test('a letter of an added language gets a name too', () => {
  expect(spokenLetter('Ω')).toBe('letter_937');
});

test('every stage of the gallows, and letters that differ by an accent, are different pictures', () => {
  const stages = [0, 1, 2, 3, 4, 5, 6, 7, 'saved'].map(gallowsTile);
  const keys = [...stages, ...[...'zźż'].map((letter) => letterTile(letter, 'silver'))];
  const pictures = keys.map((key) => Buffer.from(drawPng(tileIn('pl', key).svg)).toString('base64'));
  expect(new Set(pictures).size).toBe(keys.length);
});
