import type { Kind } from '../engine/round.ts';
import { averageOf, type Tally } from '../engine/tally.ts';
import type { Names } from '../store/members.ts';

export const TITLES: Record<Kind, string> = { probe: 'Probe', hangman: 'Hangman' };

type Part = string | false | undefined;

export const lines = (...parts: Part[]): string => parts.filter(Boolean).join('\n');
export const dotted = (...parts: Part[]): string => parts.filter(Boolean).join(' · ');
export const small = (text: string): string => `-# ${text}`;
export const codeBlock = (rows: readonly string[]): string =>
  `\`\`\`\n${rows.map((row) => row.trimEnd()).join('\n')}\n\`\`\``;

const GROUPED = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 });
/** The formatter is slow, and most numbers on a board need none. */
export const figure = (value: number): string =>
  Number.isInteger(value) && value < 1000 ? String(value) : GROUPED.format(value);
export const count = (value: number, one: string, many = `${one}s`): string =>
  `${figure(value)} ${value === 1 ? one : many}`;

export function listed(items: readonly (string | number)[], last = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** Discord shows this as "in 3 hours", and keeps it up to date. */
export const countdown = (time: number): string => `<t:${Math.floor(time / 1000)}:R>`;

export const average = (tally: Tally): string => averageOf(tally).toFixed(2);

export const averageLine = (tally: Tally): string =>
  `Average: ${average(tally)}, minimum: ${tally.minimum}, maximum: ${tally.maximum}`;

export const tries = (value: number): string => count(value, 'try', 'tries');

export const foundIn = (value: number): string => `You got it in ${tries(value)}.`;

/** A letter is a capital, as on its button; a word is as it was played. */
export const shown = (guess: string): string => (guess.length === 1 ? guess.toUpperCase() : guess);

export const cut = (text: string, width: number): string => [...text].slice(0, width).join('');

/** Control characters could start a new line, and direction marks could turn the rest of one round. */
const onOneLine = (text: string): string =>
  text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, ' ').trim();

/** Someone's own text, shown as they wrote it: no markdown, link, emoji code or mention comes alive. */
export const asText = (text: string): string =>
  onOneLine(text)
    .replace(/[\\*_~`|<>[\]#:]|^[-+]|(?<=^\d+)\./g, '\\$&')
    .replace(/@|(?<=\w\.)(?=\w+\/)/g, '$&\u200b');

/** The same inside a code block, where only a backtick has any power. */
export const asCode = (text: string, width: number): string =>
  cut(onOneLine(text).replace(/[`<]/g, "'").replaceAll('@', '＠'), width);

export const rawName = (names: Names, userId: string | null): string => names.get(userId) ?? 'a former player';

export const nameOf = (names: Names, userId: string | null): string => asText(rawName(names, userId));
