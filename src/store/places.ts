import { sql, type Updateable } from 'kysely';
import type { Tx } from '../database/database.ts';
import { prepared } from '../database/prepared.ts';
import type { Chat, Flag, Schema } from '../database/schema.ts';
import { DEFAULT_LANGUAGE } from '../languages.ts';
import { inserting } from './writes.ts';

/** A server, or a channel outside any server. */
export interface Place {
  readonly id: string;
  /** Counts the place's transactions, and so orders them without trusting any clock. */
  readonly tick: number;
  readonly chat: Chat | null;
  readonly playedAt: number;
  /** Until then, a guess may be meant for a game that has just ended. */
  readonly lateUntil: number;
  readonly timeZone: string;
  readonly language: string;
  /** Null until a manager sets one. */
  readonly chosenLanguage: string | null;
  readonly privateBoards: Flag;
  /** The seconds that a player waits between moves in a shared game. */
  readonly cooldown: number;
  /** How often its stats have been reset. */
  readonly resets: number;
  /** The season that is open. Those before it have their champions. */
  readonly season: number;
  readonly seasonEndsAt: number;
  /** The first season whose rounds were all counted for its sharpest player. */
  readonly sharpestFrom: number;
  /** The last day that has had its daily post. */
  readonly postedDay: number;
}

const COLUMNS = [
  'id',
  'ticks as tick',
  'chat',
  'played_at as playedAt',
  'late_until as lateUntil',
  'time_zone as timeZone',
  sql<string>`coalesce(language, ${sql.lit(DEFAULT_LANGUAGE)})`.as('language'),
  'language as chosenLanguage',
  'private_boards as privateBoards',
  'cooldown',
  'resets',
  'season',
  'season_ends_at as seasonEndsAt',
  'sharpest_from as sharpestFrom',
  'posted_day as postedDay',
] as const;

/** A place's scores are kept under this id. A reset opens a new ledger, so it takes no time however many there are. */
export const ledgerOf = ({ id, resets }: Place): string => (resets === 0 ? id : `${id}/${resets}`);

const upsertPlace = prepared((tx, { id }: { id: string }) =>
  inserting(tx, 'places', { id, ticks: 1 }, { ticks: sql`places.ticks + 1` }).returning(COLUMNS),
);

/** Holds the place until the transaction ends. No game spans two places, so this one lock guards them all. */
export async function lockPlace(tx: Tx, id: string): Promise<Place> {
  const [place] = await upsertPlace(tx, { id });
  if (!place) throw new Error('An upsert returned no row.');
  return place;
}

export const findPlace = (tx: Tx, id: string): Promise<Place | undefined> =>
  tx.selectFrom('places').select(COLUMNS).where('id', '=', id).executeTakeFirst();

export async function updatePlace(
  visit: { readonly tx: Tx; place: Place },
  changes: Updateable<Schema['places']>,
): Promise<void> {
  const update = visit.tx.updateTable('places').set(changes).where('id', '=', visit.place.id);
  visit.place = await update.returning(COLUMNS).executeTakeFirstOrThrow();
}

export const notePlay = prepared((tx, { id, chat, now }: { id: string; chat: Chat; now: number }) =>
  tx.updateTable('places').set({ chat, played_at: now }).where('id', '=', id),
);

export async function serversWithBot(tx: Tx): Promise<string[]> {
  const rows = await tx.selectFrom('places').select('id').where('has_bot', '=', 1).execute();
  return rows.map((row) => row.id);
}

export async function markJoined(tx: Tx, ids: readonly string[]): Promise<void> {
  const joined = { chat: 'server', has_bot: 1, removed_at: null } as const;
  const rows = ids.map((id) => ({ id, ...joined }));
  await inserting(tx, 'places', rows, joined).execute();
}

export async function markRemoved(tx: Tx, ids: readonly string[], now: number): Promise<void> {
  await tx
    .updateTable('places')
    .set({ has_bot: 0, removed_at: now })
    .where('id', 'in', ids)
    .where('removed_at', 'is', null)
    .execute();
}

/** Places without the bot, where nobody has played since a time. With an `id`, only that one. */
export async function placesUnusedSince(tx: Tx, time: number, limit: number, id?: string): Promise<string[]> {
  const rows = await tx
    .selectFrom('places')
    .select('id')
    // Written out, not bound, so that the planner can tell that the partial index applies.
    .where(sql<boolean>`has_bot = 0 and chat in ('server', 'group')`)
    .where('played_at', '<=', time)
    .where((place) => place('removed_at', 'is', null).or('removed_at', '<=', time))
    .where((place) => place.and({ id }))
    .limit(limit)
    .execute();
  return rows.map((row) => row.id);
}

export async function deletePlace(tx: Tx, id: string): Promise<void> {
  await tx.deleteFrom('places').where('id', '=', id).execute();
}
