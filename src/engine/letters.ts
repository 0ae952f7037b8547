export const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** Hangman can use every length that a list may hold. */
export const WORD_LENGTHS: Range = { min: 2, max: 10 };

export const within = ({ min, max }: Range, value: number): boolean => value >= min && value <= max;

export const valuesOf = ({ min, max }: Range): number[] => Array.from({ length: max - min + 1 }, (_, at) => min + at);

export const isLetters = (text: string): boolean => /^[a-z]+$/.test(text);

/** Whether the text could be a word of one of these lengths, known or not. */
export const isWordShaped = (lengths: Range, text: string): boolean => isLetters(text) && within(lengths, text.length);

// Unicode gives these no decomposition, though people read them as plain letters.
const PLAIN_SPELLING: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** Drops capitals, accents, full-width forms, invisible marks and outer spaces: phones type them all. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN_SPELLING[letter] ?? letter)
    .trim();
}
