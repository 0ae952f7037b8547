import { sql } from 'kysely';
import type { Tx } from '../database/database.ts';
import { prepared } from '../database/prepared.ts';
import type { Flag } from '../database/schema.ts';
import { inserting } from './writes.ts';

/** The message that shows a contest as it is now. */
export interface Display {
  /** Its contest's. */
  readonly id: string;
  readonly placeId: string;
  /** Null until Discord has said which it is, and again once somebody has deleted it. */
  readonly messageId: string | null;
  /** The post that is to bring a new message. */
  readonly postId: string | null;
  /** The contest has changed since it was last drawn. */
  readonly isStale: Flag;
  readonly dueAt: number | null;
  readonly notBefore: number;
}

const selectDisplay = prepared((tx, { id }: { id: string }) =>
  tx
    .selectFrom('displays')
    .select(['id', 'place_id as placeId', 'message_id as messageId', 'post_id as postId', 'is_stale as isStale'])
    .select(['due_at as dueAt', 'not_before as notBefore'])
    .where('id', '=', id),
);

export const findDisplay = async (tx: Tx, id: string): Promise<Display | undefined> =>
  (await selectDisplay(tx, { id }))[0];

export const saveDisplay = prepared((tx, { id, placeId, messageId, postId, isStale, dueAt, notBefore }: Display) => {
  const changing = { message_id: messageId, post_id: postId, is_stale: isStale, due_at: dueAt, not_before: notBefore };
  return inserting(tx, 'displays', { id, place_id: placeId, ...changing }, changing);
});

/** However often a contest changes, its display is due once, as soon as its pace allows. */
export const markStale = prepared((tx, { id }: { id: string }) =>
  tx
    .updateTable('displays')
    .set({ is_stale: 1, due_at: sql`coalesce(due_at, not_before)` })
    .where('id', '=', id)
    .where('is_stale', '=', 0),
);
