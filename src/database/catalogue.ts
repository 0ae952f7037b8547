import type { Schema } from './schema.ts';

/** What copying, saving and erasing need to know of a table. */
export interface TableFacts {
  /** Its primary key, or where it has none, indexed columns that pick out a few rows to delete in a batch. */
  readonly key: readonly string[];
  /** Whose rows they are: a place's, a ledger's, or nobody's. */
  readonly of?: 'place_id' | 'ledger_id';
  /** The column that names a player, in a table of which each player has few rows. */
  readonly player?: string;
}

const ofPlace = (key: string, player?: string): TableFacts => ({ of: 'place_id', key: key.split(' '), player });
const ofLedger = (key: string, player?: string): TableFacts => ({ of: 'ledger_id', key: key.split(' '), player });

/** Every table, each after those that it refers to. The type makes a new table say here whose rows it holds. */
export const CATALOGUE: Record<keyof Schema, TableFacts> = {
  receipts: { key: ['id'] },
  leases: { key: ['name'] },
  notes: { key: ['name'] },
  spent_attempts: { key: ['hash'] },
  places: { key: ['id'] },
  members: ofPlace('place_id user_id', 'user_id'),
  word_lists: { key: ['id'] },
  lexicons: { key: ['id'] },
  main_lists: ofPlace('place_id language'),
  named_lists: ofPlace('place_id name'),
  undos: ofPlace('place_id'),
  list_files: ofPlace('id'),
  uploads: ofPlace('place_id list_id'),
  lexicon_charges: ofPlace('place_id lexicon_id'),
  decks: ofPlace('place_id holder_id list'),
  games: ofPlace('id'),
  touches: ofPlace('place_id user_id game_id channel_id'),
  endings: ofPlace('place_id game_id'),
  movers: ofPlace('place_id user_id game_id'),
  boards: { key: ['game_id', 'channel_id'] },
  dailies: ofPlace('place_id day'),
  excused_days: ofPlace('place_id day'),
  contests: ofPlace('id'),
  entrants: ofPlace('contest_id seat'),
  displays: ofPlace('id'),
  results: ofLedger('ledger_id user_id kind mode ended_at'),
  totals: ofLedger('ledger_id kind mode length period user_id'),
  records: ofLedger('ledger_id user_id', 'user_id'),
  season_points: ofLedger('ledger_id season user_id', 'user_id'),
  champions: ofLedger('ledger_id user_id season', 'user_id'),
  ended_seasons: ofLedger('ledger_id season'),
  entry_stats: ofLedger('ledger_id list word day'),
  schedules: ofPlace('place_id kind'),
  crowns: ofPlace('place_id user_id role_id', 'user_id'),
  outbox: ofPlace('id'),
  chores: ofPlace('place_id task subject'),
};

export const TABLES = Object.keys(CATALOGUE) as (keyof Schema)[];
