import { codeOf, messageOf, SetupError } from '../setup-error.ts';
import { type Database, describeDatabase, isPostgresUrl } from './database.ts';
import type { Migrations } from './migrate.ts';
import { openSqlite } from './sqlite.ts';

/** Opens the database, creating it if it is a file, and brings its schema up to date. */
export async function openDatabase(url: string, migrations: Migrations, setting?: string): Promise<Database> {
  try {
    if (isPostgresUrl(url)) return await (await import('./postgres.ts')).openPostgres(url, migrations);
    if (url.includes('://')) throw new Error('it is neither the path of a file nor a postgres:// URL');
    return await openSqlite(url, migrations);
  } catch (error) {
    throw cannotOpen(url, error, setting);
  }
}

const CAUSES: Record<string, string> = {
  SQLITE_NOTADB: 'that file is not a database, so choose another or restore a backup',
  SQLITE_CORRUPT: 'it is damaged, so restore a backup',
  SQLITE_CANTOPEN: 'it must be a file in a folder that this user can write to',
  SQLITE_BUSY: 'another program has it locked, so close that one',
  ENOENT: 'its folder does not exist, so create that',
  EACCES: 'this user may not write to it and its folder, so change their permissions',
  ECONNREFUSED: 'no server answers there, so start it or correct the address',
};

export function cannotOpen(url: string, error: unknown, setting = 'DATABASE_URL'): SetupError {
  const cause = CAUSES[codeOf(error) ?? ''] ?? messageOf(error).replace(/\.$/, '');
  return new SetupError(`Cannot open the database ${describeDatabase(url)} (${setting}): ${cause}.`);
}
