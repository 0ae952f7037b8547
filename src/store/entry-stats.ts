import { sql } from 'kysely';
import type { Tx } from '../database/database.ts';
import { prepared } from '../database/prepared.ts';
import { listKeyOf, type Setup } from '../games/game.ts';
import { LANGUAGES } from '../languages.ts';
import { packNames } from '../words/shipped-lists.ts';
import { BATCH, deleteBatch } from './batches.ts';
import { findNamedList, reportOf } from './place-lists.ts';
import { inserting } from './writes.ts';

/** How often one entry of a list has been played, won and missed. */
export interface EntryStats {
  readonly word: string;
  readonly plays: number;
  readonly wins: number;
  readonly hangmanPlays: number;
  readonly misses: number;
}

/** What a list's plays are counted under. A list that has been removed has no such key. */
export async function reportKeyOf(
  tx: Tx,
  placeId: string,
  { language, list }: Pick<Setup, 'language' | 'list'>,
): Promise<string | undefined> {
  if (list === undefined) return listKeyOf({ language });
  const own = await findNamedList(tx, placeId, list);
  if (own) return listKeyOf({ language, list: reportOf(own) });
  return packNames(language).includes(list) ? listKeyOf({ language, list }) : undefined;
}

/** Deletes a batch of a report's rows, in every language that its list may have had. True if that left none. */
export function deleteSomeOfReport(tx: Tx, ledgerId: string, report: string): Promise<boolean> {
  const keys = LANGUAGES.map(({ code }) => listKeyOf({ language: code, list: report }));
  return deleteBatch(tx, 'entry_stats', sql`ledger_id = ${ledgerId} and list in (${sql.join(keys)})`);
}

/** `day` is the daily's day, or 0 for any other game. */
export const addEntryPlay = prepared((tx, play: EntryStats & { ledgerId: string; list: string; day: number }) => {
  const { ledgerId, list, word, day, plays, wins, hangmanPlays, misses } = play;
  const sum = (column: string) => sql<number>`${sql.ref(`entry_stats.${column}`)} + ${sql.ref(`excluded.${column}`)}`;
  const sums = { plays: sum('plays'), wins: sum('wins'), hangman_plays: sum('hangman_plays'), misses: sum('misses') };
  const row = { ledger_id: ledgerId, list, word, day, plays, wins, hangman_plays: hangmanPlays, misses };
  return inserting(tx, 'entry_stats', row, sums);
});

/** One batch, sorted by word. Dailies count only if they were before `beforeDay`. */
export const entryStatsAfter = (
  tx: Tx,
  { ledgerId, list, beforeDay }: { ledgerId: string; list: string; beforeDay: number },
  afterWord: string,
): Promise<EntryStats[]> =>
  tx
    .selectFrom('entry_stats')
    .where((row) => row.and({ ledger_id: ledgerId, list }))
    .where('word', '>', afterWord)
    .where('day', '<', beforeDay)
    .groupBy('word')
    .select(({ fn }) => [
      'word',
      fn.sum<number>('plays').as('plays'),
      fn.sum<number>('wins').as('wins'),
      fn.sum<number>('hangman_plays').as('hangmanPlays'),
      fn.sum<number>('misses').as('misses'),
    ])
    .orderBy('word')
    .limit(BATCH)
    .execute();
