import { expect, onTestFinished, test } from 'vitest';
import { BUSY, WorkerPool } from '../../src/workers/pool.ts';

function poolWith(options) {
  const pool = new WorkerPool({ threads: 1, script: new URL('./unreliable-worker.mjs', import.meta.url), ...options });
  onTestFinished(() => pool.close());
  return pool;
}

test.each([
  ['throw', 'a planted crash'],
  ['exit', 'exited with code 3'],
])('a worker that ends by %s fails its own job alone, and is replaced', async (fault, cause) => {
  const pool = poolWith();
  const [before, crashed, after] = await Promise.allSettled(
    ['work', fault, 'work'].map((input) => pool.run('advise', input)),
  );
  expect(crashed.reason.message).toContain(cause);
  expect(after.value).toBeGreaterThan(before.value);
});

test('past the length of the queue a job is refused', async () => {
  const pool = poolWith({ queueLimit: 2 });
  const jobs = Array.from({ length: 5 }, () => pool.run('advise', 'work'));
  expect(pool.waiting).toBe(2);
  expect((await Promise.all(jobs)).map((output) => output === BUSY)).toEqual([false, false, false, true, true]);
});

test('a job that hangs misses its deadline, as do those behind it, and its worker is replaced', async () => {
  const pool = poolWith({ deadlineMs: 500 });
  expect(await Promise.all([pool.run('advise', 'hang'), pool.run('advise', 'work')])).toEqual([BUSY, BUSY]);
  expect(pool.waiting).toBe(0);
  await expect.poll(() => pool.run('advise', 'work'), { timeout: 60_000 }).not.toBe(BUSY);
});

test("an opponent's move goes ahead of waiting advice", async () => {
  const pool = poolWith();
  const finished = [];
  await Promise.all(
    ['advise', 'review', 'dodge', 'dodge'].map((name, at) => pool.run(name, 'work').then(() => finished.push(at))),
  );
  expect(finished).toEqual([0, 2, 3, 1]);
});
