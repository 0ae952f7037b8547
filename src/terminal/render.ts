import { HOUR, MINUTE } from '../durations.ts';
import type { Block, Button, Message } from '../views/reply.ts';

const RELATIVE = new Intl.RelativeTimeFormat('en');

function fromNow(seconds: string): string {
  const ms = Number(seconds) * 1000 - Date.now();
  return Math.abs(ms) < HOUR
    ? RELATIVE.format(Math.round(ms / MINUTE), 'minute')
    : RELATIVE.format(Math.round(ms / HOUR), 'hour');
}

function plainProse(markdown: string): string {
  return markdown
    .replace(/^(#{1,3}|-#|>) /gm, '')
    .replace(/<t:(\d+):R>/g, (_, seconds) => fromNow(seconds))
    .replace(/\\(.)|[*`\u200b]/g, '$1');
}

/** Discord's markdown as plain text. What stands in a code block is kept as it is. */
export const plainText = (markdown: string): string =>
  markdown
    .split(/```\n?/)
    .map((part, at) => (at % 2 === 0 ? plainProse(part) : part))
    .join('')
    .trimEnd();

/** Breaks long lines between words, where a terminal would break them anywhere. */
export const wrap = (text: string, columns?: number): string =>
  columns ? text.replace(new RegExp(`(?=.{${columns + 1}})(.{1,${columns}}) `, 'g'), '$1\n') : text;

const rowText = (row: readonly Button[]): string =>
  row.map(({ label, disabled }) => (disabled ? ` ${'·'.padEnd(label.length)} ` : `[${label}]`)).join(' ');

/** `saved` gives the path at which each of the message's files was saved. */
export function renderMessage({ blocks }: Message, saved: ReadonlyMap<string, string>): string {
  const textOf = (block: Block): string => {
    if (typeof block === 'string') return plainText(block);
    if ('row' in block) return rowText(block.row);
    const [noun, { name }] = 'chart' in block ? ['chart', block.chart] : ['file', block.file];
    return saved.has(name) ? `The ${noun} is saved as ${saved.get(name)}` : `The ${noun} could not be saved.`;
  };
  return `${blocks.map(textOf).join('\n')}\n\n`;
}
