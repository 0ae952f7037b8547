import { readFileSync } from 'node:fs';
import { shipped } from '../shipped.ts';
import { firstLineFrom } from './sorted-lines.ts';

export interface Definition {
  readonly partOfSpeech: string;
  readonly meaning: string;
}

let table: string | undefined;

export function define(word: string): Definition | undefined {
  table ??= readFileSync(shipped('data/definitions.tsv'), 'utf8').trimEnd();
  const [found, partOfSpeech, meaning] = firstLineFrom(table, word).split('\t');
  return found === word && partOfSpeech && meaning ? { partOfSpeech, meaning } : undefined;
}
