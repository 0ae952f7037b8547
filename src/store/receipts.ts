import { sql } from 'kysely';
import type { Tx } from '../database/database.ts';
import { prepared } from '../database/prepared.ts';
import { deleteBatch } from './batches.ts';
import { inserting } from './writes.ts';

const insertReceipt = prepared((tx, { id, now }: { id: string; now: number }) =>
  inserting(tx, 'receipts', { id, received_at: now }).returning('id'),
);

/** False if this interaction has been applied already. */
export async function claimReceipt(tx: Tx, id: string, now: number): Promise<boolean> {
  return (await insertReceipt(tx, { id, now })).length > 0;
}

export const pruneReceipts = (tx: Tx, before: number): Promise<boolean> =>
  deleteBatch(tx, 'receipts', sql`received_at < ${before}`);
