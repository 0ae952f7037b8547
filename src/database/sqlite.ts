import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { LRUCache } from 'lru-cache';
import { codeOf, messageOf } from '../setup-error.ts';
import { backends, type Database, type Tx } from './database.ts';
import { FileGuard } from './file-guard.ts';
import { GroupCommit } from './group-commit.ts';
import { type Migrations, migrate, pendingMigrations } from './migrate.ts';
import { beside, createPrivately, makePrivate } from './private-files.ts';
import { Remnants } from './remnants.ts';
import { Wal } from './wal.ts';

/** Runs `migrate` once that is safe. Another process may migrate meanwhile, so `pending` asks afresh. */
export type MigrationGuard = (pending: () => Promise<string[]>, migrate: () => Promise<void>) => Promise<void>;

export interface SqliteOptions {
  /** Not called for a new database, which has nothing to lose. */
  readonly guardMigration?: MigrationGuard;
  /** Reports a failure that does not stop the start. */
  readonly warn?: (message: string) => void;
}

export async function openSqlite(
  path: string,
  migrations: Migrations,
  { guardMigration, warn }: SqliteOptions,
): Promise<Database> {
  createPrivately(path);
  const file = new Sqlite(path);
  const db = queriesOn(file);
  const remnants = new Remnants(file);
  try {
    const findPending = () => pendingMigrations(db, migrations);
    const pending = await findPending();
    await Promise.all(['', '-wal', '-shm'].map((ending) => makePrivate(beside(path, ending)))).catch((error) =>
      warn?.(`Other users can read the database ${path}, so make this user its owner (${messageOf(error)})`),
    );
    file.pragma('journal_mode = WAL');
    // WAL's default may lose the last commits in a power cut, and those moves were answered.
    file.pragma('synchronous = FULL');
    // On macOS, a plain sync stops at the drive's cache.
    file.pragma('fullfsync = ON');
    // Erased players do not linger in free pages.
    file.pragma('secure_delete = ON');
    const upgrade = async () => {
      file.exec('begin immediate');
      // If this fails, closing the file rolls it back.
      await migrate(db, migrations);
      file.exec('commit');
    };
    if (pending.length === Object.keys(migrations).length) await upgrade().then(() => remnants.markClean());
    else if (pending.length > 0) await (guardMigration ? guardMigration(findPending, upgrade) : upgrade());
    // A file that has only now been switched to WAL gets its -wal at the next read, and FileGuard must see it.
    file.pragma('schema_version');
    // From here on, SQLite's own waiting would stop the event loop; GroupCommit waits without doing so.
    file.pragma('busy_timeout = 0');
    try {
      remnants.remove();
    } catch (error) {
      if (!/^SQLITE_(BUSY|FULL|IOERR|CANTOPEN)/.test(codeOf(error) ?? '')) throw error;
      warn?.(
        `Traces of erased data may stay in ${path} until the next start: rebuilding it failed (${messageOf(error)})`,
      );
    }
    // A statement's own journal and sorting need no disk. Set any earlier, a rebuild would be held in memory too.
    file.pragma('temp_store = MEMORY');
    remnants.watch();
  } catch (error) {
    file.close();
    throw error;
  }
  return serve(file, db, remnants);
}

function serve(file: Sqlite.Database, db: Tx, remnants: Remnants): Database {
  const guard = new FileGuard(file.name);
  const wal = new Wal(file);
  const writer = new GroupCommit(file, db, guard, (isCrowded) => {
    remnants.beforeCommit();
    wal.beforeCommit(isCrowded);
  });
  return {
    transact: (work, placeId) => writer.transact(work, placeId),
    scrub: () => wal.scrub(writer, () => remnants.mark()),
    onDamage: (listener) => guard.onDamage(listener),
    async close() {
      await wal.stop();
      await writer.idle();
      guard.stop();
      // The last connection to close removes the WAL, which scrubs it too.
      file.close();
    },
  };
}

/**
 * Opens an existing file, and leaves it as it was. On closing, a connection that may write would fold a killed bot's
 * WAL into the file; where there is no WAL, a read-only one would leave an empty one behind.
 */
export const readSqlite = (path: string): Sqlite.Database =>
  new Sqlite(path, { fileMustExist: true, readonly: existsSync(beside(path, '-wal')) });

type Runner = (parameters: unknown[]) => unknown[];

/** The driver takes longer to make a row into an object than SQLite takes to find it, so rows come as arrays. */
function runnerOf(statement: Sqlite.Statement): Runner {
  if (!statement.reader) return (parameters) => statement.run(parameters) && [];
  const columns = statement.raw().columns();
  const rowOf = (values: unknown[]) => {
    const row: Record<string, unknown> = {};
    for (const [at, { name }] of columns.entries()) row[name] = values[at];
    return row;
  };
  return (parameters) => (statement.all(parameters) as unknown[][]).map(rowOf);
}

export function queriesOn(file: Sqlite.Database): Tx {
  const statements = new LRUCache<string, Sqlite.Statement>({ max: 200, memoMethod: (sql) => file.prepare(sql) });
  const database = { prepare: (sql: string) => statements.memo(sql), close: () => file.close() };
  const db: Tx = new Kysely({ dialect: new SqliteDialect({ database }) });
  const runners = new Map<string, Runner>();
  const run = (sql: string, parameters: unknown[]) => {
    if (!runners.has(sql)) runners.set(sql, runnerOf(file.prepare(sql)));
    return (runners.get(sql) as Runner)(parameters);
  };
  backends.set(db, { dialect: 'sqlite', run });
  return db;
}
