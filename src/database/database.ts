import type { Kysely } from 'kysely';
import type { Schema } from './schema.ts';

export type Dialect = 'sqlite' | 'postgres';

/** An open transaction. Await nothing but SQL while holding one: other players are waiting for it. */
export type Tx = Kysely<Schema>;

interface Backend {
  readonly dialect: Dialect;
  /** Runs a compiled query without Kysely, whose bookkeeping would double the cost. */
  readonly run: (sql: string, parameters: unknown[], returnsRows: boolean) => unknown[] | Promise<unknown[]>;
}

/** Whoever makes a `Tx` enters it here. */
export const backends = new WeakMap<Tx, Backend>();
export const backendOf = (tx: Tx) => backends.get(tx) as Backend;
export const dialectOf = (tx: Tx): Dialect => backendOf(tx).dialect;

export const NO_TIME_LIMIT = Number.POSITIVE_INFINITY;

export interface Database {
  /**
   * Runs `work` whole or not at all, and resolves once it is durable. One place's transactions run in order, and places
   * take turns. After a lost connection or another transaction's fault, `work` may run again, so it must change only `tx`.
   */
  transact<Result>(work: (tx: Tx) => Promise<Result>, placeId?: string): Promise<Result>;
  /**
   * Resolves once the rows erased so far are out of SQLite's WAL, and has the next start remove any remnants of them.
   * That may take a second, or as long as another program goes on reading. Nobody has to wait, or to catch its failure.
   */
  scrub(): Promise<void>;
  /** Calls `listener` once, when SQLite's file is found damaged or gone. Every transaction fails from then on. */
  onDamage(listener: (damage: DatabaseUnavailable) => void): void;
  close(): Promise<void>;
}

/** The database is locked, full, damaged or out of reach. It is no bug, and trying again later may work. */
export class DatabaseUnavailable extends Error {}

/** The database failed during the commit, so the work may or may not have been kept. */
export class CommitUnknown extends DatabaseUnavailable {}

export const isPostgresUrl = (url: string): boolean => /^postgres(ql)?:\/\//i.test(url);

/** The database's name for a message or a log: a URL's password and parameters stay out. */
export function describeDatabase(url: string): string {
  if (!url.includes('://')) return url;
  // With an @ after a ?, there is no telling where the password ends.
  if (/\?.*@/s.test(url)) return `${url.split('://')[0]}://…`;
  return url.replace(/\/\/.*@/s, '//').replace(/\?.*/s, '');
}
