import { fold, isLetters, WORD_LENGTHS } from '../../engine/letters.ts';
import { isPlain } from './shapes.ts';

export const MAX_WORDS = 500_000;
const MAX_EXAMPLES = 3;
const EXAMPLE_LENGTH = 30;

export type SkipReason = 'too-short' | 'too-long' | 'not-letters' | 'phrase' | 'heading';

export interface Skipped {
  reason: SkipReason;
  count: number;
  examples: { line: number; text: string }[];
}

export type ListProblem = 'empty' | 'no-words' | 'too-many-words' | 'office-file' | 'binary';

export type ListReading =
  | { ok: true; words: string[]; duplicates: number; skipped: Skipped[] }
  | { ok: false; problem: ListProblem; skipped: Skipped[] };

// Cyrillic or Greek in a legacy code page decodes to nothing but accented letters, which would fold into nonsense.
const OTHER_CODE_PAGE = /^[À-ÿ]{2,}$/;

/** Collects the words of one file, and what was left out of it. */
export class Tally {
  /** Holds the words for as long as they arrive in order, which spares a sorted file the set and the sort. */
  private readonly ascending: string[] = [];
  private unordered: Set<string> | undefined;
  private taken = 0;
  private readonly skipped = new Map<SkipReason, Skipped>();

  get isOverfull(): boolean {
    return (this.unordered?.size ?? this.ascending.length) > MAX_WORDS;
  }

  add(text: string, line: number): void {
    const letters = isPlain(text) ? text.toLowerCase() : fold(text);
    if (isLetters(letters) && !OTHER_CODE_PAGE.test(text)) this.addLetters(letters, line, text);
    else this.skip(/\s/.test(text) && /[a-z]/.test(letters) ? 'phrase' : 'not-letters', line, text);
  }

  addLetters(letters: string, line: number, asWritten = letters): void {
    if (letters.length < WORD_LENGTHS.min) this.skip('too-short', line, asWritten);
    else if (letters.length > WORD_LENGTHS.max) this.skip('too-long', line, asWritten);
    else this.take(letters);
  }

  skip(reason: SkipReason, line: number, text: string): void {
    const skipped = this.skipped.get(reason) ?? { reason, count: 0, examples: [] };
    this.skipped.set(reason, skipped);
    skipped.count++;
    // Headings are found in several passes, so an earlier line can arrive late.
    if (line >= (skipped.examples[MAX_EXAMPLES - 1]?.line ?? Infinity)) return;
    const cut = text.slice(0, EXAMPLE_LENGTH).replace(/\p{Surrogate}/gu, '');
    skipped.examples = [...skipped.examples, { line, text: cut }]
      .sort((a, b) => a.line - b.line)
      .slice(0, MAX_EXAMPLES);
  }

  reading(): ListReading {
    const skipped = [...this.skipped.values()];
    if (this.isOverfull) return { ok: false, problem: 'too-many-words', skipped };
    const words = this.unordered ? [...this.unordered].sort() : this.ascending;
    if (words.length === 0) return { ok: false, problem: 'no-words', skipped };
    return { ok: true, words, duplicates: this.taken - words.length, skipped };
  }

  private take(word: string): void {
    this.taken++;
    if (!this.unordered && word > (this.ascending.at(-1) ?? '')) {
      this.ascending.push(word);
    } else {
      this.unordered ??= new Set(this.ascending);
      this.unordered.add(word);
    }
  }
}
