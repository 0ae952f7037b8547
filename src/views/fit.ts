import { MAX_TEXT } from './message.ts';

/** Discord's clients stop drawing a message's markdown somewhere past this many emojis. */
const MAX_EMOJIS = 100;

/** A line that has pictures if there is room for them. `emojis` is how many more it then has. */
export interface Pictured {
  readonly pictured: string;
  readonly emojis: number;
  readonly bare: string;
}

export type Line = Pictured | string | false | undefined;

const EMOJI = /<:\w+:\d+>|[\p{Extended_Pictographic}\p{Emoji_Presentation}]/gu;

const bareOf = (line: Line): string => (typeof line === 'object' ? line.bare : line || '');

/** Names and clues may have any number of emojis. */
function withFewerEmojis(texts: readonly string[]): string[] {
  let seen = 0;
  return texts.map((text) => text.replace(EMOJI, (emoji) => (++seen > MAX_EMOJIS ? '□' : emoji)));
}

/** Joins each paragraph's lines. The last lines get their pictures first, for as long as one message has room. */
export function fit(paragraphs: readonly (readonly Line[])[]): string[] {
  // Every move passes here, and `flat` is much slower than `concat`.
  const all = ([] as Line[]).concat(...paragraphs);
  const bare = all.map(bareOf).join('\n');
  let [emojis, characters] = [bare.match(EMOJI)?.length ?? 0, bare.length];
  const isOverfull = emojis > MAX_EMOJIS;
  const pictured = new Set<Line>();
  for (const line of all.reverse()) {
    if (typeof line !== 'object') continue;
    emojis += line.emojis;
    characters += line.pictured.length - line.bare.length;
    if (emojis > MAX_EMOJIS || characters > MAX_TEXT) break;
    pictured.add(line);
  }
  const textOf = (line: Line) => (typeof line === 'object' && pictured.has(line) ? line.pictured : bareOf(line));
  const texts = paragraphs.map((lines) => lines.map(textOf).filter(Boolean).join('\n')).filter(Boolean);
  return isOverfull ? withFewerEmojis(texts) : texts;
}
