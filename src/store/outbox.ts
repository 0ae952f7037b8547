import { sql } from 'kysely';
import type { Tx } from '../database/database.ts';
import { prepared } from '../database/prepared.ts';
import { deleteBatch } from './batches.ts';
import { inserting } from './writes.ts';

/** What the bot has to tell a channel. It names facts, and is put into words only when it is sent. */
export type News =
  | { readonly type: 'contest' | 'display'; readonly contestId: string }
  | { readonly type: 'board' | 'ending'; readonly gameId: string }
  | { readonly type: 'call'; readonly gameId: string; readonly roleId: string }
  | { readonly type: 'contest-call'; readonly contestId: string; readonly roleId: string }
  | { readonly type: 'day'; readonly day: number; readonly season?: number; readonly roleId: string | null }
  | { readonly type: 'welcome'; readonly serverLanguage?: string }
  | { readonly type: 'role'; readonly roleId: string; readonly playerId: string; readonly isGiven: boolean };

export interface Post {
  /** Also its nonce, by which Discord knows a repeat. */
  readonly id: string;
  readonly placeId: string;
  readonly channelId: string;
  readonly news: News;
  readonly madeAt: number;
  /** When it is next tried. Null while it waits for a player's interaction to ride on. */
  readonly dueAt: number | null;
  readonly tries: number;
  /** When the try began whose end nobody has noted. */
  readonly sendingSince: number | null;
  /** When the first try began that may have arrived. */
  readonly doubtedSince: number | null;
}

export async function savePost(tx: Tx, post: Omit<Post, 'doubtedSince'> & Partial<Post>): Promise<void> {
  const { id, placeId, channelId, news, madeAt, dueAt, tries, sendingSince, doubtedSince = null } = post;
  const changing = { due_at: dueAt, tries, sending_since: sendingSince, doubted_since: doubtedSince };
  const fixed = { id, place_id: placeId, channel_id: channelId, post: JSON.stringify(news), made_at: madeAt };
  await inserting(tx, 'outbox', { ...fixed, ...changing }, changing).execute();
}

export async function findPost(tx: Tx, id: string): Promise<Post | undefined> {
  const row = await tx
    .selectFrom('outbox')
    .select(['id', 'place_id as placeId', 'channel_id as channelId', 'post', 'made_at as madeAt', 'due_at as dueAt'])
    .select(['tries', 'sending_since as sendingSince', 'doubted_since as doubtedSince'])
    .where('id', '=', id)
    .executeTakeFirst();
  return row && { ...row, news: JSON.parse(row.post) };
}

export async function deletePost(tx: Tx, id: string): Promise<void> {
  await tx.deleteFrom('outbox').where('id', '=', id).execute();
}

/** The console's place is served by the console, and every other by the bot. */
export const CONSOLE_PLACE = 'console';

export const waitingPosts = prepared((tx, { placeId, channelId }: { placeId: string; channelId: string }) =>
  tx
    .selectFrom('outbox')
    .select(['id', 'channel_id as channelId'])
    .where('place_id', '=', placeId)
    .where('channel_id', '=', channelId)
    .where('due_at', 'is', null)
    // An interaction has five follow-ups where the bot is not in the server.
    .limit(sql.lit(2)),
);

export const prunePosts = (tx: Tx, madeBefore: number): Promise<boolean> =>
  deleteBatch(tx, 'outbox', sql`due_at is null and made_at < ${madeBefore}`);
