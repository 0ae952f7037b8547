import type { Ligature } from '../engine/ligatures.ts';
import { languageOf } from '../languages.ts';
import type { Translator } from '../locale/translator.ts';
import type { Name } from '../store/players.ts';

type Part = string | false | undefined;

export const lines = (...parts: Part[]): string => parts.filter(Boolean).join('\n');
export const dotted = (...parts: Part[]): string => parts.filter(Boolean).join(' · ');
export const small = (text: string): string => `-# ${text}`;
export const bold = (text: string): string => `**${text}**`;
export const heading = (text: string): string => `### ${text}`;
export const codeBlock = (rows: readonly string[]): string =>
  `\`\`\`\n${rows.map((row) => row.trimEnd()).join('\n')}\n\`\`\``;

/** Discord shows this as "in 3 hours", and keeps it up to date. */
export const countdown = (time: number): string => `<t:${Math.floor(time / 1000)}:R>`;

/** Discord shows this as a date and a time, in each reader's own zone and language. */
export const moment = (time: number): string => `<t:${Math.floor(time / 1000)}:f>`;

/** Shows a letter as a capital, as on its button, and a word as it was played. */
export const shown = (guess: string, language: string): string =>
  guess.length === 1 ? languageOf(language).alphabet.capitals(guess) : guess;

export const ligatureNote = (t: Translator, { sign, letters }: Ligature): string =>
  t('board.ligature', { sign, letters: [...letters.toUpperCase()].join(' ') });

export const cut = (text: string, width: number): string => [...text].slice(0, width).join('');

/** Control characters could start a new line, and direction marks could reverse the rest of the line. */
export const onOneLine = (text: string): string =>
  text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u061c\u200f\u202a-\u202e\u2066-\u2069]/gu, ' ').trim();

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Left-to-right marks stop Arabic or Hebrew text from reordering the numbers and names beside it. */
const directionIsolated = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u200e${text}\u200e` : text);

/** Escapes a user's text, so that Discord finds no markdown, link, emoji code or mention in it. */
export const asText = (text: string): string =>
  directionIsolated(
    onOneLine(text)
      .replace(/[\\*_~`|<>[\]#:]|^[-+]|(?<=^\d+)\./g, (sign) => `\\${sign}`)
      .replace(/@|(?<=\w\.)(?=\w+\/)/g, (sign) => `${sign}\u200b`),
  );

/** Escapes a user's text for a code block, and cuts or pads it to a column of this width. */
export const asColumn = (text: string, width: number): string =>
  directionIsolated(cut(onOneLine(text).replace(/[`<]/g, "'").replaceAll('@', '＠'), width - 1).padEnd(width));

/** Whether a name has anything in it to see. U+2800 is Braille's blank. */
export const isVisible = (name: string): boolean =>
  /[^\p{Z}\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(name);

export const rawName = (t: Translator, name: Name): string =>
  name === undefined ? t('name.former') : isVisible(name) ? name : t('name.blank');

export const shortened = (name: string, width: number): string =>
  [...name].length > width ? `${cut(name, width - 1)}…` : name;

export const nameText = (t: Translator, name: Name, width = 40): string =>
  asText(rawName(t, name && shortened(name, width)));

const MEDALS = ['🥇', '🥈', '🥉'];

/** "🥇 1. ada", in bold. */
export function rankText(t: Translator, { rank, name }: { rank: number; name: Name }, earnsMedal: boolean): string {
  const medal = earnsMedal && MEDALS[rank - 1];
  return `${medal ? `${medal} ` : ''}**${t.number(rank)}. ${nameText(t, name)}**`;
}

/** A countdown stands still on a phone until its message is drawn again, so a near deadline gives the time of day too. */
export const soon = (time: number): { time: string; when: string } => ({
  time: `<t:${Math.floor(time / 1000)}:t>`,
  when: countdown(time),
});
