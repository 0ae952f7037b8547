import { sql } from 'kysely';
import type { Tx } from '../database/database.ts';
import type { Scorer } from './results.ts';
import { insertIfNew } from './writes.ts';

/** How a season ended. It names nobody, so it outlasts the erasure of its winners and nobody else takes their titles. */
export interface EndedSeason {
  /** How many it had at its end. */
  readonly champions: number;
  /** Its sharpest player's mean, if it had one. */
  readonly bestMean: number | null;
}

const endedIn = (tx: Tx, ledgerId: string) => tx.selectFrom('ended_seasons').where('ledger_id', '=', ledgerId);

export async function saveEndedSeason(tx: Tx, ledgerId: string, season: number, ended: EndedSeason): Promise<void> {
  const { champions, bestMean } = ended;
  await insertIfNew(tx, 'ended_seasons', { ledger_id: ledgerId, season, champions, best_mean: bestMean });
}

/** Undefined for a season that is open, or in which nobody earned a point. */
export const findEndedSeason = (tx: Tx, ledgerId: string, season: number): Promise<EndedSeason | undefined> =>
  endedIn(tx, ledgerId).select(['champions', 'best_mean as bestMean']).where('season', '=', season).executeTakeFirst();

export async function endedSeasonBefore(tx: Tx, ledgerId: string, season: number): Promise<number | undefined> {
  const earlier = endedIn(tx, ledgerId).select('season').where('season', '<', season);
  return (await earlier.orderBy('season', 'desc').limit(1).executeTakeFirst())?.season;
}

export async function endedSeasonAfter(tx: Tx, ledgerId: string, season: number): Promise<number | undefined> {
  const later = endedIn(tx, ledgerId).select('season').where('season', '>', season);
  return (await later.orderBy('season').limit(1).executeTakeFirst())?.season;
}

/** The latest season whose end no post has told. */
export async function unannouncedSeason(tx: Tx, ledgerId: string): Promise<number | undefined> {
  const seasons = endedIn(tx, ledgerId).select('season').where('announced', '=', 0);
  return (await seasons.orderBy('season', 'desc').limit(1).executeTakeFirst())?.season;
}

const championsIn = (tx: Tx, ledgerId: string) => tx.selectFrom('champions').where('ledger_id', '=', ledgerId);

export async function championsOf(tx: Tx, ledgerId: string, season: number, limit: number): Promise<string[]> {
  const champions = championsIn(tx, ledgerId).select('user_id').where('season', '=', season);
  return (await champions.orderBy('user_id').limit(limit).execute()).map((row) => row.user_id);
}

export async function countChampions(tx: Tx, ledgerId: string, season: number): Promise<number> {
  const champions = championsIn(tx, ledgerId).where('season', '=', season);
  return (await champions.select(sql<number>`count(*)`.as('players')).executeTakeFirstOrThrow()).players;
}

/** The seasons that a player has won, the latest first. */
export async function titlesOf(tx: Tx, { ledgerId, playerId }: Scorer): Promise<number[]> {
  const titles = championsIn(tx, ledgerId).select('season').where('user_id', '=', playerId);
  return (await titles.orderBy('season', 'desc').execute()).map((row) => row.season);
}
