import type { Tx } from '../database/database.ts';
import type { Choices, Offer } from '../words/reader/reading.ts';
import { type Destination, type ListState, listIdOf } from './place-lists.ts';
import { upsert } from './writes.ts';

/** A place keeps the files of its latest uploads, and only one for each list. */
export const MAX_LIST_FILES = 5;

/** An upload's file, kept for a while so that it can be read with other choices. */
export interface ListFile {
  /** That of the interaction which brought it, and of its "Undo". */
  readonly id: string;
  readonly to: Destination;
  readonly bytes: Uint8Array;
  /** What a person has chosen. The rest is guessed. */
  readonly made: Choices;
  readonly offer: Offer;
  /** The list before the upload, and as the latest reading left it. */
  readonly earlier: ListState;
  readonly latest: ListState;
}

export async function saveListFile(tx: Tx, placeId: string, file: ListFile, now: number): Promise<void> {
  const { id, bytes, ...details } = file;
  const destination = file.to.name ?? `main:${file.to.language}`;
  const others = await tx
    .selectFrom('list_files')
    .select(['id', 'destination'])
    .where('place_id', '=', placeId)
    .where('id', '<>', id)
    .orderBy('read_at', 'desc')
    .orderBy('id', 'desc')
    .execute();
  const kept = others.filter((other) => other.destination !== destination).slice(0, MAX_LIST_FILES - 1);
  for (const other of others)
    if (!kept.includes(other)) await tx.deleteFrom('list_files').where('id', '=', other.id).execute();
  await upsert(tx, 'list_files', {
    id,
    place_id: placeId,
    destination,
    read_at: now,
    earlier_list_id: listIdOf(file.earlier),
    details: JSON.stringify(details),
    content: Buffer.from(bytes),
  });
}

export async function findListFile(tx: Tx, placeId: string, id: string): Promise<ListFile | undefined> {
  const row = await tx
    .selectFrom('list_files')
    .select(['details', 'content'])
    .where((file) => file.and({ id, place_id: placeId }))
    .executeTakeFirst();
  return row && { id, bytes: row.content, ...JSON.parse(row.details) };
}

/** Deletes one file, since each may be megabytes. True if there was none left to delete. */
export async function pruneListFiles(tx: Tx, before: number): Promise<boolean> {
  const oldest = tx.selectFrom('list_files').select('id').where('read_at', '<', before).limit(1);
  return !(await tx.deleteFrom('list_files').where('id', 'in', oldest).returning('id').executeTakeFirst());
}
