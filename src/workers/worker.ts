import { setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { JOBS, type JobName } from './jobs.ts';

// Moves come before hints when cores are short. Only on Linux does this lower one thread and not the whole process.
if (process.platform === 'linux') setPriority(19);

parentPort?.on('message', ({ name, input }: { name: JobName; input: never }) => {
  parentPort?.postMessage(JOBS[name](input));
});
