import { LRUCache } from 'lru-cache';
import { DAY, MINUTE } from '../durations.ts';

// A formatter is slow to make and quick to use.
const formatters = new LRUCache<string, Intl.DateTimeFormat>({
  max: 100,
  memoMethod: (timeZone) =>
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: 'numeric', day: 'numeric' }),
});

/** The calendar date in a zone, as a count of days since 1970-01-01. */
export function dayAt(time: number, zone: string): number {
  const parts = formatters.memo(zone).formatToParts(time);
  const part = (type: string) => Number(parts.find((each) => each.type === type)?.value);
  return Date.UTC(part('year'), part('month') - 1, part('day')) / DAY;
}

/** When the date next changes. It is searched for: a day can last 23 or 25 hours, and midnight can be skipped. */
export function nextDayAt(time: number, zone: string): number {
  const today = dayAt(time, zone);
  let before = Math.floor(time / MINUTE);
  let after = before + (2 * DAY) / MINUTE;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dayAt(middle * MINUTE, zone) > today) after = middle;
    else before = middle;
  }
  return after * MINUTE;
}

export const isoDate = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

// Node lists some zones only under names that their cities have since dropped.
const RENAMED_ZONES = [
  'Asia/Kolkata',
  'Asia/Kathmandu',
  'Asia/Yangon',
  'Asia/Ho_Chi_Minh',
  'Europe/Kyiv',
  'America/Nuuk',
];
const allZones = (): string[] => [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), ...RENAMED_ZONES])];
const searchForm = (text: string): string => text.trim().toLowerCase().replace(/\s+/g, '_');

export const zonesMatching = (typed: string): string[] =>
  allZones().filter((zone) => searchForm(zone).includes(searchForm(typed)));

/** The zone that someone means by its name or its city, in any letter case. */
export function findZone(typed: string): string | undefined {
  const wanted = searchForm(typed);
  const listed = allZones().find((zone) => `/${searchForm(zone)}`.endsWith(`/${wanted}`));
  // Newer runtimes also take offsets such as +02:00, which another process on an older one could not read.
  if (listed || !/^[a-z]/.test(wanted)) return listed;
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone: wanted }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
