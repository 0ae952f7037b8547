/** Control codes, a terminal's colours, and marks without width, except the one that holds an emoji together. */
export const INVISIBLE = /[^\P{Cc}\s\0]\[[\d;]{1,20}m|[^\P{Cc}\s]|(?!\u200d\p{Extended_Pictographic})\p{Cf}/gu;

/** "(noun)", "[n]", "/ˈæpəl/" or "adj." after a word. */
export const ASIDE =
  /(?=[([])(?<=[\p{L}\d*\]] {0,4})(?:\([^()\t|]{0,200}\)|\[[^[\],]{0,40}\])| \/[^/\s]{1,40}\/(?!\p{L})| (?:n|v|adj|adv)\.(?!\S)/gu;

/** The "Fruit:" of "Fruit: apple, lemon". */
export const LEAD = /^([^:,;]{1,40}):(?: |$)/;

/** Gives a function that drops a class of characters from both ends, in linear time however long their run. */
function trimmer(chars: string): (text: string) => string {
  const inside = new RegExp(`[^${chars}](?:.*[^${chars}])?`, 'su');
  return (text) => inside.exec(text)?.[0] ?? '';
}

const ORNAMENTS = String.raw`*_~\x60:,;\s\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Variation_Selector}\u200d`;

/** Drops the emphasis and emoji around an entry. */
export const unadorned = trimmer(ORNAMENTS);

/** Drops its quotes, brackets and end punctuation too. */
export const unwrap = trimmer(String.raw`${ORNAMENTS}"'´‘’‚“”„«»‹›()[\]{}.!?…`);

/** True for most lines of most files, and such a line needs no parsing. */
export const isPlain = (text: string): boolean => /^[\p{L}\d]*$/u.test(text);

export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
export const isCapitalised = (text: string): boolean => /^\P{L}{0,4}\p{Lu}/u.test(text);
export const isOneWord = (text: string): boolean => hasLetter(text) && !/[\s\d]/.test(unwrap(text));

/** A count, rank, price, date, time or formula. */
export const isFigure = (text: string): boolean => /^(=\S*|\P{L}*)\d/u.test(text) && !/\p{Ll}{4}/u.test(text);

export const shareOf = <T>(items: readonly T[], test: (item: T) => unknown): number =>
  items.filter(test).length / (items.length || 1);

export const most = <T>(items: readonly T[], test: (item: T) => unknown): boolean => shareOf(items, test) > 0.5;

export const cut = (text: string, length: number): string => text.slice(0, length).replace(/\p{Surrogate}/gu, '');

export function oneLine(text: string): string {
  const line = isPlain(text) ? text : text.replace(INVISIBLE, '').replace(/\s+/g, ' ');
  // Normalising a long run of accents takes quadratic time.
  return cut(line.trim(), 400).normalize();
}
