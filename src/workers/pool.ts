import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { SECOND } from '../durations.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';

/** The queue was full, or the job missed its deadline. */
export const BUSY = Symbol('busy');

export interface Workers {
  run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name> | typeof BUSY>;
}

interface Task {
  readonly message: { readonly name: JobName; readonly input: unknown };
  readonly resolve: (output: unknown) => void;
  readonly reject: (error: unknown) => void;
}

const DEFAULTS = {
  // One core is left for the event loop.
  threads: Math.max(1, Math.min(4, availableParallelism() - 1)),
  queueLimit: 100,
  deadlineMs: 12 * SECOND,
  script: new URL('./boot.mjs', import.meta.url),
};

/** Worker threads behind a bounded queue. A thread starts when there is first work for it, and after a crash. */
export class WorkerPool implements Workers {
  readonly #options: typeof DEFAULTS;
  readonly #queue: Task[] = [];
  /** Each thread, and the task that it is running. */
  readonly #threads = new Map<Worker, Task | undefined>();

  constructor(options: Partial<typeof DEFAULTS> = {}) {
    this.#options = { ...DEFAULTS, ...options };
  }

  get waiting(): number {
    return this.#queue.length;
  }

  async run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name> | typeof BUSY> {
    if (this.#queue.length >= this.#options.queueLimit) return BUSY;
    let deadline: NodeJS.Timeout | undefined;
    const output = new Promise((resolve, reject) => {
      const task: Task = { message: { name, input }, resolve, reject };
      deadline = setTimeout(() => this.#abandon(task), this.#options.deadlineMs);
      // A ruthless opponent's answer is a move, and moves do not wait behind advice.
      const firstAdvice = name === 'dodge' ? this.#queue.findIndex(({ message }) => message.name !== 'dodge') : -1;
      this.#queue.splice(firstAdvice < 0 ? this.#queue.length : firstAdvice, 0, task);
      this.#assign();
    });
    return output.finally(() => clearTimeout(deadline)) as Promise<JobOutput<Name> | typeof BUSY>;
  }

  async close(): Promise<void> {
    const threads = [...this.#threads];
    this.#threads.clear();
    for (const task of [...this.#queue.splice(0), ...threads.map(([, running]) => running)]) task?.resolve(BUSY);
    await Promise.all(threads.map(([thread]) => thread.terminate()));
  }

  #assign(): void {
    for (let task = this.#queue[0]; task; task = this.#queue[0]) {
      const thread = this.#threadWith(undefined) ?? this.#spawn();
      if (!thread) return;
      this.#threads.set(thread, this.#queue.shift());
      thread.postMessage(task.message);
    }
  }

  #threadWith(task: Task | undefined): Worker | undefined {
    return [...this.#threads].find(([, running]) => running === task)?.[0];
  }

  #spawn(): Worker | undefined {
    if (this.#threads.size >= this.#options.threads) return undefined;
    const thread = new Worker(this.#options.script, {
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 8 },
    });
    thread.on('message', (output) => {
      if (!this.#threads.has(thread)) return;
      this.#threads.get(thread)?.resolve(output);
      this.#threads.set(thread, undefined);
      this.#assign();
    });
    thread.on('error', (error) => this.#retire(thread, error));
    thread.on('exit', (code) => this.#retire(thread, new Error(`A worker thread exited with code ${code}.`)));
    return thread;
  }

  #abandon(task: Task): void {
    task.resolve(BUSY);
    const thread = this.#threadWith(task);
    if (!thread) {
      this.#queue.splice(this.#queue.indexOf(task), 1);
      return;
    }
    // A job that waited most of its time in the queue is healthy, and its thread's openings are worth keeping.
    setTimeout(() => {
      if (this.#threads.get(thread) === task) void thread.terminate();
    }, this.#options.deadlineMs / 2).unref();
  }

  #retire(thread: Worker, error: unknown): void {
    this.#threads.get(thread)?.reject(error);
    this.#threads.delete(thread);
    this.#assign();
  }
}
