import { sql } from 'kysely';
import type { Tx } from '../database/database.ts';
import { prepared } from '../database/prepared.ts';
import type { Flag } from '../database/schema.ts';
import type { EntryResult } from '../engine/homework.ts';
import type { ContestFormat } from '../games/formats.ts';
import { BATCH } from './batches.ts';
import type { PlayerKey } from './players.ts';
import { inserting } from './writes.ts';

/** A player's part in a contest. Seats count from 0. */
export interface Entrant {
  readonly contestId: string;
  readonly seat: number;
  /** Null once they have been erased. */
  readonly playerId: string | null;
  /** The place's tick when they entered. */
  readonly tick: number;
}

/** How far an entrant has got. */
export interface Progress {
  readonly points: number;
  readonly wordsDone: number;
  readonly isFinished: Flag;
}

const entrants = (tx: Tx) =>
  tx.selectFrom('entrants').select(['contest_id as contestId', 'seat', 'user_id as playerId', 'entrants.tick']);

const entrantsAs = (tx: Tx, { placeId, playerId }: PlayerKey) =>
  entrants(tx).where('entrants.place_id', '=', placeId).where('user_id', '=', playerId);

export const entrantsOf = (tx: Tx, contestId: string): Promise<Entrant[]> =>
  entrants(tx).where('contest_id', '=', contestId).orderBy('seat').execute();

export const findEntrant = (tx: Tx, contestId: string, player: PlayerKey): Promise<Entrant | undefined> =>
  entrantsAs(tx, player).where('contest_id', '=', contestId).executeTakeFirst();

/** A batch of a player's parts in contests, in the order that they entered. */
export const entrantsAfter = (tx: Tx, player: PlayerKey, tick: number): Promise<Entrant[]> =>
  entrantsAs(tx, player).where('tick', '>', tick).orderBy('tick').limit(BATCH).execute();

/** The contest of this format in which a player last had the first seat. */
export async function lastContestLedBy(tx: Tx, player: PlayerKey, format: ContestFormat): Promise<string | null> {
  const led = entrantsAs(tx, player)
    .innerJoin('contests', 'id', 'contest_id')
    .where('seat', '=', 0)
    .where('format', '=', format);
  return (await led.orderBy('entrants.tick', 'desc').limit(1).executeTakeFirst())?.contestId ?? null;
}

export async function saveEntrant(
  tx: Tx,
  placeId: string,
  { contestId, seat, playerId, tick }: Entrant,
): Promise<void> {
  const row = { contest_id: contestId, seat, place_id: placeId, user_id: playerId, tick };
  await inserting(tx, 'entrants', row, { user_id: playerId }).execute();
}

const present = (tx: Tx, contestId: string) =>
  tx.selectFrom('entrants').where('contest_id', '=', contestId).where('user_id', 'is not', null);

/** `seats` counts the erased too. */
export const countEntrants = (tx: Tx, contestId: string): Promise<Record<'seats' | 'players' | 'finished', number>> =>
  tx
    .selectFrom('entrants')
    .where('contest_id', '=', contestId)
    .select([sql<number>`count(*)`.as('seats'), sql<number>`count(user_id)`.as('players')])
    .select(sql<number>`count(case when is_finished = 1 then user_id end)`.as('finished'))
    .executeTakeFirstOrThrow();

export const isAnyoneUnfinished = async (tx: Tx, contestId: string): Promise<boolean> =>
  (await present(tx, contestId).select('seat').where('is_finished', '=', 0).limit(1).execute()).length > 0;

/** Most points first, and of equals whoever got there first. */
export const leadersOf = (
  tx: Tx,
  contestId: string,
  limit: number,
): Promise<(Progress & { playerId: string; seat: number })[]> =>
  present(tx, contestId)
    .select([
      sql<string>`user_id`.as('playerId'),
      'seat',
      'points',
      'words_done as wordsDone',
      'is_finished as isFinished',
    ])
    .orderBy('points', 'desc')
    .orderBy('scored_at_tick')
    .orderBy('seat')
    .limit(limit)
    .execute();

export const saveProgress = prepared(
  (tx, { contestId, seat, points, wordsDone, isFinished, tick }: Progress & Omit<Entrant, 'playerId'>) =>
    tx
      .updateTable('entrants')
      .set({ points, words_done: wordsDone, is_finished: isFinished })
      .set({ scored_at_tick: sql`case when points = ${points} then scored_at_tick else ${tick} end` })
      .where('contest_id', '=', contestId)
      .where('seat', '=', seat),
);

export async function saveResults(
  tx: Tx,
  contestId: string,
  seat: number,
  results: readonly EntryResult[],
): Promise<void> {
  await tx
    .updateTable('entrants')
    .set({ results: JSON.stringify(results) })
    .where('contest_id', '=', contestId)
    .where('seat', '=', seat)
    .execute();
}

/** How some of a homework's pupils did on each entry, in the order that they started. */
export async function pupilsAfter(
  tx: Tx,
  contestId: string,
  seat: number,
  limit: number,
): Promise<{ playerId: string; seat: number; results: EntryResult[] }[]> {
  const rows = await present(tx, contestId)
    .select([sql<string>`user_id`.as('playerId'), 'seat', 'results'])
    .where('seat', '>', seat)
    .orderBy('seat')
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...row, results: JSON.parse(row.results) }));
}

export const resultsOf = async (tx: Tx, { contestId, seat }: Entrant): Promise<EntryResult[] | undefined> =>
  (await pupilsAfter(tx, contestId, seat - 1, 1))[0]?.results;
