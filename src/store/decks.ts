import { sql } from 'kysely';
import type { Tx } from '../database/database.ts';
import { prepared } from '../database/prepared.ts';
import type { Deck } from '../words/deck.ts';
import { deleteBatch } from './batches.ts';
import type { PlayerKey } from './players.ts';
import { inserting } from './writes.ts';

export interface DeckKey {
  readonly placeId: string;
  /** A player's id, or a channel's. */
  readonly holderId: string;
  /** What the place calls the list. */
  readonly list: string;
  /** The list's version, so that a new upload begins a new deck. */
  readonly listId: string;
}

const selectDeck = prepared((tx, { placeId, holderId, list, listId }: DeckKey) =>
  tx
    .selectFrom('decks')
    .select('deck')
    .where((row) => row.and({ place_id: placeId, holder_id: holderId, list, list_id: listId })),
);

export async function findDeck(tx: Tx, key: DeckKey): Promise<Deck | undefined> {
  const [row] = await selectDeck(tx, key);
  return row && JSON.parse(row.deck);
}

const upsertDeck = prepared((tx, { placeId, holderId, list, listId, deck }: DeckKey & { deck: string }) => {
  const row = { place_id: placeId, holder_id: holderId, list, list_id: listId, deck };
  return inserting(tx, 'decks', row, { list_id: listId, deck });
});

export async function saveDeck(tx: Tx, key: DeckKey, deck: Deck): Promise<void> {
  await upsertDeck(tx, { deck: JSON.stringify(deck), ...key });
}

/** Deletes a batch of a player's decks. True if that left none. */
export const deleteDecksOf = (tx: Tx, { placeId, playerId }: PlayerKey): Promise<boolean> =>
  deleteBatch(tx, 'decks', sql`place_id = ${placeId} and holder_id = ${playerId}`);

export async function decksOf(tx: Tx, { placeId, playerId }: PlayerKey): Promise<{ list: string; deck: Deck }[]> {
  const rows = await tx
    .selectFrom('decks')
    .select(['list', 'deck'])
    .where((row) => row.and({ place_id: placeId, holder_id: playerId }))
    .execute();
  return rows.map(({ list, deck }) => ({ list, deck: JSON.parse(deck) }));
}
