import { sql } from 'kysely';
import type { Tx } from '../database/database.ts';
import { prepared } from '../database/prepared.ts';
import type { Scorer } from './results.ts';
import { inserting } from './writes.ts';

export interface SeasonPoints {
  readonly points: number;
  /** The player's latest day, and how many rounds of each sort have counted on it. */
  readonly day: number;
  readonly probe: number;
  readonly hangman: number;
  readonly scheduled: number;
  /** The solo and daily rounds that have counted, and their part of the points. */
  readonly rounds: number;
  readonly roundPoints: number;
}

type InSeason = Scorer & { readonly season: number };

export const findSeasonPoints = prepared((tx, { ledgerId, season, playerId }: InSeason) =>
  tx
    .selectFrom('season_points')
    .select(['points', 'day', 'probe', 'hangman', 'scheduled', 'rounds', 'round_points as roundPoints'])
    .where((row) => row.and({ ledger_id: ledgerId, season, user_id: playerId })),
);

/** `mean` is null for a player who cannot be the sharpest yet. */
export const saveSeasonPoints = prepared((tx, row: InSeason & SeasonPoints & { readonly mean: number | null }) => {
  const { ledgerId, season, playerId, points, day, probe, hangman, scheduled, rounds, roundPoints, mean } = row;
  const figures = { points, day, probe, hangman, scheduled, rounds, round_points: roundPoints, mean };
  return inserting(tx, 'season_points', { ledger_id: ledgerId, season, user_id: playerId, ...figures }, figures);
});

/** Each season in which a player has played, the latest first. */
export function seasonsOf(tx: Tx, { ledgerId, playerId }: Scorer) {
  const theirs = tx.selectFrom('season_points').where((row) => row.and({ ledger_id: ledgerId, user_id: playerId }));
  // The player's index lacks some of these columns, so SQLite would read the whole ledger unless it is given the seasons.
  return theirs
    .select(['season', 'points', 'rounds', 'round_points as roundPoints'])
    .where('season', 'in', theirs.select('season'))
    .orderBy('season', 'desc')
    .execute();
}

const playersAbove = (tx: Tx, ledgerId: string, season: number, points: number) =>
  tx
    .selectFrom('season_points')
    .where((row) => row.and({ ledger_id: ledgerId, season }))
    .where('points', '>', points);

export async function countAbovePoints(tx: Tx, ledgerId: string, season: number, points: number): Promise<number> {
  const above = playersAbove(tx, ledgerId, season, points).select(sql<number>`count(*)`.as('players'));
  return (await above.executeTakeFirstOrThrow()).players;
}

/** The players with a point or more, best first. An index holds them in this order. */
export const seasonRows = (tx: Tx, ledgerId: string, season: number, offset: number, limit: number) =>
  playersAbove(tx, ledgerId, season, 0)
    .select(['user_id as playerId', 'points'])
    .orderBy('points', 'desc')
    .orderBy('user_id')
    .limit(limit)
    .offset(offset)
    .execute();

/** The players who could be the sharpest. An index holds them, the best first. */
const contenders = (tx: Tx, ledgerId: string, season: number) =>
  tx
    .selectFrom('season_points')
    .where((row) => row.and({ ledger_id: ledgerId, season }))
    .where('mean', 'is not', null);

export async function bestMeanIn(tx: Tx, ledgerId: string, season: number): Promise<number | null> {
  const best = contenders(tx, ledgerId, season).select('mean').orderBy('mean', 'desc').limit(1);
  return (await best.executeTakeFirst())?.mean ?? null;
}

/** How many players have exactly this mean, and the first few of them. */
export async function playersWithMean(tx: Tx, ledgerId: string, season: number, mean: number, limit: number) {
  const equals = contenders(tx, ledgerId, season).where('mean', '=', mean);
  const { players } = await equals.select(sql<number>`count(*)`.as('players')).executeTakeFirstOrThrow();
  const first = await equals.select('user_id').orderBy('user_id').limit(limit).execute();
  return { players, playerIds: first.map((row) => row.user_id) };
}

/** The seasons in a range that anyone played in. It takes one index lookup a season, however many played. */
export async function seasonsPlayed(tx: Tx, ledgerId: string, from: number, before: number): Promise<number[]> {
  const first = await tx
    .selectFrom('season_points')
    .select('season')
    .where('ledger_id', '=', ledgerId)
    .where('season', '>=', from)
    .where('season', '<', before)
    .orderBy('season')
    .limit(1)
    .executeTakeFirst();
  return first ? [first.season, ...(await seasonsPlayed(tx, ledgerId, first.season + 1, before))] : [];
}

/** Whoever shares first place, with a point or more, becomes the season's champion. */
export async function saveChampions(tx: Tx, ledgerId: string, season: number): Promise<void> {
  const scored = playersAbove(tx, ledgerId, season, 0);
  const leaders = scored.where('points', '=', scored.select('points').orderBy('points', 'desc').limit(1));
  await tx
    .insertInto('champions')
    .columns(['ledger_id', 'user_id', 'season'])
    .expression(leaders.select(['ledger_id', 'user_id', 'season']))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function markAnnounced(tx: Tx, ledgerId: string, upToSeason: number): Promise<void> {
  await tx
    .updateTable('ended_seasons')
    .set({ announced: 1 })
    .where('ledger_id', '=', ledgerId)
    .where('season', '<=', upToSeason)
    .where('announced', '=', 0)
    .execute();
}
