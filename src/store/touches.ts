import { sql } from 'kysely';
import type { Tx } from '../database/database.ts';
import { prepared } from '../database/prepared.ts';
import { deleteBatch } from './batches.ts';
import type { PlayerKey } from './players.ts';
import { inserting } from './writes.ts';

type InGame = PlayerKey & { readonly gameId: string };
type Touch = InGame & { readonly channelId: string; readonly tick: number };

/** Notes that a player has started, played or called up a game in a channel. */
export const saveTouch = prepared((tx, { placeId, playerId, gameId, channelId, tick }: Touch) => {
  const row = { place_id: placeId, user_id: playerId, game_id: gameId, channel_id: channelId, tick };
  return inserting(tx, 'touches', row, { tick });
});

/** Notes that a player has moved in a shared game. Unlike a touch, this lasts as long as the game is stored. */
export const saveMover = prepared((tx, { placeId, playerId, gameId, now }: InGame & { readonly now: number }) =>
  inserting(tx, 'movers', { place_id: placeId, user_id: playerId, game_id: gameId, moved_at: now }, { moved_at: now }),
);

export async function lastMoveAt(tx: Tx, { placeId, playerId, gameId }: InGame): Promise<number | undefined> {
  const mover = await tx
    .selectFrom('movers')
    .select('moved_at')
    .where((row) => row.and({ place_id: placeId, user_id: playerId, game_id: gameId }))
    .executeTakeFirst();
  return mover?.moved_at;
}

/** Deletes some of the touches that a player had made at a tick. True if that left none. */
export const deleteTouchesOf = (tx: Tx, { placeId, playerId }: PlayerKey, tick: number): Promise<boolean> =>
  deleteBatch(tx, 'touches', sql`place_id = ${placeId} and user_id = ${playerId} and tick <= ${tick}`);
