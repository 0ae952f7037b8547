import { fold } from '../../engine/letters.ts';

const WRAPPING = /["'`´‘’‚“”„«»‹›()[\]{}*_~.!?…:\s\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Variation_Selector}]/u;

/** Drops the quotes, brackets, emphasis, emoji and end punctuation around an entry. */
export function unwrap(text: string): string {
  if (/^[A-Za-z0-9]{2}$/.test(text.charAt(0) + text.slice(-1))) return text;
  // A pattern anchored at the end would take quadratic time on a long run of quotes.
  const chars = [...text];
  const isContent = (char: string) => !WRAPPING.test(char);
  const start = chars.findIndex(isContent);
  return start < 0 ? '' : chars.slice(start, chars.findLastIndex(isContent) + 1).join('');
}

/** True for most lines of most files, and such a line needs no parsing. */
export const isPlain = (text: string): boolean => /^[A-Za-z0-9]*$/.test(text);

export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);

export const isOneWord = (text: string): boolean => {
  const bare = unwrap(text);
  return hasLetter(bare) && !/[\s\d]/.test(bare);
};

/** A count, rank, price, date or time. */
export const isFigure = (text: string): boolean => /\d/.test(text) && !/\p{L}{3}/u.test(text);

export const isCapitalised = (text: string): boolean => /^\P{L}{0,4}\p{Lu}/u.test(text);

export const isAllCapitals = (text: string): boolean => isCapitalised(text) && !/\p{Ll}/u.test(text);

export function isSorted(texts: readonly string[]): boolean {
  let previous = '';
  return texts.every((text) => {
    const before = previous;
    previous = fold(text);
    return before <= previous;
  });
}

export const countOf = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.reduce((count, item) => (test(item) ? count + 1 : count), 0);

export const most = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  countOf(items, test) * 2 > items.length;
