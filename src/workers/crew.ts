import { Piscina } from 'piscina';
import { FairQueue } from '../fair-queue.ts';

/** The queue was full, or the job missed its deadline. */
export const BUSY = Symbol('busy');

export interface CrewOptions {
  readonly script: URL;
  readonly threads: number;
  /** A thread with no work for this long ends, and gives its memory back. */
  readonly idleMs: number;
  readonly deadlineMs: number;
  readonly mostWaiting: number;
  readonly mostWaitingInPlace: number;
}

interface Job {
  readonly message: unknown;
  readonly placeId: string;
  readonly resolve: (output: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Threads that servers and chats share fairly. Jobs wait in a queue of our own: each must be abortable in case it
 * overruns, and piscina does not put abortable jobs through a custom `taskQueue`.
 */
export class Crew {
  readonly queue = new FairQueue<Job>();
  readonly #running = new Map<Job, AbortController>();
  /** How much more of the threads' time each waiting place has had than the one that has had least. */
  #leadMs = new Map<string, number>();
  readonly #loadedThreadIds = new Set<number>();
  readonly #options: CrewOptions;
  readonly #piscina: Piscina;

  constructor(options: CrewOptions) {
    this.#options = options;
    this.#piscina = new Piscina({
      filename: options.script.href,
      minThreads: 0,
      maxThreads: options.threads,
      idleTimeout: options.idleMs,
      execArgv: [],
      // A thread that waits on an atomic collects no garbage meanwhile.
      atomics: 'disabled',
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 8 },
    });
    this.#piscina.on('workerCreate', ({ id }) => this.#loadedThreadIds.add(id));
    this.#piscina.on('workerDestroy', ({ id }) => this.#loadedThreadIds.delete(id));
    // A thread could not start, so the jobs that wait for it are told why.
    this.#piscina.on('error', (error) => {
      for (const [job, controller] of this.#running) {
        job.reject(error);
        controller.abort();
      }
    });
  }

  async run(message: unknown, placeId: string): Promise<unknown> {
    const { mostWaiting, mostWaitingInPlace, deadlineMs } = this.#options;
    if (this.queue.size >= mostWaiting || this.queue.sizeOf(placeId) >= mostWaitingInPlace) return BUSY;
    let deadline: NodeJS.Timeout | undefined;
    return new Promise((resolve, reject) => {
      const job = { message, placeId, resolve, reject };
      deadline = setTimeout(() => {
        this.queue.remove(placeId, job);
        resolve(BUSY);
      }, deadlineMs);
      this.queue.add(placeId, job);
      void this.#startNext();
    }).finally(() => clearTimeout(deadline));
  }

  async close(): Promise<void> {
    // Node may abort the whole process if a thread is ended while it loads a module.
    while (this.#piscina.threads.some(({ threadId }) => !this.#loadedThreadIds.has(threadId))) {
      await new Promise((resolve) => this.#piscina.once('workerCreate', resolve).once('workerDestroy', resolve));
    }
    for (const job of [...this.queue.takeAll(), ...this.#running.keys()]) job.resolve(BUSY);
    await this.#piscina.destroy();
  }

  /** Serves the place that has had the least thread time, so quick hints do not each wait for another's long review. */
  #takeNext(): Job | undefined {
    const leads = this.queue.places.map((placeId) => [placeId, this.#leadMs.get(placeId) ?? 0] as const);
    const least = Math.min(...leads.map(([, ms]) => ms));
    this.#leadMs = new Map(leads.map(([placeId, ms]) => [placeId, ms - least]));
    return this.queue.take(leads.find(([, ms]) => ms === least)?.[0]);
  }

  async #startNext(): Promise<void> {
    const job = this.#running.size < this.#options.threads && this.#takeNext();
    const began = performance.now();
    if (!job) return;
    const controller = new AbortController();
    const { signal } = controller;
    this.#running.set(job, controller);
    // Aborting ends the thread, so this timer leaves out the wait in the queue: only a job that itself is slow is aborted.
    const overrun = setTimeout(() => controller.abort(), this.#options.deadlineMs);
    await this.#piscina
      .run(job.message, { signal })
      .then(job.resolve, (error) => (signal.aborted ? job.resolve(BUSY) : job.reject(error)));
    clearTimeout(overrun);
    this.#running.delete(job);
    this.#leadMs.set(job.placeId, (this.#leadMs.get(job.placeId) ?? 0) + performance.now() - began);
    // A place that began to wait during this job goes before this place's next job.
    this.queue.sendToBack(job.placeId);
    void this.#startNext();
  }
}
