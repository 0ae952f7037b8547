import type { Tx } from '../database/database.ts';
import { prepared } from '../database/prepared.ts';
import { inserting } from './writes.ts';

/** The message that shows a game in a channel, and the place's tick when its board was drawn. */
export interface BoardMessage {
  readonly placeId: string;
  readonly gameId: string;
  readonly channelId: string;
  readonly messageId: string;
  readonly tick: number;
}

// Locks the place with an update, not an upsert, so that a late board cannot re-create an erased place.
const holdPlace = prepared((tx, { placeId }: BoardMessage) =>
  tx
    .updateTable('places')
    .set((place) => ({ ticks: place('ticks', '+', 1) }))
    .where('id', '=', placeId),
);

const selectLive = prepared((tx, { gameId, channelId }: BoardMessage) =>
  tx
    .selectFrom('games')
    .leftJoin('boards', (join) => join.onRef('game_id', '=', 'id').on('boards.channel_id', '=', channelId))
    .select(['message_id as messageId', 'tick'])
    .where('id', '=', gameId),
);

const upsertBoard = prepared((tx, { gameId, channelId, messageId, tick }: BoardMessage) => {
  const shown = { message_id: messageId, tick };
  return inserting(tx, 'boards', { game_id: gameId, channel_id: channelId, ...shown }, shown);
});

/** Records a new board, and returns the message to remove: the previous board, or this one if a newer is recorded. */
export async function swapBoard(tx: Tx, board: BoardMessage): Promise<string | undefined> {
  await holdPlace(tx, board);
  const [live] = await selectLive(tx, board);
  if (!live || live.messageId === board.messageId) return undefined;
  if (live.tick !== null && live.tick > board.tick) return board.messageId;
  await upsertBoard(tx, board);
  return live.messageId ?? undefined;
}
