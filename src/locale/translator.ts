import { IntlMessageFormat } from 'intl-messageformat';
import { LRUCache } from 'lru-cache';
import type english from '../../locales/en.json';
import { firstDayOf } from '../calendar/days.ts';
import { DAY, MINUTE } from '../durations.ts';

export type MessageKey = keyof typeof english;
export type Messages = Readonly<Record<MessageKey, string>>;
export type MessageValues = Readonly<Record<string, string | number>>;

/** The message keys under a prefix, without it: 'solo' for 'board.solo' under 'board'. */
export type KeysUnder<Prefix extends string, Key = MessageKey> = Key extends `${Prefix}.${infer Name}` ? Name : never;

/**
 * All that a view needs to speak one language.
 * `t('hangman.lives', { lives: 1 })` is "1 life left" in English, and "Zostało 1 życie" in Polish.
 */
export interface Translator {
  (key: MessageKey, values?: MessageValues): string;
  readonly language: string;
  number(value: number): string;
  list(items: readonly string[], type?: Intl.ListFormatType): string;
  date(day: number): string;
  season(season: number): string;
  timeOfDay(minute: number): string;
  languageName(code: string): string;
}

/** Formatters are slow to make, and most languages never need most of them. */
function lazily<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export function translatorOf(language: string, messages: Messages): Translator {
  const parsed = new Map<MessageKey, IntlMessageFormat>();
  function format(key: MessageKey, values?: MessageValues): string {
    // Discord's own markup, such as <t:1:R>, would be taken for a tag.
    const message = parsed.get(key) ?? new IntlMessageFormat(messages[key], language, {}, { ignoreTag: true });
    parsed.set(key, message);
    return message.format(values) as string;
  }
  // Plurals are slow, and boards repeat a few counts. Sentences with text in them are not kept: it may be a name.
  const counted = new LRUCache<string, string>({ max: 1000 });
  function t(key: MessageKey, values?: MessageValues): string {
    if (!values || Object.values(values).some((value) => typeof value === 'string')) return format(key, values);
    const id = key + JSON.stringify(values);
    const sentence = counted.get(id) ?? format(key, values);
    counted.set(id, sentence);
    return sentence;
  }
  const dates = (options: Intl.DateTimeFormatOptions) =>
    lazily(() => new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' }));
  const numbers = lazily(() => new Intl.NumberFormat(language, { maximumFractionDigits: 1 }));
  const days = dates({ dateStyle: 'long' });
  const months = dates({ year: 'numeric', month: 'long' });
  const times = dates({ timeStyle: 'short' });
  return Object.assign(t, {
    language,
    number: (value: number) => numbers().format(value),
    list: (items: readonly string[], type?: Intl.ListFormatType) =>
      new Intl.ListFormat(language, { type }).format(items),
    date: (day: number) => days().format(day * DAY),
    season: (season: number) => months().format(firstDayOf(season) * DAY),
    timeOfDay: (minute: number) => times().format(minute * MINUTE),
    languageName: (code: string) => new Intl.DisplayNames(language, { type: 'language' }).of(code) ?? code,
  });
}
