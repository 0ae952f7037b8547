import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { SECOND } from '../durations.ts';
import { DatabaseUnavailable } from './database.ts';
import { runErrand } from './errands.ts';
import type { GroupCommit } from './group-commit.ts';
import { pragmaNumber } from './pragmas.ts';
import { beside } from './private-files.ts';

/** Every player waits for a checkpoint, so it is kept small. A crowd's moves rewrite the same pages, and need fewer. */
const CHECKPOINT_PAGES = { usual: 300, crowded: 1000 };
const LONG_BYTES = 8 * 2 ** 20;
const RETRY_MS = 10 * SECOND;
/** A scrub syncs the disk while every player waits. */
const BETWEEN_SCRUBS_MS = SECOND;

/** Empties SQLite's write-ahead log when it has grown long, and when it holds erased rows. */
export class Wal {
  readonly #file: Sqlite.Database;
  readonly #path: string;
  readonly #stop = new AbortController();
  #emptying: Promise<void> | undefined;
  #scrubbing: Promise<void> | undefined;
  #checkpointPages: number | undefined;
  #noErrandBefore = 0;
  #noScrubBefore = 0;

  constructor(file: Sqlite.Database) {
    this.#file = file;
    this.#path = beside(file.name, '');
  }

  /** Sets how long the log may be before a commit ends with a checkpoint. */
  beforeCommit(isCrowded: boolean): void {
    const pages = this.#emptyElsewhereIfLong() ? 0 : CHECKPOINT_PAGES[isCrowded ? 'crowded' : 'usual'];
    if (pages !== this.#checkpointPages) this.#file.pragma(`wal_autocheckpoint = ${pages}`);
    this.#checkpointPages = pages;
  }

  /**
   * While any other program reads, the log can only grow, and the checkpoint afterwards would stop the event loop for
   * long. So another process empties a long log. Returns whether one is doing so.
   */
  #emptyElsewhereIfLong(): boolean {
    if (this.#emptying) return true;
    if (performance.now() < this.#noErrandBefore || this.#stop.signal.aborted) return false;
    if ((statSync(`${this.#path}-wal`, { throwIfNoEntry: false })?.size ?? 0) < LONG_BYTES) return false;
    this.#emptying = this.#emptyElsewhere();
    return true;
  }

  /**
   * `secure_delete` blanks an erased row's page, but the page's older versions stay in the log until that is emptied.
   * Everyone who asks before the next checkpoint shares it. `first` runs before it, in a transaction.
   */
  scrub(writer: GroupCommit, first: () => void): Promise<void> {
    this.#scrubbing ??= this.#scrub(writer, first);
    this.#scrubbing.catch(() => {});
    return this.#scrubbing;
  }

  async stop(): Promise<void> {
    this.#stop.abort();
    await this.#emptying;
  }

  async #emptyElsewhere(): Promise<void> {
    await runErrand(['empty-wal', this.#path], this.#stop.signal).catch(() => {
      // SQLite's own checkpoints take over for a while. If the disk is at fault, the next transaction says so.
      this.#noErrandBefore = performance.now() + RETRY_MS;
    });
    this.#emptying = undefined;
  }

  async #scrub(writer: GroupCommit, first: () => void): Promise<void> {
    try {
      // A lock or a full disk is no reason to leave the log as it is.
      await writer.transact(async () => first()).catch(() => {});
      do {
        await sleep(Math.max(0, this.#noScrubBefore - performance.now()));
        if (!this.#file.open) throw new DatabaseUnavailable('the database is closed');
      } while (!(await writer.betweenBatches(() => this.#emptyHere())));
    } finally {
      this.#scrubbing = undefined;
    }
  }

  /** False if another program is using the log. */
  #emptyHere(): boolean {
    this.#noScrubBefore = performance.now() + BETWEEN_SCRUBS_MS;
    return !this.#emptyElsewhereIfLong() && pragmaNumber(this.#file, 'wal_checkpoint(truncate)') === 0;
  }
}
