import { createHash } from 'node:crypto';
import { firstLineFrom } from './sorted-lines.ts';

export const fingerprint = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 24);

/** Sorted words, one a line. Its id comes from its words, so a list never changes and equal lists are stored once. */
export class WordList {
  readonly id: string;
  readonly text: string;

  constructor(id: string, text: string) {
    this.id = id;
    this.text = text;
  }

  static of(sortedWords: readonly string[]): WordList {
    const text = sortedWords.join('\n');
    return new WordList(fingerprint(text), text);
  }

  has(word: string): boolean {
    return word !== '' && firstLineFrom(this.text, word) === word;
  }

  ofLength(length: number): string[] {
    return this.text.match(new RegExp(`^.{${length}}$`, 'gm')) ?? [];
  }
}
