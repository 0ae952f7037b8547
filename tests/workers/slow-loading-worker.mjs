import { setTimeout as sleep } from 'node:timers/promises';
import { getEnvironmentData } from 'node:worker_threads';

await sleep(100);
Atomics.add(getEnvironmentData('loadedThreads'), 0, 1);

export { default } from './unreliable-worker.mjs';
