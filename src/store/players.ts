import type { Tx } from '../database/database.ts';
import { prepared } from '../database/prepared.ts';
import { inserting } from './writes.ts';

/** A player in one place. Wherever a player's id is stored there is such a row, which is how erasure finds it all. */
export interface PlayerKey {
  readonly placeId: string;
  readonly playerId: string;
}

export interface Player {
  readonly name: string;
  /** The game in which they last finished a round. */
  readonly lastGameId: string | null;
  /** Outside a server, the language of their last game. */
  readonly language: string | null;
}

type Named = PlayerKey & { readonly name: string };

const playersIn = (tx: Tx, placeId: string) => tx.selectFrom('members').where('place_id', '=', placeId);

const updatePlayer = (tx: Tx, { placeId, playerId }: PlayerKey) =>
  tx.updateTable('members').where('place_id', '=', placeId).where('user_id', '=', playerId);

export const enrol = prepared((tx, { placeId, playerId, name }: Named) =>
  inserting(tx, 'members', { place_id: placeId, user_id: playerId, name }),
);

/** Enrols a player who has just started, called up or ended a game, and so means no earlier one by their next guess. */
export const noteChoice = prepared((tx, { placeId, playerId, name, tick }: Named & { readonly tick: number }) => {
  const row = { place_id: placeId, user_id: playerId, name, chose_at_tick: tick };
  return inserting(tx, 'members', row, { chose_at_tick: tick });
});

/** Stores nothing about someone who has not played. */
export const refreshName = prepared((tx, player: Named) =>
  updatePlayer(tx, player).set({ name: player.name }).where('name', '<>', player.name),
);

export const setLastGame = prepared((tx, player: PlayerKey & { readonly gameId: string }) =>
  updatePlayer(tx, player).set({ last_game_id: player.gameId }),
);

export const setLanguage = prepared((tx, player: PlayerKey & { readonly language: string }) =>
  updatePlayer(tx, player).set({ language: player.language }),
);

export const findPlayer = (tx: Tx, { placeId, playerId }: PlayerKey): Promise<Player | undefined> =>
  playersIn(tx, placeId)
    .select(['name', 'last_game_id as lastGameId', 'language'])
    .where('user_id', '=', playerId)
    .executeTakeFirst();

/** Undefined for someone who has erased their data. */
export type Name = string | undefined;

export async function namesOf(
  tx: Tx,
  placeId: string,
  playerIds: readonly (string | null)[],
): Promise<(playerId: string | null) => Name> {
  const ids = [...new Set(playerIds)].filter((id) => id !== null);
  const rows =
    ids.length > 0
      ? await playersIn(tx, placeId).select(['user_id', 'name']).where('user_id', 'in', ids).execute()
      : [];
  const names = new Map<string | null, string>(rows.map((row) => [row.user_id, row.name]));
  return (playerId) => names.get(playerId);
}

/** In the order of their ids. */
export async function playerIdsAfter(tx: Tx, placeId: string, afterId: string, limit: number): Promise<string[]> {
  const rows = await playersIn(tx, placeId)
    .select('user_id')
    .where('user_id', '>', afterId)
    .orderBy('user_id')
    .limit(limit)
    .execute();
  return rows.map((row) => row.user_id);
}

export async function placesOfPlayer(tx: Tx, playerId: string): Promise<string[]> {
  const rows = await tx.selectFrom('members').select('place_id').where('user_id', '=', playerId).execute();
  return rows.map((row) => row.place_id).sort();
}

/** Someone whom a command names. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly isBot: boolean;
}
