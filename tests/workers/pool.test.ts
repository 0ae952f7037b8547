import { setTimeout as sleep } from 'node:timers/promises';
import { setEnvironmentData } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { BUSY, WorkerPool } from '../../src/workers/pool.ts';

function poolWith(options) {
  const pool = new WorkerPool({ threads: 1, script: new URL('./unreliable-worker.mjs', import.meta.url), ...options });
  onTestFinished(() => pool.close());
  return pool;
}

const areBusy = async (jobs) => (await Promise.all(jobs)).map((output) => output === BUSY);

test.each([
  ['throw', 'a planted fault'],
  ['exit', 'exited with code: 3'],
])('a job that ends by %s fails alone', async (fault, cause) => {
  const pool = poolWith();
  const [before, failed, after] = await Promise.allSettled(
    ['work', fault, 'work'].map((input) => pool.run('advise', input, 'a')),
  );
  expect(failed.reason.message).toContain(cause);
  expect(after.value).toBeGreaterThanOrEqual(before.value);
});

test('a thread that cannot start fails its job with the cause', async () => {
  const pool = poolWith({ script: new URL('./missing.mjs', import.meta.url) });
  await expect(pool.run('advise', 'work', 'a')).rejects.toThrow('missing.mjs');
  await expect(pool.run('advise', 'work', 'a')).rejects.toThrow('missing.mjs');
});

test('past its limit a place is refused, and others are served until the whole queue is full', async () => {
  const pool = poolWith({ mostWaitingInPlace: 2, mostWaiting: 4 });
  const jobs = [...'aaaabcd'].map((place) => pool.run('advise', 'work', place));
  expect(pool.waiting).toBe(4);
  expect(await areBusy(jobs)).toEqual([false, false, false, true, false, false, true]);
});

test('a class of 30 is served', async () => {
  const pool = poolWith();
  expect(await areBusy(Array.from({ length: 30 }, () => pool.run('advise', 'work', 'a')))).not.toContain(true);
});

test('places take turns, and a newcomer waits only for the job in hand', async () => {
  const pool = poolWith();
  let finished = '';
  await Promise.all([...'aaaabbc'].map((place) => pool.run('review', 'work', place).then(() => (finished += place))));
  // Once each has had a turn, the order goes by the time that their jobs took.
  expect(finished).toMatch(/^abc[ab]{4}$/);
});

test('a job that hangs misses its deadline, as do those behind it, and its thread is replaced', async () => {
  const pool = poolWith({ deadlineMs: 1000 });
  const firstThread = await pool.run('advise', 'work', 'a');
  const jobs = ['hang', 'hang', 'work'].map((input) => pool.run('advise', input, 'a'));
  expect(await areBusy(jobs)).toEqual([true, true, true]);
  expect(pool.waiting).toBe(0);
  await expect.poll(() => pool.run('advise', 'work', 'a'), { timeout: 60_000 }).not.toBeOneOf([BUSY, firstThread]);
});

test.each([
  ['review', 'dodge'],
  ['readList', 'dodge'],
  ['readList', 'advise'],
])('an endless %s does not hold up a %s, and closing answers it', async (slow, quick) => {
  const pool = poolWith();
  const endless = [pool.run(slow, 'hang', 'a'), pool.run(slow, 'hang', 'a')];
  expect(await Promise.race([...endless, pool.run(quick, 'work', 'a')])).toBeTypeOf('number');
  await pool.close();
  expect(await areBusy(endless)).toEqual([true, true]);
});

test('closing lets every thread finish loading, since ending one sooner can abort the process', async () => {
  const loadedThreads = new Int32Array(new SharedArrayBuffer(4));
  setEnvironmentData('loadedThreads', loadedThreads);
  const pool = poolWith({ threads: 2, script: new URL('./slow-loading-worker.mjs', import.meta.url) });
  const jobs = ['advise', 'advise', 'dodge', 'readList'].map((name) => pool.run(name, 'hang', 'a'));
  await pool.close();
  expect(Atomics.load(loadedThreads, 0)).toBe(4);
  expect(await areBusy(jobs)).toEqual([true, true, true, true]);
});

test('closing does not wait for a thread that cannot start', async () => {
  const pool = poolWith({ script: new URL('./missing.mjs', import.meta.url) });
  const [job, closing] = await Promise.allSettled([pool.run('advise', 'work', 'a'), pool.close()]);
  expect([job.reason.message, closing.status]).toEqual([expect.stringContaining('missing.mjs'), 'fulfilled']);
});

test("the thread that reads lists ends when idle, and the solver's stays", async () => {
  const pool = poolWith({ listsIdleMs: 20 });
  const threads = () => Promise.all(['readList', 'advise'].map((name) => pool.run(name, 'work', 'a')));
  const [reader, solver] = await threads();
  await sleep(100);
  const [laterReader, laterSolver] = await threads();
  expect([laterReader === reader, laterSolver === solver]).toEqual([false, true]);
});
