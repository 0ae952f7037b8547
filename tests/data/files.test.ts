import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { buildFiles } from '../../data/build/files.ts';
import { listWords } from '../../data/build/lists.ts';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const linesOf = (path: string) => read(path).slice(0, -1).split('\n');

const hidden = new Set(linesOf('words.txt'));
const guesses = new Set(linesOf('data/guesses.txt'));
const definitions = new Map(linesOf('data/definitions.tsv').map((line) => [line.split('\t')[0] ?? '', line]));

const found = (words: string, list: Set<string>) => words.split(/\s+/).filter((word) => list.has(word));
const missing = (words: string, list: Set<string>) => words.split(/\s+/).filter((word) => !list.has(word));

describe('the shipped files', () => {
  it('equal a rebuild, byte for byte', () => {
    // Comparing the names spares a failure from printing megabytes of difference.
    const stale = Object.entries(buildFiles()).filter(([path, text]) => read(path) !== text);
    expect(
      stale.map(([path]) => path),
      'run `npm run build:words`',
    ).toEqual([]);
  });

  it.each(['words.txt', 'data/guesses.txt', 'data/definitions.tsv'])('%s is sorted, with one word a line', (path) => {
    const words = linesOf(path).map((line) => line.split('\t')[0] ?? '');
    expect(read(path).endsWith('\n')).toBe(true);
    expect(words.filter((word, i) => !/^[a-z]{2,10}$/.test(word) || word <= (words[i - 1] ?? ''))).toEqual([]);
  });

  it.each([
    ['scowl', 'Kevin Atkinson'],
    ['wordnet', 'WordNet 3.1 Copyright 2011 by Princeton University'],
    ['word-list', 'Sindre Sorhus'],
  ])('come with the notice of %s', (name, holder) => {
    expect(read(`data/licences/${name}.txt`)).toContain(holder);
  });
});

describe('hidden words', () => {
  it('number at least 6,000, with some of every length and plenty for probe', () => {
    const countOf = (length: number) => [...hidden].filter((word) => word.length === length).length;
    expect(hidden.size).toBeGreaterThanOrEqual(6000);
    for (const length of [2, 3, 7, 8, 9, 10]) expect(countOf(length)).toBeGreaterThanOrEqual(10);
    for (const length of [4, 5, 6]) expect(countOf(length)).toBeGreaterThanOrEqual(800);
  });

  it('can all be guessed, and all have a definition', () => {
    expect([...hidden].filter((word) => !guesses.has(word) || !definitions.has(word))).toEqual([]);
  });

  it('include everyday words that a careless filter loses', () => {
    expect(missing('raven monkey sigh block fire church banana assess evening forest seed', hidden)).toEqual([]);
    expect([...listWords('hidden-extra')].filter((word) => !hidden.has(word))).toEqual([]);
  });

  it.each([
    ['names', 'bob jack john bill mike nick sally harry frank martin peter china'],
    ['inflections', 'cats boxes walked running bigger went taken men teeth worse'],
    ['abbreviations', 'etc info amp tv ok'],
    ['insults', 'idiot moron imbecile jerk lunatic freak loser stupid'],
    ['what a school would not want', 'sex condom penis naked cocaine suicide damn hell'],
  ])('include no %s', (_kind, words) => {
    expect(found(words, hidden)).toEqual([]);
  });
});

describe('accepted guesses', () => {
  it('are generous, but are words', () => {
    expect(guesses.size).toBeGreaterThan(190_000);
    expect(found('xyzzy aaaa asdf', guesses)).toEqual([]);
  });

  it.each([
    ['modern words', 'emoji selfie blog vlog wifi podcast meme app email online hashtag login covid'],
    ['inflections', 'cats boxes mice emojis bred walked running happiest'],
    ['British and American spellings', 'colour color centre center grey gray realise realize tyre'],
    ['rarer words', 'okapi vixen egret eerie agate mucus'],
    ['words that only resemble slurs', 'assess less spice spices raccoon squawk gypsum niggle mongoose retardant'],
    ['words whose everyday sense is innocent', 'spade cracker paddy pansy fairy dike tinker gay black slope'],
  ])('include %s', (_kind, words) => {
    expect(missing(words, guesses)).toEqual([]);
  });

  it.each([
    ['ethnic slurs', 'nigger niggers nigga coon chink chinks gook spic wop dago wog abo squaw gyppo darkie honky'],
    ['religious slurs', 'kike kikes yid jewed papist shiksa kafir'],
    ['homophobic or transphobic slurs', 'fag fags faggot faggy dyke poofter lezzie homo tranny trannies shemale'],
    ['disability slurs', 'retard retards retarded spastic spaz mongoloid cretin cripple midget'],
    ['strong obscenities', 'fuck fucking cunt shit twat wanker whore slut'],
  ])('include no %s', (_kind, words) => {
    expect(found(words, guesses)).toEqual([]);
  });
});

describe('definitions', () => {
  it('are short and well formed, and define only accepted guesses', () => {
    const form = /^[a-z]+\t(noun|verb|adjective|adverb)\t(?! )[ !#-~]{2,110}(?<![ .,;:])$/;
    expect([...definitions].filter(([word, line]) => !form.test(line) || !guesses.has(word))).toEqual([]);
    expect(definitions.size).toBeGreaterThan(40_000);
    expect(read('data/definitions.tsv').length).toBeLessThan(3_500_000);
  });

  it.each([
    ['monkey', 'noun', 'primate'],
    ['raven', 'noun', 'bird'],
    ['queen', 'noun', 'sovereign'],
    ['shrimp', 'noun', 'crustacean'],
    ['bank', 'noun', 'financial'],
    ['chess', 'noun', 'board game'],
    ['vixen', 'noun', 'fox'],
    ['fairy', 'noun', 'magical'],
    ['shy', 'adjective', 'confidence'],
  ])('give %s its everyday sense', (word, partOfSpeech, phrase) => {
    expect(definitions.get(word)).toMatch(new RegExp(`\t${partOfSpeech}\t.*${phrase}`));
  });
});
