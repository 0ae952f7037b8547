import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { FairQueue } from '../fair-queue.ts';
import { codeOf, messageOf } from '../setup-error.ts';
import { CommitUnknown, DatabaseUnavailable, type Tx } from './database.ts';
import type { FileGuard } from './file-guard.ts';

/** Long enough to outlast another program's write; short enough to say "try again" before an answer is deferred. */
const LOCK_PATIENCE_MS = 1500;
const LOCK_POLL_MS = 10;
/** The event loop stands still during a batch, so a batch takes no more jobs after this long. */
const BATCH_MS = 20;
/** For a second after a batch of this size, the number of commits matters more than how soon each comes. */
const CROWD = { jobs: 14, ms: 1000 };

const OUTAGE_CODE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|NOMEM|PROTOCOL)/;
/** A failed write leaves no whole commit in the WAL. After a failed sync, say, one may be there. */
const UNCERTAIN_CODE = /^SQLITE_IOERR(?!_WRITE)/;

interface Job {
  readonly placeId: string;
  readonly arrivedAt: number;
  /** Does the work, and returns the function that hands over its result. */
  readonly run: () => Promise<() => void>;
  readonly reject: (error: unknown) => void;
}

/**
 * SQLite's one writer. A durable commit costs far more than a move, so the moves that arrive together share one, and
 * none is answered until it is on disk. Only a fault makes a job fail, so none pays for a savepoint. Instead, the jobs
 * before the failed one run again.
 */
export class GroupCommit {
  readonly #file: Sqlite.Database;
  readonly #db: Tx;
  readonly #guard: FileGuard;
  readonly #beforeCommit: (isCrowded: boolean) => void;
  readonly #waiting = new FairQueue<Job>();
  /** Jobs that were rolled back because a later one in their batch failed. */
  readonly #undone: Job[] = [];
  #crowdedUntil = 0;
  #draining: Promise<void> | undefined;
  #batch: Promise<void> | undefined;

  constructor(file: Sqlite.Database, db: Tx, guard: FileGuard, beforeCommit: (isCrowded: boolean) => void) {
    this.#file = file;
    this.#db = db;
    this.#guard = guard;
    this.#beforeCommit = beforeCommit;
  }

  transact<Result>(work: (tx: Tx) => Promise<Result>, placeId = ''): Promise<Result> {
    if (!this.#file.open) return Promise.reject(new DatabaseUnavailable('the database is closed'));
    return new Promise((resolve, reject) => {
      const run = () => work(this.#db).then((result) => () => resolve(result));
      this.#waiting.add(placeId, { placeId, arrivedAt: performance.now(), run, reject });
      this.#draining ??= this.#drain();
    });
  }

  /** Runs something that SQLite does not allow inside a transaction. */
  async betweenBatches<Result>(action: () => Result): Promise<Result> {
    while (this.#batch) await this.#batch;
    try {
      this.#guard.check();
      return action();
    } catch (error) {
      throw this.#classify(error);
    }
  }

  async idle(): Promise<void> {
    while (this.#draining) await this.#draining;
  }

  async #drain(): Promise<void> {
    while (!this.#waiting.isEmpty || this.#undone.length > 0) {
      // Lets answers leave, and whatever has arrived meanwhile join the batch.
      await nextTurn();
      if (this.#begin()) {
        this.#batch = this.#runBatch();
        await this.#batch;
        this.#batch = undefined;
      } else await sleep(LOCK_POLL_MS);
    }
    this.#draining = undefined;
  }

  #begin(): boolean {
    try {
      this.#guard.check();
      if (this.#file.inTransaction) this.#file.exec('rollback');
      this.#file.exec('begin immediate');
      return true;
    } catch (error) {
      const cutoff = performance.now() - (codeOf(error)?.startsWith('SQLITE_BUSY') ? LOCK_PATIENCE_MS : 0);
      for (const job of [...this.#undone.splice(0), ...this.#waiting.takeAll()]) {
        if (job.arrivedAt <= cutoff) job.reject(this.#classify(error));
        else this.#waiting.add(job.placeId, job);
      }
      return false;
    }
  }

  async #runBatch(): Promise<void> {
    const jobs: Job[] = [];
    const handovers: (() => void)[] = [];
    try {
      // Undone jobs get a batch to themselves, so that a stream of failing ones cannot keep undoing them.
      for await (const job of this.#undone.length > 0 ? this.#takeUndone() : this.#takeWaiting()) {
        jobs.push(job);
        handovers.push(await job.run());
      }
      if (jobs.length >= CROWD.jobs) this.#crowdedUntil = performance.now() + CROWD.ms;
      this.#beforeCommit(performance.now() < this.#crowdedUntil);
      this.#commit();
    } catch (error) {
      // The other branches of a failed `Promise.all` run on, and must be undone with it.
      await nextTurn();
      this.#rollBack();
      const isLastJobsFault = handovers.length < jobs.length;
      if (isLastJobsFault) this.#undone.unshift(...jobs.splice(0, handovers.length));
      for (const job of jobs) job.reject(this.#classify(error));
      return;
    }
    this.#guard.noteOwnWrite();
    for (const handOver of handovers) handOver();
  }

  *#takeUndone(): Generator<Job> {
    for (let job = this.#undone.shift(); job; job = this.#undone.shift()) yield job;
  }

  async *#takeWaiting(): AsyncGenerator<Job> {
    const stopAt = performance.now() + BATCH_MS;
    for (let taken = 1, job = this.#waiting.take(); job; taken++) {
      yield job;
      // Lets whatever has arrived during a small batch join it.
      if (this.#waiting.isEmpty && taken < CROWD.jobs && performance.now() < this.#crowdedUntil) await nextTurn();
      job = performance.now() < stopAt ? this.#waiting.take() : undefined;
    }
  }

  #commit(): void {
    try {
      this.#file.exec('commit');
    } catch (error) {
      throw UNCERTAIN_CODE.test(codeOf(error) ?? '') ? new CommitUnknown(messageOf(error), { cause: error }) : error;
    }
  }

  #rollBack(): void {
    try {
      if (this.#file.inTransaction) this.#file.exec('rollback');
    } catch {
      // The next batch tries again before it begins, and fails with the cause if that is no better.
    }
  }

  #classify(error: unknown): unknown {
    if (OUTAGE_CODE.test(codeOf(error) ?? '')) return new DatabaseUnavailable(messageOf(error), { cause: error });
    return this.#guard.damageIn(error) ?? error;
  }
}
