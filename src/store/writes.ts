import type { Insertable, UpdateObject } from 'kysely';
import { CATALOGUE } from '../database/catalogue.ts';
import type { Tx } from '../database/database.ts';
import type { Schema } from '../database/schema.ts';

type Row<Table extends keyof Schema> = Insertable<Schema[Table]>;

/** The query that inserts rows. Where one with the same primary key is there, it makes the `changes` to that, if any. */
export function inserting<Table extends keyof Schema>(
  tx: Tx,
  table: Table,
  rows: Row<Table> | Row<Table>[],
  changes?: UpdateObject<Schema, Table>,
) {
  // Kysely cannot check a row against a generic table, so the signature checks it, and the body casts.
  const [insert, key] = [tx.insertInto(table).values(rows as never), [...CATALOGUE[table].key] as never[]];
  return insert.onConflict((found) => (changes ? found.columns(key).doUpdateSet(changes as never) : found.doNothing()));
}

export async function insertIfNew<Table extends keyof Schema>(tx: Tx, table: Table, rows: Row<Table> | Row<Table>[]) {
  await inserting(tx, table, rows).execute();
}

/** Inserts a row, or updates the given columns of the row that has its primary key. */
export async function upsert<Table extends keyof Schema>(tx: Tx, table: Table, row: Row<Table>) {
  const key: readonly string[] = CATALOGUE[table].key;
  const changes = Object.fromEntries(Object.entries(row).filter(([column]) => !key.includes(column)));
  await inserting(tx, table, row, changes as never).execute();
}
